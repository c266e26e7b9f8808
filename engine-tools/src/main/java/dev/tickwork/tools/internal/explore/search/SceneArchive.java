package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.sight.Look;
import dev.tickwork.tools.internal.explore.sight.Observer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The states of one scene that are worth going back to, under four headings: the best at each place of the avatar, the
 * best in each few seconds of the scene, those that hold records, and the first to show a new value or pair of values.
 */
public final class SceneArchive {
    static final int TICKS_IN_A_MOMENT = 200;
    private static final int MOST_PLACES = 30_000;
    private static final int MOST_PLACES_IN_A_RANK = 1000;
    private static final int MOST_MOMENTS = 5000;
    private static final int MOST_CURIOSITIES = 3000;
    private static final int MOST_FRESH = 12;
    private static final int MOST_PICTURED = 200;

    /** The squares between the places that are kept for pictures. It is a power of two. */
    private static final int LANDMARK_GAP = 4;

    /** The moment by which a scene has faded in. */
    private static final long SETTLED = 1;

    /** Between two states that are otherwise as good, the sooner wins, and the replays stay short. */
    private static final double COST_OF_A_TICK = 0.00002;

    public final String name;
    public final boolean isMenu;

    /** The soonest way here that was found. */
    public Entry entrance;

    /** The scenes that it has led to. */
    public final Set<String> exits = new LinkedHashSet<>();

    public long ticks;

    final Model model = new Model();
    final Map<Long, Cell> places = new LinkedHashMap<>();
    final Map<Long, Cell> moments = new LinkedHashMap<>();
    final List<Cell> curiosities = new ArrayList<>();

    /** The visits to places that it has let go of. */
    private final Map<Long, Integer> formerVisits = new LinkedHashMap<>();

    /** By the gauge that each follows. */
    final Map<Integer, Front> fronts = new LinkedHashMap<>();

    /** Where the latest runs that found news found their last, and nothing has started from yet. */
    final List<Entry> fresh = new ArrayList<>();

    /** How many scenes came before it on the first way here. */
    final int depth;

    /** Whether a scene that is no menu was first reached from here. */
    boolean isPassed;

    /** Whether the game has ended its run from here. */
    boolean endsRuns;

    int jobs;
    int jobsSinceNews;

    /** How often jobs here have found news of late. */
    double yield = 1;

    double bestHint = Double.NEGATIVE_INFINITY;
    private long avatar;

    SceneArchive(Entry entrance, boolean isMenu, int depth) {
        this.entrance = entrance;
        this.isMenu = isMenu;
        this.depth = depth;
        name = entrance.scene;
        addCuriosity(entrance, 4);
    }

    /** Returns every square that a run came to, the most visited first. */
    public List<Footfall> footfall() {
        Map<Long, Integer> visits = new LinkedHashMap<>(formerVisits);
        places.forEach((key, cell) -> visits.merge(key, cell.visits, Integer::sum));
        List<Footfall> squares = new ArrayList<>();
        visits.forEach((key, count) -> {
            Cell cell = places.get(key);
            squares.add(new Footfall((int) (key >> 32), key.intValue(), count, cell == null ? null : cell.best));
        });
        squares.sort(Comparator.comparingInt(square -> -square.visits()));
        return squares;
    }

    /** Returns whether places are columns and rows of a board, rather than pixels. */
    public boolean isInSquares() {
        return model.isInSquares();
    }

    public float cellSize() {
        return model.cellSize();
    }

    /** Returns a state from some way into the scene, when it has had time to fade in. */
    public Entry settled() {
        Cell later = moments.get(SETTLED);
        return later == null ? entrance : later.best;
    }

    void refit(double hintRange) {
        model.refit(hintRange);
        if (model.lens().avatar() != avatar) {
            places.clear();
            formerVisits.clear();
            fronts.clear();
        }
        fronts.entrySet().removeIf(front -> front.getValue().aim != model.aim(front.getKey()));
        avatar = model.lens().avatar();
        forEachCell(cell -> {
            cell.best.quality = model.quality(cell.best.gauges, cell.best.hint);
            cell.pioneer.quality = model.quality(cell.pioneer.gauges, cell.pioneer.hint);
        });
    }

    void forEachCell(Consumer<Cell> action) {
        places.values().forEach(action);
        moments.values().forEach(action);
        curiosities.forEach(action);
        fronts.values()
                .forEach(front -> front.ranks().forEach(rank -> rank.values().forEach(action)));
    }

    /** Returns the key of the square that a look saw the avatar in, or null if it saw none. */
    @Nullable
    Long placeOf(Look look) {
        if (avatar == 0 || look.avatar() != avatar) return null;
        return keyOf(square(look.x()), square(look.y()));
    }

    private static long keyOf(int column, int row) {
        return (long) column << 32 | (row & 0xFFFF_FFFFL);
    }

    /** Returns whether a place lies beside one that some run has reached, and that is not among {@code reached}. */
    boolean bordersOnMore(Cell place, Map<Long, Cell> reached) {
        for (int column = place.column - 1; column <= place.column + 1; column++) {
            for (int row = place.row - 1; row <= place.row + 1; row++) {
                if (places.containsKey(keyOf(column, row)) && !reached.containsKey(keyOf(column, row))) return true;
            }
        }
        return false;
    }

    private int square(float coordinate) {
        return (int) Math.floor(coordinate / model.cellSize());
    }

    /** A state that a run has come to, with what it is worth and how many ticks lie behind it. */
    record Offer(Look look, int run, int ticksFromStart, double worth, Supplier<Entry> entry) {}

    /** Offers a state for its place, its moment and its records. Returns whether the place was new, or had a breakthrough. */
    boolean consider(Offer offer) {
        Look look = offer.look();
        consider(offer, moments, MOST_MOMENTS, look.age() / TICKS_IN_A_MOMENT);
        Long place = placeOf(look);
        // A record that was set with the last breath would push out those that play can go on from.
        if (!model.isSpent(look.gauges())) considerForRecords(offer, Objects.requireNonNullElse(place, 0L));
        return place != null && consider(offer, places, MOST_PLACES, place);
    }

    private void considerForRecords(Offer offer, long place) {
        float[] values = offer.look().gauges();
        for (int gauge = 0; gauge < values.length; gauge++) {
            Aim aim = model.aim(gauge);
            if (aim == Aim.NONE) continue;
            Map<Long, Cell> rank =
                    fronts.computeIfAbsent(gauge, unused -> new Front(aim)).placesAt(values[gauge]);
            if (rank != null) consider(offer, rank, MOST_PLACES_IN_A_RANK, place);
        }
    }

    private boolean consider(Offer offer, Map<Long, Cell> cells, int most, long key) {
        Supplier<Entry> entry = offer.entry();
        double worth = offer.worth();
        Cell cell = cells.get(key);
        boolean isNews = cell == null;
        if (cell == null) {
            if (cells.size() >= most) return false;
            cell = new Cell(entry.get(), (int) (key >> 32), (int) key);
            cells.put(key, cell);
        } else {
            double gain =
                    worth - cell.best.worth() - COST_OF_A_TICK * (offer.ticksFromStart() - cell.best.trail.length());

            if (gain > COST_OF_A_TICK * Observer.GAP) cell.best = entry.get();
            if (cell.best.worth() - cell.pioneer.quality > model.breakthrough()) {
                isNews = true;
                cell.pioneer = cell.best;
                cell.recentVisits = 0;
            }
        }
        cell.distance = Math.min(cell.distance, offer.look().age());
        if (cell.lastRun != offer.run()) {
            cell.lastRun = offer.run();
            cell.visits++;
            if (worth > cell.pioneer.quality - model.breakthrough()) cell.recentVisits++;
        }
        return isNews;
    }

    void addFresh(Entry entry) {
        if (fresh.size() == MOST_FRESH) fresh.remove(0);
        fresh.add(entry);
    }

    void addCuriosity(Entry entry, double promise) {
        Cell cell = new Cell(entry, 0, 0);
        cell.promise = promise;
        curiosities.add(cell);
        if (curiosities.size() > MOST_CURIOSITIES) dropDullCuriosities();
    }

    private void dropDullCuriosities() {
        curiosities.sort(Comparator.comparingDouble(cell -> -Chooser.curiosityOf(cell)));
        curiosities.subList((curiosities.size() + 1) / 2, curiosities.size()).clear();
    }

    /** Lets go of about half of what it holds: the dullest curiosities, and the places that are best known. */
    public void thinOut() {
        dropDullCuriosities();
        fronts.values().forEach(Front::thinOut);
        dropBestKnown(moments, cell -> cell.row == SETTLED);
        for (Cell cell : dropBestKnown(places, cell -> (cell.column | cell.row) % LANDMARK_GAP == 0)) {
            if (formerVisits.size() < MOST_PLACES)
                formerVisits.merge(keyOf(cell.column, cell.row), cell.visits, Integer::sum);
        }
    }

    /** Returns the cells that it dropped. It keeps a few for the report to take its pictures from. */
    private static List<Cell> dropBestKnown(Map<Long, Cell> cells, Predicate<Cell> isPictured) {
        List<Cell> spare = new ArrayList<>(cells.values());
        if (spare.stream().filter(isPictured).count() <= MOST_PICTURED) spare.removeIf(isPictured);
        spare.sort(Comparator.comparingInt(cell -> cell.visits));
        List<Cell> dropped = spare.subList(spare.size() / 2, spare.size());
        for (Cell cell : dropped) cells.remove(keyOf(cell.column, cell.row));
        return dropped;
    }
}

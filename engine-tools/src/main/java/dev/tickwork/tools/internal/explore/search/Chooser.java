package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.math.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Picks the state to go back to: first a scene, then one of six ways to be promising, then a cell by its weight. */
final class Chooser {
    private static final List<Double> TOLERANCES = List.of(0.02, 0.06, 0.2, 0.6);
    private static final float RECORD_CHANCE = 0.35f;

    private final Rng random;
    private double[] totals = new double[256];

    Chooser(Rng random) {
        this.random = random;
    }

    /** Favours scenes that still give news, that lie deep or lead nowhere yet, and that the hints put furthest. */
    SceneArchive scene(List<SceneArchive> scenes, boolean hintsDiffer, double bestHint) {
        return pick(scenes, scene -> {
            double weight = (scene.yield + 0.04) * (scene.isMenu ? 0.05 : 1) * (1 + Math.min(scene.depth, 4));
            if (scene.isPassed && !hintsDiffer) weight /= 3;
            // A step through a door can lengthen the way that a hint measures, so being near the best is enough.
            boolean leads = hintsDiffer && scene.model.isLevelWith(scene.bestHint, bestHint);
            return leads ? 6 * weight : weight;
        });
    }

    Entry entry(SceneArchive scene, boolean hinted) {
        if (!scene.fresh.isEmpty() && random.chance(0.4f)) return freshest(scene);
        float draw = random.nextFloat();
        Cell cell;
        if (!scene.fronts.isEmpty() && random.chance(hinted ? 0.1f : RECORD_CHANCE)) cell = recordHolder(scene);
        else if (draw < (hinted ? 0.15f : 0.35f) && !scene.places.isEmpty())
            cell = frontier(new ArrayList<>(scene.places.values()));
        else if (draw < 0.72f && !scene.moments.isEmpty()) cell = leader(scene, hinted);
        else if (draw < 0.76f && !scene.moments.isEmpty()) cell = survivor(new ArrayList<>(scene.moments.values()));
        else cell = pick(scene.curiosities, Chooser::curiosityOf);
        cell.tries++;
        cell.recentVisits++;
        cell.best.tries++;
        return cell.best;
    }

    /** The best of the latest news, since a run that was getting somewhere is worth going on with at once. */
    private Entry freshest(SceneArchive scene) {
        boolean latestWins = random.nextBoolean();
        Entry best = scene.fresh.get(0);
        for (Entry entry : scene.fresh) {
            entry.quality = scene.model.quality(entry.gauges, entry.hint);
            if (entry.worth() >= best.worth() - (latestWins ? scene.model.breakthrough() : 0)) best = entry;
        }
        scene.fresh.remove(best);
        best.tries++;
        return best;
    }

    /** A place that few runs have reached. Half of the time, it must also lie far in. */
    private Cell frontier(List<Cell> places) {
        double furthest =
                1 + places.stream().mapToInt(cell -> cell.distance).max().orElse(0);
        boolean farOnly = random.nextBoolean();
        return pick(places, cell -> {
            double far = square(square(square((1 + cell.distance) / furthest)));
            return (farOnly ? far : 1) * safetyOf(cell) / familiarityOf(cell);
        });
    }

    /** One of the best states. How much worse it may be varies, so that the search can back out of a dead end. */
    private Cell leader(SceneArchive scene, boolean hinted) {

        double tolerance = random.pick(TOLERANCES) * (hinted ? 3 : 1);
        boolean seeksRoom = random.chance(tolerance > 0.1 ? 0.9f : 0.4f) && !scene.places.isEmpty();
        List<Cell> cells = new ArrayList<>(scene.places.values());
        if (!seeksRoom) cells.addAll(scene.moments.values());
        double best =
                cells.stream().mapToDouble(cell -> cell.best.worth()).max().orElse(0);
        return pick(cells, cell -> {
            double crowding = seeksRoom ? 1 + cell.recentVisits : 1;
            return StrictMath.exp((cell.best.worth() - best) / tolerance)
                    / (square(1 + cell.best.tries) * square(crowding));
        });
    }

    /** A place that few runs have reached with a record, or with a value just short of one. */
    private Cell recordHolder(SceneArchive scene) {
        Front front = pick(new ArrayList<>(scene.fronts.values()), Front::promise);
        front.countTry();
        List<Map<Long, Cell>> ranks = front.ranks();
        int rank = 0;
        while (rank < ranks.size() - 1 && random.chance(0.3f)) rank++;
        Map<Long, Cell> reached = ranks.get(rank);
        List<Cell> cells = new ArrayList<>(reached.values());
        // Where other runs have got further there is a door, and it may take many tries to open.
        List<Cell> doors = cells.stream()
                .filter(cell -> scene.bordersOnMore(cell, reached))
                .toList();
        if (!doors.isEmpty() && random.nextBoolean())
            return pick(doors, cell -> safetyOf(cell) / square(1 + cell.tries));
        return pick(cells, cell -> safetyOf(cell) / familiarityOf(cell));
    }

    /** One of the states that have lasted longest, for what only time brings. */
    private Cell survivor(List<Cell> moments) {
        int latest = moments.stream().mapToInt(cell -> cell.row).max().orElse(0);
        return pick(moments, cell -> safetyOf(cell) / square(square(1 + latest - cell.row) * (1 + cell.best.tries)));
    }

    static double curiosityOf(Cell cell) {
        return cell.promise / square(1 + 2 * cell.tries);
    }

    private static double familiarityOf(Cell cell) {
        return square(1 + cell.visits + 2 * cell.tries);
    }

    private static double safetyOf(Cell cell) {
        return 1 / (1 + 20 * cell.best.peril);
    }

    private static double square(double value) {
        return value * value;
    }

    private <T> T pick(List<T> choices, ToDoubleFunction<T> weight) {
        if (totals.length < choices.size()) totals = new double[2 * choices.size()];
        double total = 0;
        for (int i = 0; i < choices.size(); i++) {
            total += weight.applyAsDouble(choices.get(i));
            totals[i] = total;
        }
        int found = Arrays.binarySearch(totals, 0, choices.size(), total * random.nextFloat());
        return choices.get(Math.min(choices.size() - 1, found < 0 ? -found - 1 : found));
    }
}

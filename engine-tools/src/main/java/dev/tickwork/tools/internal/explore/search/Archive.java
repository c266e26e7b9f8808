package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.input.Style;
import dev.tickwork.tools.internal.explore.sight.Lens;
import dev.tickwork.tools.internal.explore.sight.Look;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that a search has learnt and kept. It takes in what each job saw, and holds its memory within a bound. */
public final class Archive {
    /** The bound on packed states, and again on the entries with their input. */
    private static final long MOST_BYTES = 96L << 20;

    private static final int MOST_SCENES = 200;
    private static final int JOBS_BETWEEN_CENSUSES = 512;

    /** A state is in peril if health is lost within this many looks. */
    private static final int LOOKS_AHEAD = 5;

    /** The peril of a state at the end of a run, whose future is unknown. */
    private static final double DOUBT = 0.01;

    final Entry start;
    private final Map<String, SceneArchive> scenes = new LinkedHashMap<>();
    private final Map<String, Lens> lenses = new HashMap<>();
    private final Novelty novelty = new Novelty();

    /** The entries that have their packed states, the longest unvisited first. */
    private final Set<Entry> packed = new LinkedHashSet<>();

    private long packedBytes;
    private long states = 1;
    private int jobs;
    private int runs;
    private double lowestHint;
    private double highestHint;

    Archive(Entry start, boolean isMenu) {
        this.start = start;
        lowestHint = start.hint;
        highestHint = start.hint;
        scenes.put(start.scene, new SceneArchive(start, isMenu, 0));
    }

    /** Returns the scenes in the order in which they were found. */
    public List<SceneArchive> scenes() {
        return List.copyOf(scenes.values());
    }

    /** Returns how many states have been kept, for being new or better in some way. */
    public long states() {
        return states;
    }

    Map<String, Lens> lenses() {
        return Map.copyOf(lenses);
    }

    /** Returns the most progress that the game's hints have measured. */
    public double highestHint() {
        return scenes.values().stream()
                .mapToDouble(scene -> scene.bestHint)
                .max()
                .orElse(0);
    }

    public boolean hintsDiffer() {
        return highestHint > lowestHint && Double.isFinite(highestHint());
    }

    void keepPacked(Entry entry, byte[] state) {
        if (entry.parent == null) return;
        if (!packed.remove(entry)) {
            entry.packed = state;
            packedBytes += state.length;
        }
        packed.add(entry);
        while (packedBytes > MOST_BYTES) dropPacked(packed.iterator().next());
    }

    private void dropPacked(Entry entry) {
        packedBytes -= Objects.requireNonNull(entry.packed).length;
        entry.packed = null;
        packed.remove(entry);
    }

    void merge(Entry from, Job.Outcome outcome) {
        SceneArchive home = Objects.requireNonNull(scenes.get(from.scene));
        if (outcome.packed != null) keepPacked(from, outcome.packed);
        boolean news = false;
        for (Job.Run run : outcome.runs) news |= merge(from, home, run);
        reassess(from, home, outcome);
        SceneArchive ended = scenes.get(outcome.endedIn);
        if (ended != null) ended.endsRuns = true;
        home.yield += 0.06 * ((news ? 1 : 0) - home.yield);
        home.jobsSinceNews = news ? 0 : home.jobsSinceNews + 1;
        outcome.tallies.forEach((name, tallies) -> {
            SceneArchive scene = scenes.get(name);
            if (scene == null) return;
            scene.model.add(tallies);
            if (++scene.jobs < 24 || scene.jobs % 12 == 0) {
                for (SceneArchive other : scenes.values()) {
                    if (!scene.isMenu && !other.isMenu && !other.equals(scene))
                        scene.model.learnScoresFrom(other.model);
                }
                scene.refit(highestHint - lowestHint);
                lenses.put(name, scene.model.lens());
            }
        });
        if (++jobs % JOBS_BETWEEN_CENSUSES == 0) {
            for (int round = 0; round < 8 && census() > MOST_BYTES; round++)
                scenes.values().forEach(SceneArchive::thinOut);
        }
    }

    /** Returns whether the run found news in the scene that it started from. */
    private boolean merge(Entry from, SceneArchive home, Job.Run run) {
        runs++;
        boolean news = false;
        SceneArchive last = home;
        Look before = null;
        Candidate latest = null;
        Entry kept = from;
        for (int i = 0; i < run.looks().size(); i++) {
            Look look = run.looks().get(i);
            Candidate candidate = new Candidate(
                    kept,
                    run.rows().subList(kept.trail.length() - from.trail.length(), look.ticks()),
                    run.style(),
                    look);
            SceneArchive scene = scenes.get(look.scene());
            if (scene == null) {
                if (scenes.size() == MOST_SCENES) break;
                scene = new SceneArchive(candidate.get(), look.isMenu(), last.depth + 1);
                scenes.put(look.scene(), scene);
                last.isPassed |= !look.isMenu();
            }
            candidate.assess(scene.model.quality(look.gauges(), look.hint()), perilAfter(run.looks(), i, scene));
            int ticks = from.trail.length() + look.ticks();
            if (!scene.equals(last)) {
                last.exits.add(scene.name);
                if (ticks < scene.entrance.trail.length()) scene.entrance = candidate.get();
                if (before != null && look.isMenu() && look.age() == 0) last.model.countEnding(before.gauges());
            }
            scene.ticks += look.ticks() - (before == null ? 0 : before.ticks());
            double promise = novelty.judge(scene, look, before == null ? new long[0] : before.facts());
            if (promise > 0) scene.addCuriosity(candidate.get(), promise);
            boolean isNews = scene.consider(
                    new SceneArchive.Offer(look, runs, ticks, candidate.quality - candidate.peril, candidate));
            isNews |= noteHint(scene, look.hint()) || promise >= Novelty.NEW_VALUE;
            if (isNews && !scene.equals(home)) scene.yield = Math.max(scene.yield, 0.5);
            news |= isNews && scene.equals(home);
            if (isNews && candidate.peril <= DOUBT) latest = candidate;
            // A long run needs entries along the way, or nothing would show how its state grew.
            if (candidate.made != null || ticks - kept.trail.length() >= Search.LONGEST_RUN) kept = candidate.entry();
            last = scene;
            before = look;
        }
        if (latest != null)
            Objects.requireNonNull(scenes.get(latest.look.scene())).addFresh(latest.get());
        return news;
    }

    private boolean noteHint(SceneArchive scene, double hint) {
        lowestHint = Math.min(lowestHint, hint);
        highestHint = Math.max(highestHint, hint);
        // A scene that no hint measures has 0, which must not count as ahead of a distance still to go.
        if (hint == 0 || hint <= scene.bestHint) return false;
        scene.bestHint = hint;
        return true;
    }

    private static double perilAfter(List<Look> looks, int index, SceneArchive scene) {
        double loss = lossIn(looks, index + 1, LOOKS_AHEAD, looks.get(index).gauges(), scene);
        return index + LOOKS_AHEAD < looks.size() ? loss : loss + DOUBT;
    }

    /** Returns the most health that is missing in any of some looks. */
    private static double lossIn(List<Look> looks, int first, int count, float[] gauges, SceneArchive scene) {
        double health = scene.model.health(gauges);
        double loss = 0;
        for (Look later : looks.subList(first, Math.min(looks.size(), first + count))) {
            if (!later.scene().equals(scene.name)) break;
            loss = Math.max(loss, health - scene.model.health(later.gauges()));
        }
        return loss;
    }

    /** Several runs from a state tell more of its future than the one that found it. */
    private static void reassess(Entry entry, SceneArchive scene, Job.Outcome outcome) {
        double least = entry.tries > 1 ? entry.peril : Double.MAX_VALUE;
        Set<Long> places = new HashSet<>();
        boolean leaves = outcome.endedIn != null;
        for (Job.Run run : outcome.runs) {
            least = Math.min(least, lossIn(run.looks(), 0, 2 * LOOKS_AHEAD, entry.gauges, scene));
            for (Look look : run.looks()) {
                leaves |= !look.scene().equals(scene.name);
                places.add(Objects.requireNonNullElse(scene.placeOf(look), Long.MIN_VALUE));
            }
        }
        if (!outcome.runs.isEmpty()) entry.peril = least;
        entry.reach = leaves || least > 0 || outcome.mishap != null ? Integer.MAX_VALUE : places.size();
    }

    /** Returns the bytes of the entries that cells lead to, and lets go of the packed states of all others. */
    private long census() {
        long[] bytes = {0};
        for (SceneArchive scene : scenes.values()) {
            bytes[0] += count(scene.entrance);
            scene.forEachCell(cell -> bytes[0] += 100 + count(cell.best) + count(cell.pioneer));
        }
        for (Entry entry : List.copyOf(packed)) {
            if (entry.counted != jobs) dropPacked(entry);
        }
        jobs++;
        return bytes[0];
    }

    private long count(Entry last) {
        long bytes = 0;
        for (Entry entry = last; entry != null && entry.counted != jobs; entry = entry.parent) {
            entry.counted = jobs;
            bytes += entry.bytes();
        }
        return bytes;
    }

    /** Makes a look's entry the first time that something wants to keep it. It goes on from its run's last entry. */
    private final class Candidate implements Supplier<Entry> {
        private final Entry from;
        private final List<Move[]> rows;
        private final Style style;
        private final Look look;
        private @Nullable Entry made;
        private boolean isKept;
        double quality;
        double peril;

        Candidate(Entry from, List<Move[]> rows, Style style, Look look) {
            this.from = from;
            this.rows = rows;
            this.style = style;
            this.look = look;
        }

        void assess(double itsQuality, double itsPeril) {
            quality = itsQuality;
            peril = itsPeril;
        }

        @Override
        public Entry get() {
            if (!isKept) states++;
            isKept = true;
            return entry();
        }

        Entry entry() {
            if (made == null) {
                made = new Entry(from, from.trail.then(rows), rows.get(rows.size() - 1), style, look);
                made.quality = quality;
                made.peril = peril;
            }
            return made;
        }
    }
}

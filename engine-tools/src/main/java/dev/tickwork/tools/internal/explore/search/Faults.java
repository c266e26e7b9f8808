package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.bench.Bench;
import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Symptom;
import dev.tickwork.tools.internal.explore.bench.Trail;
import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.sight.Observer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns what jobs suspect into faults. A symptom counts only once its input has caused it again in a new game, with no
 * other thread at work, and each distinct one counts once.
 */
public final class Faults {
    private static final int MOST = 32;
    private static final int AUDITED_TICKS = 3;
    private static final int MOST_SLOW_PLAYS = 2;
    private static final int CLOSE_TICKS = 4 * Observer.GAP;
    /** How often nondeterminism is caused again, to learn the other fields in which it may show. */
    private static final int REPEATS = 6;

    /** What became of a suspicion. */
    public enum Verdict {
        NEW,
        KNOWN,
        /** It did not happen again. */
        UNEXPLAINED
    }

    private final Crew crew;
    private final List<Mishap> found = new ArrayList<>();
    /** The symptoms of those, and the other forms that they have taken. */
    private final List<Symptom> known = new ArrayList<>();

    private final Map<String, Integer> sightings = new HashMap<>();
    private int slowPlays;

    public Faults(Crew crew) {
        this.crew = crew;
    }

    public List<Mishap> all() {
        return List.copyOf(found);
    }

    public boolean hasHang() {
        return found.stream().anyMatch(fault -> fault.symptom.kind().isHang());
    }

    public Verdict consider(Search.Suspicion suspicion, Search search) {
        Mishap seen = suspicion.mishap();
        if (found.size() == MOST || (seen != null && isKnown(seen))) return Verdict.KNOWN;
        // What has been looked into before is looked into ever more seldom.
        int times = sightings.merge(seen == null ? "" : seen.symptom.signature(), 1, Integer::sum);
        if (Integer.bitCount(times) != 1) return Verdict.KNOWN;
        search.pause();
        crew.setPatience(Crew.PATIENCE_NANOS);
        Mishap confirmed = seen == null ? null : confirm(seen);
        if (confirmed == null && (seen == null || !seen.symptom.kind().losesThread())) {
            confirmed = findDrift(suspicion.entry(), seen == null ? suspicion.entry().trail : seen.trail);
        }
        return confirmed == null ? Verdict.UNEXPLAINED : add(confirmed);
    }

    /**
     * Plays the way to each scene, and its longest play, in a new game, as their replays will. The search itself goes on
     * from saved states, so it would not notice that every new game is another.
     */
    public void audit(Search search, BooleanSupplier hasTime) {
        long ticksLeft = search.ticks() / 4;
        for (SceneArchive scene : search.archive().scenes()) {
            for (Entry entry : List.of(scene.entrance, Leads.oldestIn(scene))) {
                if (ticksLeft < 0 || !hasTime.getAsBoolean() || found.size() == MOST) return;
                ticksLeft -= entry.trail.length();
                Mishap mishap = audit(entry);
                if (mishap != null) add(mishap);
            }
        }
    }

    private @Nullable Mishap audit(Entry entry) {
        try {
            Optional<Trail> astray = crew.run(bench -> {
                Optional<Trail> first = firstAstray(bench, entry);
                bench.searchForNan();
                // Jobs sample the sync test by chance, and a short search must not go without it.
                bench.startSyncTest();
                for (int tick = 0; tick < AUDITED_TICKS && first.isEmpty(); tick++) {
                    if (!bench.step(entry.lastRow)) break;
                }
                return first;
            });
            return astray.isEmpty() ? null : explain(astray.get());
        } catch (Mishap seen) {
            return isKnown(seen) ? null : confirm(seen);
        }
    }

    public Verdict add(Mishap confirmed) {
        if (isKnown(confirmed)) return Verdict.KNOWN;
        List<Mishap> forms = new ArrayList<>(List.of(confirmed));
        for (int i = 0; i < REPEATS && confirmed.symptom.kind() == Symptom.Kind.DESYNC; i++) {
            Mishap again = new Trial(confirmed.trail.rows(), Symptom.Kind.DESYNC, 1).runOn(crew);
            if (again != null && again.symptom.kind() == Symptom.Kind.DESYNC) forms.add(again);
        }
        boolean isNew = forms.stream().noneMatch(this::isKnown);
        for (Mishap form : forms) known.add(form.symptom);
        if (isNew) found.add(confirmed);
        return isNew ? Verdict.NEW : Verdict.KNOWN;
    }

    public boolean isKnown(Mishap seen) {
        return known.stream().anyMatch(seen.symptom::matches);
    }

    private @Nullable Mishap confirm(Mishap seen) {
        return new Trial(seen.trail.rows(), seen.symptom.kind(), CLOSE_TICKS).runOn(crew);
    }

    private @Nullable Mishap findDrift(Entry entry, Trail whole) {
        try {
            return explain(crew.run(bench -> firstAstray(bench, entry).orElse(whole)));
        } catch (Mishap onTheWay) {
            return onTheWay;
        }
    }

    /** Returns the trail to the first entry on the way to this one whose state is another in a new game. */
    private static Optional<Trail> firstAstray(Bench bench, Entry entry) throws Mishap {
        ArrayDeque<Entry> lineage = new ArrayDeque<>();
        for (Entry step = entry; step != null; step = step.parent) lineage.push(step);
        bench.restart();
        for (Entry step : lineage) {
            for (Move[] row : step.trail.lastStretch()) bench.step(row);
            if (bench.digest() != step.digest) return Optional.of(step.trail);
        }
        return Optional.empty();
    }

    /** Sync-tests the end of a trail, and failing that, plays it all twice. */
    private @Nullable Mishap explain(Trail suspect) {
        List<Move[]> rows = suspect.rows();
        try {
            // The cause may lie as far back as the start of the run that showed it.
            int ticks = Math.max(Search.LONGEST_RUN, suspect.lastStretch().size());
            crew.run(new Trial(rows, Symptom.Kind.DESYNC, ticks));
            crew.run(new SecondPlay(rows, SecondPlay.MOMENT_MILLIS));
            if (slowPlays++ < MOST_SLOW_PLAYS) crew.run(new SecondPlay(rows, SecondPlay.SECOND_MILLIS));
            return null;
        } catch (Mishap cause) {
            return cause;
        }
    }
}

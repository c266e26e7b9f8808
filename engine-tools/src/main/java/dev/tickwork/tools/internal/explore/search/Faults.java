package dev.tickwork.tools.internal.explore.search;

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
import org.jspecify.annotations.Nullable;

/**
 * Turns what jobs suspect into faults. A symptom counts only once its input has caused it again in a new game, with no
 * other thread at work, and each distinct one counts once.
 */
public final class Faults {
    private static final int MOST = 32;
    private static final int CLOSE_TICKS = 4 * Observer.GAP;

    /** What became of a suspicion. */
    public enum Verdict {
        NEW,
        KNOWN,
        /** It did not happen again. */
        UNEXPLAINED
    }

    private final Crew crew;
    private final List<Mishap> found = new ArrayList<>();
    private final Map<String, Integer> sightings = new HashMap<>();

    public Faults(Crew crew) {
        this.crew = crew;
    }

    public List<Mishap> all() {
        return List.copyOf(found);
    }

    public boolean has(Symptom.Kind kind) {
        return found.stream().anyMatch(fault -> fault.symptom.kind() == kind);
    }

    public Verdict consider(Search.Suspicion suspicion, Search search) {
        Mishap seen = suspicion.mishap();
        if (found.size() == MOST || (seen != null && isKnown(seen))) return Verdict.KNOWN;
        // What has been looked into before is looked into ever more seldom.
        int times = sightings.merge(seen == null ? "" : seen.symptom.signature(), 1, Integer::sum);
        if (Integer.bitCount(times) != 1) return Verdict.KNOWN;
        search.pause();
        Mishap confirmed = seen == null ? null : confirm(seen);
        if (confirmed == null && (seen == null || seen.symptom.kind() != Symptom.Kind.HANG)) {
            confirmed = findDrift(suspicion.entry(), seen == null ? suspicion.entry().trail : seen.trail);
        }
        return confirmed == null ? Verdict.UNEXPLAINED : add(confirmed);
    }

    public Verdict add(Mishap confirmed) {
        if (isKnown(confirmed)) return Verdict.KNOWN;
        found.add(confirmed);
        return Verdict.NEW;
    }

    private boolean isKnown(Mishap seen) {
        return found.stream().anyMatch(fault -> fault.symptom.matches(seen.symptom));
    }

    private @Nullable Mishap confirm(Mishap seen) {
        crew.setPatience(Crew.PATIENCE_NANOS);
        return new Trial(seen.trail.rows(), seen.symptom.kind(), CLOSE_TICKS).runOn(crew);
    }

    /** Finds the first stretch on the way to an entry that plays differently in a new game, and sync-tests that. */
    private @Nullable Mishap findDrift(Entry entry, Trail whole) {
        ArrayDeque<Entry> lineage = new ArrayDeque<>();
        for (Entry step = entry; step.parent != null; step = step.parent) lineage.push(step);
        try {
            Trail suspect = crew.run(bench -> {
                bench.restart();
                for (Entry step : lineage) {
                    for (Move[] row : step.trail.lastStretch()) bench.step(row);
                    if (bench.digest() != step.digest) return step.trail;
                }
                return whole;
            });
            return new Trial(
                            suspect.rows(),
                            Symptom.Kind.DESYNC,
                            suspect.lastStretch().size())
                    .runOn(crew);
        } catch (Mishap onTheWay) {
            return onTheWay;
        }
    }
}

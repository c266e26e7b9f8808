package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.sight.Look;
import dev.tickwork.tools.internal.explore.sight.Observer;
import dev.tickwork.tools.internal.explore.sight.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Looks through a finished search for state that keeps growing, and for places from which play cannot go on. */
public final class Leads {
    /** An avatar that keeps within this many squares is going nowhere. */
    private static final int POCKET = 10;

    private static final String GROWTH = "State that keeps growing";
    private static final String SOFT_LOCK = "A likely soft lock";
    private static final int LEAST_GROWTH = 64;
    private static final int PLACES_TRIED = 5;
    private static final int RUNS_FROM_EACH = 4;
    private static final int TICKS_IN_EACH = 100 * Observer.GAP;
    private static final int JOBS_WITHOUT_NEWS = 150;

    private final Search search;
    private final Crew crew;
    private final BooleanSupplier hasTime;
    private final List<Lead> leads = new ArrayList<>();

    private Leads(Search search, Crew crew, BooleanSupplier hasTime) {
        this.search = search;
        this.crew = crew;
        this.hasTime = hasTime;
    }

    public static List<Lead> of(Search search, Crew crew, BooleanSupplier hasTime) {
        Leads found = new Leads(search, crew, hasTime);
        for (SceneArchive scene : search.archive().scenes()) {
            found.findGrowth(scene);
            if (!scene.isMenu) found.findSoftLocks(scene);
        }
        return found.leads;
    }

    /** Returns the end of the longest play of a scene. */
    static Entry oldestIn(SceneArchive scene) {
        return scene.moments.values().stream()
                .map(cell -> cell.best)
                .max(Comparator.comparingInt(entry -> entry.age))
                .orElse(scene.entrance);
    }

    /** Reports a collection that grew in each quarter of the longest play, and had not slowed much by the last. */
    private void findGrowth(SceneArchive scene) {
        Entry oldest = oldestIn(scene);
        Entry[] quarters = new Entry[5];
        for (Entry entry = oldest;
                entry != null && oldest.trail.length() - entry.trail.length() <= oldest.age;
                entry = entry.parent) {
            if (!entry.scene.equals(scene.name)) continue;
            for (int i = 0; i < quarters.length; i++) {
                if (4L * entry.age >= (long) i * oldest.age) quarters[i] = entry;
            }
        }
        List<Tally> gauges = scene.model.gauges();
        for (int gauge = 0; gauge < gauges.size(); gauge++) {
            double[] sizes = new double[quarters.length];
            boolean grows = gauges.get(gauge).trait.isSize();
            for (int i = 0; i < sizes.length; i++) {
                sizes[i] = scene.model.valueOf(quarters[i].gauges, gauge);
                grows &= i == 0 || sizes[i] > sizes[i - 1];
            }
            double growth = sizes[4] - sizes[0];
            if (grows && growth >= LEAST_GROWTH && sizes[4] - sizes[3] >= growth / 10) {
                String summary = gauges.get(gauge).trait.path() + " in " + scene.name + " rose from " + (long) sizes[0]
                        + " to " + (long) sizes[4] + " in " + (oldest.age - quarters[0].age) + " ticks";
                leads.add(new Lead(GROWTH, summary, oldest.trail));
            }
        }
    }

    private void findSoftLocks(SceneArchive scene) {
        if (scene.exits.isEmpty() && !scene.endsRuns && scene.jobsSinceNews >= JOBS_WITHOUT_NEWS) {
            String summary = "no way out of " + scene.name + " was found in " + scene.ticks
                    + " ticks, and it had stopped showing anything new";
            leads.add(new Lead(SOFT_LOCK, summary, scene.entrance.trail));
            return;
        }
        // Only where the avatar can roam does staying put mean anything.
        if (scene.places.size() < 2 * POCKET) return;
        List<Cell> suspects = new ArrayList<>();
        scene.forEachCell(cell -> {
            if (cell.best.reach <= POCKET) suspects.add(cell);
        });
        suspects.sort(Comparator.comparingInt(cell -> cell.best.reach));
        Set<Long> reported = new HashSet<>();
        suspects.stream().map(cell -> cell.best).distinct().limit(PLACES_TRIED).forEach(entry -> {
            if (hasTime.getAsBoolean()) tryToLeave(scene, entry, reported);
        });
    }

    private void tryToLeave(SceneArchive scene, Entry entry, Set<Long> reported) {
        Set<Long> places = new HashSet<>();
        Look last = null;
        try {
            for (int attempt = 0; attempt < RUNS_FROM_EACH; attempt++) {
                // Other seats can hold a player up for ever, as they do by opening a dialogue again and again.
                Job.Outcome outcome = crew.run(search.trial(entry, TICKS_IN_EACH, attempt % 2 == 1));
                if (outcome.mishap != null || outcome.endedIn != null) return;
                for (Look look : outcome.runs.get(0).looks()) {
                    Long place = scene.placeOf(look);
                    if (place == null || !look.scene().equals(scene.name) || look.age() < entry.age) return;
                    places.add(place);
                    last = look;
                }
                if (places.size() > POCKET) return;
            }
        } catch (Mishap hang) {
            return;
        }
        if (last == null || !Collections.disjoint(places, reported)) return;
        reported.addAll(places);
        String summary = "in " + scene.name + ", " + RUNS_FROM_EACH * TICKS_IN_EACH
                + " ticks of input never got away from (" + Math.round(last.x()) + ", " + Math.round(last.y()) + ")";
        leads.add(new Lead(SOFT_LOCK, summary, entry.trail));
    }
}

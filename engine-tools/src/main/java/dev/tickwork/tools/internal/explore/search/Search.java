package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.core.Simulation;
import dev.tickwork.math.Rng;
import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Trail;
import dev.tickwork.tools.internal.explore.input.Controls;
import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.sight.Keys;
import dev.tickwork.tools.internal.explore.sight.Look;
import dev.tickwork.tools.internal.explore.sight.Observer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Hands out jobs and takes in their outcomes, always in the same order. A job is chosen from what the archive knew a
 * set number of jobs earlier, so the search is the same however many threads work on it, and none waits for a round.
 */
public final class Search {
    private static final int MOST_JOBS_AHEAD = 32;
    private static final int RUNS = 3;
    static final int LONGEST_RUN = 24 * Observer.GAP;

    /** Plain random play starts again after about two minutes. */
    private static final int BLIND_RUN = 660 * Observer.GAP;

    /** About an eighth of the ticks go to long runs, which find what the search has wrongly taken for worthless. */
    private static final float WANDER_CHANCE = 0.025f;

    /** With no places to spread over and no news, the archive has little to offer. */
    private static final float LOST_WANDER_CHANCE = 0.15f;

    private static final int WANDER = 300 * Observer.GAP;
    private static final int JOBS_BEFORE_WANDERING = 40;

    /** How often an entry is reached again from further back, to see that saving lost nothing on the way. */
    private static final float AUDIT_CHANCE = 0.08f;

    /** What went wrong in a job: a mishap, or else a state that its own input did not lead to again. */
    public record Suspicion(@Nullable Mishap mishap, Entry entry) {}

    private record Pending(Entry entry, Crew.Task<Job.Outcome> task) {}

    private final Crew crew;
    private final boolean blind;
    private final boolean withHints;
    private final Controls controls;
    private final Archive archive;
    private final Rng random;
    private final Chooser chooser;
    private final ArrayDeque<Pending> pending = new ArrayDeque<>();
    private volatile boolean stopping;
    private int merged;
    private long ticks;

    /**
     * Looks at the start of the game.
     *
     * @param blind whether to play random input from the start each time, and go back to nothing
     */
    public Search(Crew crew, int players, boolean blind, boolean withHints) throws Mishap {
        record Start(Entry entry, boolean isMenu, Controls controls, long seed) {}
        Start start = crew.run(bench -> {
            bench.restart();
            bench.checkRules();
            bench.observer.beginJob(Map.of());
            Look look = bench.look(0, 0, withHints);
            Simulation simulation = bench.simulation();
            Move[] seats = new Move[simulation.config().seats()];
            Arrays.setAll(seats, seat -> seat < players ? Move.IDLE : Move.ABSENT);
            Entry entry = new Entry(null, Trail.START, seats, null, look);
            entry.packed = bench.pack();
            Controls its = new Controls(simulation.definition(), simulation.usesPayloads());
            return new Start(entry, look.isMenu(), its, simulation.config().seed());
        });
        this.crew = crew;
        this.blind = blind;
        this.withHints = withHints;
        controls = start.controls();
        archive = new Archive(start.entry(), start.isMenu());
        random = new Rng(Keys.mix(start.seed(), 1));
        chooser = new Chooser(random);
    }

    public Archive archive() {
        return archive;
    }

    /** Returns how many ticks the jobs that were taken in have run. */
    public long ticks() {
        return ticks;
    }

    /** Takes in one more job, and returns what went wrong in it, if anything did. */
    public @Nullable Suspicion advance() {
        // Early on, each job teaches much, so few are chosen ahead.
        int ahead = Math.min(MOST_JOBS_AHEAD, 3 + merged / 48);
        while (pending.size() < ahead) submit();
        Pending next = pending.remove();
        merged++;
        try {
            Job.Outcome outcome = crew.await(next.task());
            ticks += Math.max(1, outcome.ticks);
            archive.merge(next.entry(), outcome);
            return outcome.mishap != null || outcome.drifted ? new Suspicion(outcome.mishap, next.entry()) : null;
        } catch (Mishap hang) {
            ticks += LONGEST_RUN;
            return new Suspicion(hang, next.entry());
        }
    }

    private void submit() {
        Job job = blind ? trial(archive.start, BLIND_RUN, false) : chooseJob();
        pending.add(new Pending(job.entry(), crew.submit(job)));
    }

    private Job chooseJob() {
        SceneArchive scene = chooser.scene(archive.scenes(), archive.hintsDiffer(), archive.highestHint());
        boolean isLost = scene.places.isEmpty() && !scene.isMenu && scene.jobsSinceNews > JOBS_BEFORE_WANDERING;
        boolean wanders = merged > JOBS_BEFORE_WANDERING && random.chance(isLost ? LOST_WANDER_CHANCE : WANDER_CHANCE);
        if (wanders && random.nextBoolean()) return trial(archive.start, WANDER, false);
        Entry entry = chooser.entry(scene, archive.hintsDiffer());
        return wanders ? trial(entry, WANDER, false) : job(entry, RUNS, Observer.HORIZON, LONGEST_RUN, false);
    }

    /** Returns a job of one long run from an entry. */
    Job trial(Entry entry, int length, boolean alone) {
        return job(entry, 1, length, length, alone);
    }

    private Job job(Entry entry, int runs, int shortest, int longest, boolean alone) {
        Entry from = entry.ancestor(random.chance(AUDIT_CHANCE) ? 2 : 0);
        Approach approach = entry.approachFrom(from);
        archive.keepPacked(from, approach.packed());
        return new Job(
                entry,
                approach,
                random.nextLong(),
                runs,
                shortest,
                longest,
                alone,
                withHints,
                controls,
                archive.lenses(),
                () -> stopping);
    }

    /** Waits until no thread is running the game. */
    public void pause() {
        for (Pending job : pending) crew.settle(job.task());
    }

    /** Drops the jobs that were chosen ahead. */
    public void stop() {
        stopping = true;
        pause();
        pending.clear();
        stopping = false;
    }
}

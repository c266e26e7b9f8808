package dev.tickwork.tools.internal.explore;

import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.report.Dossier;
import dev.tickwork.tools.internal.explore.report.Findings;
import dev.tickwork.tools.internal.explore.search.Faults;
import dev.tickwork.tools.internal.explore.search.Lead;
import dev.tickwork.tools.internal.explore.search.Leads;
import dev.tickwork.tools.internal.explore.search.SceneArchive;
import dev.tickwork.tools.internal.explore.search.Search;
import dev.tickwork.tools.internal.explore.search.Shrinker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One search of a game from start to end: its budget, its faults, and then what is made of them. */
public final class Exploration implements AutoCloseable {
    private static final long NANOS_BETWEEN_LINES = 5_000_000_000L;
    private static final long LEAST_NANOS_TO_SHRINK = 3_000_000_000L;
    private static final long MOST_TICKS_TO_SHRINK = 3_000_000;
    private static final long LEAST_TICKS_TO_SHRINK = 50_000;

    /** Once a hang is known, a job that meets it again is given up on sooner. */
    private static final long PATIENCE_AFTER_A_HANG = 500_000_000;

    private static final int MOST_HANGS = 12;
    /** After this many jobs in a row that met a fault and found nothing, the game has no more to show. */
    private static final int MOST_BLOCKED_JOBS = 300;

    private final Plan plan;
    private final long began = System.nanoTime();
    private Crew crew;
    private Faults faults;
    private @Nullable Search search;
    private long lastLine = began;
    private int scenesTold;
    private int hangs;
    private int blockedJobs;

    public Exploration(Plan plan) {
        this.plan = plan;
        crew = new Crew(plan.subject(), plan.threads());
        faults = new Faults(crew);
    }

    /** Takes in one more job. Returns false once there is no more to do. */
    public boolean advance() {
        if (search == null) return begin();
        long states = search.archive().states();
        Search.Suspicion suspicion = search.advance();
        boolean isBlocked = suspicion != null
                && suspicion.mishap() != null
                && faults.isKnown(suspicion.mishap())
                && search.archive().states() == states;
        blockedJobs = isBlocked ? blockedJobs + 1 : 0;
        tell(search);
        if (suspicion != null) consider(suspicion, search);
        return search == null || !isOver(search);
    }

    /** Searches until the budget is spent, and concludes. */
    public Findings complete() {
        for (boolean goesOn = true; goesOn; ) goesOn = advance();
        return conclude(false);
    }

    private boolean begin() {
        try {
            search = new Search(crew, plan.players(), plan.has(Plan.Switch.BLIND), !plan.has(Plan.Switch.NO_HINTS));
            return true;
        } catch (Mishap atTheStart) {
            faults.add(atTheStart);
            return false;
        }
    }

    private boolean isOver(Search running) {
        return running.ticks() >= plan.ticks()
                || System.nanoTime() - began >= plan.nanos()
                || (plan.has(Plan.Switch.FIRST_FAULT) && !faults.all().isEmpty())
                || hasReachedGoal(running)
                || !obstacle().isEmpty();
    }

    private boolean hasReachedGoal(Search running) {
        return running.archive().scenes().stream().anyMatch(scene -> scene.name.equals(plan.goal()));
    }

    /** Returns what keeps the search from using its budget, or nothing. */
    private String obstacle() {
        if (isExiting()) return "the game has told the program to exit";
        if (crew.abandoned() > 0) return "this JDK cannot stop a thread that is stuck";
        if (hangs >= MOST_HANGS) return "the game got stuck or ran out of memory " + hangs + " times";
        return blockedJobs >= MOST_BLOCKED_JOBS ? "every way on leads to a fault" : "";
    }

    /** Returns whether the program has only a few seconds left. */
    boolean isExiting() {
        return crew.exit() != null;
    }

    private void consider(Search.Suspicion suspicion, Search running) {
        Mishap mishap = suspicion.mishap();
        boolean isHang = mishap != null && mishap.symptom.kind().isHang();
        if (isHang || (mishap != null && mishap.symptom.isOutOfMemory())) hangs++;
        if (isHang) crew.setPatience(PATIENCE_AFTER_A_HANG);
        Faults.Verdict verdict = faults.consider(suspicion, running);
        crew.setPatience(faults.hasHang() ? PATIENCE_AFTER_A_HANG : Crew.PATIENCE_NANOS);
        if (verdict == Faults.Verdict.NEW) {
            List<Mishap> all = faults.all();
            plan.progress().accept(elapsed(running) + "found " + all.get(all.size() - 1).symptom);
        } else if (verdict == Faults.Verdict.UNEXPLAINED
                && crew.size() > 1
                && !isExiting()
                && faults.all().isEmpty()) {
            startAgainAlone(running);
        }
    }

    /** A static scratch object is harmless in a real run, which has one thread, but spoils a search that has several. */
    private void startAgainAlone(Search spoiled) {
        plan.progress()
                .accept("Copies of the game disturb each other, as they do through a static scratch object."
                        + " Starting again on one thread.");
        spoiled.stop();
        crew.close();
        crew = new Crew(plan.subject(), 1);
        faults = new Faults(crew);
        search = null;
        scenesTold = 0;
    }

    private void tell(Search running) {
        List<SceneArchive> scenes = running.archive().scenes();
        while (scenesTold < scenes.size()) {
            plan.progress().accept(elapsed(running) + "reached " + scenes.get(scenesTold++).name);
        }
        if (System.nanoTime() - lastLine < NANOS_BETWEEN_LINES) return;
        lastLine = System.nanoTime();
        plan.progress()
                .accept(elapsed(running) + running.archive().states() + " states, " + scenes.size() + " scenes, "
                        + faults.all().size() + " faults"
                        + (running.archive().hintsDiffer()
                                ? ", progress " + (float) running.archive().highestHint()
                                : ""));
    }

    private String elapsed(Search running) {
        return String.format(
                Locale.ROOT, "%4d s %,12d ticks: ", (System.nanoTime() - began) / 1_000_000_000, running.ticks());
    }

    /**
     * Stops searching, shrinks the faults and looks for leads.
     *
     * @param interrupted whether the run was ended from outside, so that all that takes time is left out
     */
    public Findings conclude(boolean interrupted) {
        if (search == null) return new Findings(0, 0, List.of(), faults.all(), List.of());
        search.stop();
        // A job that was chosen ahead may have ended the run before its turn came to be taken in.
        Mishap exit = crew.exit();
        if (exit != null) faults.add(exit);
        boolean hurried = interrupted && exit == null;
        if (!obstacle().isEmpty()) plan.progress().accept("The search ended early, since " + obstacle() + ".");
        if (plan.goal() != null && !hasReachedGoal(search)) {
            plan.progress().accept("It reached no scene that is called " + plan.goal() + ".");
        }
        boolean wantsMore = obstacle().isEmpty()
                && !(plan.has(Plan.Switch.FIRST_FAULT) && !faults.all().isEmpty());
        if (wantsMore) faults.audit(search, shareOfTime(2, hurried));
        List<Mishap> found = faults.all();
        long ticksEach = Math.max(LEAST_TICKS_TO_SHRINK, Math.min(MOST_TICKS_TO_SHRINK, plan.ticks() / 2));
        int actions = plan.subject().game().bindings().actions().size();
        List<Mishap> shrunk = new ArrayList<>();
        for (Mishap fault : found) {
            shrunk.add(Shrinker.shrink(search, crew, fault, actions, ticksEach, shareOfTime(found.size(), hurried)));
        }
        List<Lead> leads = plan.has(Plan.Switch.BLIND) || !obstacle().isEmpty()
                ? List.of()
                : Leads.of(search, crew, shareOfTime(2, hurried));
        return new Findings(
                search.ticks(), search.archive().states(), search.archive().scenes(), shrunk, leads);
    }

    /** Returns whether there is time left, out of a part of a tenth of the budget. A budget in ticks knows no clock. */
    private BooleanSupplier shareOfTime(int parts, boolean hurried) {
        if (hurried || (plan.nanos() == Long.MAX_VALUE && !isExiting())) return () -> !hurried;
        long end = System.nanoTime() + Math.max(LEAST_NANOS_TO_SHRINK, isExiting() ? 0 : plan.nanos() / 10) / parts;
        return () -> System.nanoTime() < end;
    }

    /** Returns what writes the files about some findings. It runs the game on this exploration's threads. */
    public Dossier dossier(Findings findings, Path folder) {
        return new Dossier(plan.subject(), crew, findings, folder);
    }

    @Override
    public void close() {
        if (search != null) search.stop();
        crew.close();
    }
}

package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Symptom;
import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.sight.Lens;
import dev.tickwork.tools.internal.explore.sight.Observer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** Makes the input that leads to a fault shorter and plainer, keeping each change after which the fault still comes. */
public final class Shrinker {
    /** Each attempt that still hangs costs this much waiting, and a thread. */
    private static final long HANG_PATIENCE_NANOS = 300_000_000;

    private static final int MOST_HANGS = 16;

    /** What starting a game and examining its last ticks count as. An attempt that pauses counts as more. */
    private static final int TICKS_PER_ATTEMPT = 60;

    private final Crew crew;
    private final BooleanSupplier hasTime;
    private final Symptom symptom;
    private Mishap best;
    private List<Move[]> script;
    private long ticksLeft;
    private int hangs;

    private Shrinker(Crew crew, Mishap fault, long ticks, BooleanSupplier hasTime) {
        this.crew = crew;
        this.hasTime = hasTime;
        symptom = fault.symptom;
        best = fault;
        script = fault.trail.rows();
        ticksLeft = ticks;
    }

    /** Returns the same fault with the best input that so many ticks could find. */
    public static Mishap shrink(
            Search search, Crew crew, Mishap fault, int actions, long ticks, BooleanSupplier hasTime) {
        Shrinker shrinker = new Shrinker(crew, fault, ticks, hasTime);
        crew.setPatience(fault.symptom.kind().isHang() ? HANG_PATIENCE_NANOS : Crew.PATIENCE_NANOS);
        shrinker.shrink(actions, search.archive().lenses());
        crew.setPatience(Crew.PATIENCE_NANOS);
        return shrinker.best;
    }

    private void shrink(int actions, Map<String, Lens> lenses) {
        if (script.isEmpty()) return;
        takeShortcuts(lenses);
        cutStretches(Math.max(1, script.size() / 8));
        for (int seat = script.get(0).length - 1; seat > 0; seat--) simplify(seat, move -> Move.ABSENT);
        simplify(-1, move -> move.sending(0, move.payload()));
        simplify(-1, move -> move.sending(move.command(), null));
        simplify(-1, Move::withoutPointer);
        for (int action = 0; action < actions; action++) {
            long others = ~(1L << action);
            simplify(-1, move -> move.withActions(move.actions() & others));
        }
        for (int before = Integer.MAX_VALUE; script.size() < before && canGoOn(); ) {
            before = script.size();
            takeShortcuts(lenses);
            cutStretches(1);
        }
        for (int length = script.size() / 2; length >= 1 && canGoOn(); length /= 2) {
            for (int from = 0; from < script.size(); from += length) {
                change(from, from + length, -1, move -> move.withActions(0).sending(0, null));
            }
        }
        // Some symptoms last a while before they are noticed, and the replay is to end where they begin.
        if (!isCostly(symptom)) keepIfItFails(script, 4 * Observer.GAP);
    }

    private void takeShortcuts(Map<String, Lens> lenses) {
        if (!canGoOn()) return;
        ticksLeft -= script.size();
        try {
            List<Move[]> direct = crew.run(new Shortcut(script, lenses));
            if (direct.size() < script.size()) attempt(direct);
        } catch (Mishap sooner) {
            // Nondeterminism has led the script astray, so it stays as it is.
        }
    }

    private void cutStretches(int shortest) {
        for (int length = Math.max(1, script.size() / 2); length >= shortest && canGoOn(); length /= 2) {
            for (int from = script.size() - length; from > -length && canGoOn(); from -= length) {
                List<Move[]> shorter = new ArrayList<>(script);
                shorter.subList(Math.min(script.size(), Math.max(0, from)), Math.min(script.size(), from + length))
                        .clear();
                if (shorter.size() < script.size() && !shorter.isEmpty()) attempt(shorter);
            }
        }
    }

    private void simplify(int seat, UnaryOperator<Move> edit) {
        change(0, script.size(), seat, edit);
    }

    /** Tries an edit to some ticks of one seat, or of all if that is -1. */
    private void change(int from, int to, int seat, UnaryOperator<Move> edit) {
        if (!canGoOn()) return;
        List<Move[]> edited = new ArrayList<>(script);
        boolean differs = false;
        for (int tick = from; tick < Math.min(to, script.size()); tick++) {
            Move[] row = script.get(tick).clone();
            for (int i = 0; i < row.length; i++) row[i] = seat < 0 || seat == i ? edit.apply(row[i]) : row[i];
            if (Arrays.stream(row).noneMatch(Move::present)) return;
            differs |= !Arrays.equals(row, script.get(tick));
            edited.set(tick, row);
        }
        if (differs) attempt(edited);
    }

    private boolean canGoOn() {
        boolean mayHang = hangs < MOST_HANGS && crew.abandoned() == 0;
        return ticksLeft > 0 && hasTime.getAsBoolean() && (mayHang || !isCostly(symptom));
    }

    private static boolean isCostly(Symptom seen) {
        return seen.kind().isHang() || seen.isOutOfMemory();
    }

    private void attempt(List<Move[]> candidate) {
        ticksLeft -= candidate.size() + TICKS_PER_ATTEMPT * (symptom.kind() == Symptom.Kind.DRIFT ? 8L : 1);
        keepIfItFails(candidate, 2);
    }

    private void keepIfItFails(List<Move[]> candidate, int close) {
        Mishap mishap = new Trial(candidate, symptom.kind(), close).runOn(crew);
        if (mishap != null && isCostly(mishap.symptom)) hangs++;
        if (mishap == null || !mishap.symptom.matches(symptom)) return;
        best = mishap.symptom.detail().isEmpty() ? best.reachedBy(mishap.trail) : mishap;
        script = mishap.trail.rows();
    }
}

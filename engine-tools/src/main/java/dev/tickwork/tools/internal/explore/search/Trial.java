package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.bench.Bench;
import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Symptom;
import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.sight.Observer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays a script from the start of a new game, as a replay will, and watches for one kind of symptom.
 *
 * @param close how many of the last ticks are examined one by one. Before those, it is as often as a search looks.
 */
record Trial(List<Move[]> script, Symptom.Kind kind, int close) implements Crew.Work<Boolean> {
    /** Returns how the script went wrong, or null if it did not. */
    @Nullable
    Mishap runOn(Crew crew) {
        try {
            crew.run(kind == Symptom.Kind.DRIFT ? new SecondPlay(script, SecondPlay.MOMENT_MILLIS) : this);
            return null;
        } catch (Mishap mishap) {
            return mishap;
        }
    }

    @Override
    public Boolean on(Bench bench) throws Mishap {
        int closeFrom = Math.max(0, script.size() - close);
        bench.restart();
        bench.checkRules();
        if (closeFrom == 0) examine(bench);
        for (int tick = 0; tick < script.size(); tick++) {
            if (tick == closeFrom && kind == Symptom.Kind.DESYNC) bench.startSyncTest();
            if (!bench.step(script.get(tick))) break;
            boolean isLasting = kind == Symptom.Kind.DRAW_THREW || kind == Symptom.Kind.NAN;
            if (tick >= closeFrom || (isLasting && tick % (3 * Observer.GAP) == 0)) examine(bench);
        }
        return true;
    }

    private void examine(Bench bench) throws Mishap {
        switch (kind) {
            case DRAW_THREW, DRAW_HANG, DRAW_EXIT -> {
                bench.draw(false);
                bench.draw(true);
            }
            case NAN -> bench.searchForNan();
            case UNSAVABLE -> bench.checkSaving();
            case BROKEN_RULE -> bench.look(0, 0, true);
            case STEP_THREW, HANG, EXIT, DESYNC, DRIFT -> {}
        }
    }
}

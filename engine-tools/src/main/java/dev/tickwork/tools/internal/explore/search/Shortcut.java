package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.bench.Bench;
import dev.tickwork.tools.internal.explore.bench.Crew;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.input.Move;
import dev.tickwork.tools.internal.explore.sight.Keys;
import dev.tickwork.tools.internal.explore.sight.Lens;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Returns a script without the stretches that end where they began: the waits and the detours. Cutting at random seldom
 * finds those in a game of turns, where any other cut changes all that follows. The last tick stays, and is not run.
 */
record Shortcut(List<Move[]> script, Map<String, Lens> lenses) implements Crew.Work<List<Move[]>> {
    @Override
    public List<Move[]> on(Bench bench) throws Mishap {
        long[] gists = new long[script.size()];
        Map<Long, Integer> lastVisit = new HashMap<>();
        bench.restart();
        for (int tick = 0; tick < gists.length; tick++) {
            if (tick > 0) bench.step(script.get(tick - 1));
            gists[tick] = bench.gist(lenses);
            // Whether the next tick has a press depends on what is held.
            for (Move move : script.get(Math.max(0, tick - 1))) {
                gists[tick] = Keys.mix(gists[tick], tick > 0 && move.present() ? move.actions() : -1);
            }
            lastVisit.put(gists[tick], tick);
        }
        List<Move[]> direct = new ArrayList<>();
        for (int tick = 0; tick < gists.length; tick++) {
            tick = lastVisit.getOrDefault(gists[tick], tick);
            direct.add(script.get(tick));
        }
        return direct;
    }
}

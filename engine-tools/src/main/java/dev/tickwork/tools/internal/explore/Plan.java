package dev.tickwork.tools.internal.explore;

import dev.tickwork.tools.internal.explore.bench.Subject;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to explore a game.
 *
 * @param ticks the budget in ticks, or {@link Long#MAX_VALUE}; likewise {@code nanos}
 * @param goal a scene at which to stop, or null
 * @param progress takes lines for whoever waits
 */
public record Plan(
        Subject subject,
        int players,
        long ticks,
        long nanos,
        int threads,
        Set<Switch> switches,
        @Nullable String goal,
        Consumer<String> progress) {

    public enum Switch {
        /** Stop at the first fault. */
        FIRST_FAULT,
        /** Take no notice of the game's measures of progress. */
        NO_HINTS,
        /** Play random input from the start, and go back to nothing. */
        BLIND
    }

    boolean has(Switch wanted) {
        return switches.contains(wanted);
    }
}

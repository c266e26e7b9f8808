package dev.tickwork.tools.internal.explore.sight;

import java.util.Map;

/**
 * What the search has learnt of one scene's fields, as a thread that looks at states needs it. It never changes.
 *
 * @param avatar the key of the x of the place that follows the input best, or 0 if none does
 */
public record Lens(Map<Long, Use> uses, int gaugeCount, long avatar) {
    public static final Lens BLANK = new Lens(Map.of(), 0, 0);

    public enum Role {
        /** It changes whatever the player does. */
        NOISE,
        /** It counts ticks, so what matters is whether it runs. */
        TIMER,
        PLAIN
    }

    /**
     * How to read one field.
     *
     * @param isFact whether it has few values and keeps each for a while, which makes it worth pairing with others
     * @param gauge its place among the numbers that each look keeps, or -1
     */
    public record Use(Role role, boolean isFact, int gauge) {
        static final Use UNKNOWN = new Use(Role.PLAIN, false, -1);
    }
}

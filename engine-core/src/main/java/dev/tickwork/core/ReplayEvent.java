package dev.tickwork.core;

/**
 * A request to this machine's time controls, sent with {@link View#send}. It is never part of the state. Core answers
 * the first four kinds and {@code engine-replay} the rest; a networked match ignores those that would change time.
 *
 * @param value the factor of {@link Kind#SPEED} or the tick of {@link Kind#SEEK}
 */
public record ReplayEvent(Kind kind, double value) {
    /** What is asked for. */
    public enum Kind {
        PAUSE,
        RESUME,
        STEP_FORWARD,
        /** From 1/8 to 16 times normal speed. */
        SPEED,
        STEP_BACK,
        SEEK,
        TAKE_OVER,
        START_CLIP,
        STOP_CLIP,
        QUICK_SAVE,
        QUICK_LOAD
    }

    /** Makes an event of a kind that needs no value. */
    public ReplayEvent(Kind kind) {
        this(kind, 0);
    }
}

package dev.tickwork.time;

/** A source of time that never runs backward. Clocks belong to the view: a game's state counts ticks instead. */
@FunctionalInterface
public interface Clock {
    /** Returns the time in nanoseconds. Only the difference between two readings has a meaning. */
    long nanos();

    /** Returns real time, as {@link System#nanoTime} tells it. */
    static Clock system() {
        return System::nanoTime;
    }
}

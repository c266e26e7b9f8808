package dev.tickwork.core.internal.desktop;

/**
 * Waits to the nearest millisecond on every system, without spinning. On Windows a park ends on the timer's next step,
 * and those are 15.6 ms apart. HotSpot makes them 1 ms only during a sleep that is not a multiple of 10 ms.
 */
@FunctionalInterface
interface Sleeper {
    Sleeper SYSTEM = Thread::sleep;

    void sleepMillis(long millis) throws InterruptedException;

    /** Waits for {@code nanos}, and at least a millisecond. An interrupt ends the wait and stays set. */
    default void pause(long nanos) {
        long millis = Math.max(1, Math.round(nanos / 1e6));
        try {
            if (millis % 10 == 0) {
                sleepMillis(1);
                millis--;
            }
            sleepMillis(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

package dev.tickwork.input;

/**
 * Gets each press before anything else does, as the widgets on a screen must. A press that it takes, and the release
 * that follows, never happened as far as the game and {@link Devices#isDown} can tell.
 */
public interface Interceptor {
    /** Stands in place of a pad's number for the keyboard and the mouse. */
    int NO_PAD = -1;

    /** Returns whether it would take a press of {@code control} now. It must change nothing. */
    boolean wants(int pad, Control control);

    /** Hears a press that it wanted, and later its release, at the moment when each is reported. */
    void take(int pad, Control control, boolean down);
}

package dev.tickwork.input;

/** Something a player can press: a {@link Key}, a {@link Mouse} button or a part of a {@link Pad}. */
public sealed interface Control permits Key, Mouse, Pad {
    /** Returns a name for settings files that no release will change, such as {@code key.left_shift}. */
    String id();

    /**
     * Returns a short English name to show to players, such as "Left Shift". No two controls share one. A key's is
     * that of a US keyboard, so prefer {@link Devices#nameOf}.
     */
    String displayName();

    /**
     * Returns the control with the given {@link #id}, ignoring letter case and surrounding blanks.
     *
     * @throws IllegalArgumentException if there is none
     */
    static Control parse(String id) {
        return Controls.parse(id);
    }
}

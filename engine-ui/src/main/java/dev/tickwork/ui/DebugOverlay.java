package dev.tickwork.ui;

import dev.tickwork.core.Drawing;

/**
 * The overlay on F3. {@code view.find(DebugOverlay.class)} gives it to a game, and the wiring gives it to a plug-in.
 *
 * <p>Only the engine implements this.
 */
public interface DebugOverlay {
    boolean isShown();

    void setShown(boolean shown);

    /**
     * The role of a part that has lines to show under the frame's figures:
     *
     * <pre>{@code
     * wiring.add((DebugOverlay.Section) lines -> lines.add("ping").append(pingMillis).append(" ms"));
     * }</pre>
     */
    @FunctionalInterface
    interface Section {
        /** Adds its lines. It is called in each frame in which the overlay shows a run that has started. */
        void describe(Lines lines);
    }

    /** Takes a section's lines, without garbage. */
    interface Lines {
        /** Starts a line with a label on the left, and returns the empty text on its right for the value. */
        Drawing.OfText add(CharSequence label);
    }
}

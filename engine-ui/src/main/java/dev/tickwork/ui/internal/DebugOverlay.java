package dev.tickwork.ui.internal;

import dev.tickwork.core.Drawing;

/**
 * The overlay on F3. A module reaches it once plugins have started:
 *
 * <pre>{@code
 * host.plugin(DebugOverlay.class).add(lines -> lines.add("ping").append(pingMillis).append(" ms"));
 * }</pre>
 */
public interface DebugOverlay {
    boolean isShown();

    void setShown(boolean shown);

    /** Adds a section under the frame's figures. It is called in each frame while the overlay shows, and never else. */
    void add(Section section);

    /** Some lines of the overlay. */
    interface Section {
        void describe(Lines lines);
    }

    /** Takes a section's lines, without garbage. */
    interface Lines {
        /** Starts a line with a label on the left, and returns the empty text on its right for the value. */
        Drawing.OfText add(CharSequence label);
    }
}

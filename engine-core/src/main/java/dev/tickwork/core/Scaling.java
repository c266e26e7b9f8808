package dev.tickwork.core;

/** How the game's picture is fitted to a window. It is centred in both modes, with black around it. */
public enum Scaling {
    /** As large as fits with its proportions kept. */
    LETTERBOX,
    /**
     * A constant whole number of screen pixels to a game pixel, with nearest sampling. The number is the largest that
     * fits when the window opens, the mode is chosen or fullscreen changes; resizing the window leaves it alone.
     */
    PIXEL
}

package dev.tickwork.core.spi;

/** The engine's side of drawing, which composes each frame on the {@link Display}. */
public interface Screen {
    /** Returns whether there is no window and there are no speakers. */
    boolean isHeadless();

    /** Draws the current tick on the display, if there is one, as for a screenshot. */
    void render();

    /** Points the camera at the current tick without a display. A game aims it while it draws, so this draws unseen. */
    void aimCamera();

    /** Draws a whole frame, overlays included, on a canvas that shows nothing, so that a test can work its screens. */
    default void renderUnseen() {}
}

package dev.tickwork.core.internal;

import dev.tickwork.core.Canvas;

/** A window, or a picture offscreen. */
public interface Display {
    /** Feeds the host's devices and applies its settings. Returns false once the player has closed the window. */
    boolean poll();

    /** Starts a frame of the host's view. */
    Canvas begin();

    /** Finishes the frame and returns how many draw calls it took. */
    int end();

    /** Shows the finished frame, waiting for the screen's refresh where the driver does that. */
    void present();

    /** Returns the frames a second worth drawing. The loop keeps to about this where vsync does not. */
    int refreshRate();
}

package dev.tickwork.core.internal;

import dev.tickwork.core.Canvas;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A window, or a picture offscreen. */
public interface Display {
    /**
     * Lets the system hand a window its events, for {@link #poll}. The system may block here.
     *
     * @param meanwhile what must go on if it does, on any one thread and never after this returns. It runs a frame and
     *     returns the nanoseconds until the next, or a negative number if the run is over.
     */
    default void pumpEvents(@Nullable LongSupplier meanwhile) {}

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

package dev.tickwork.core.spi;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.View;
import dev.tickwork.input.Devices;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A window, or a picture offscreen. Add it in {@link Extension#open}. A headless run draws on it only to {@link Screen#render}. */
public interface Display {
    /**
     * Lets the system hand a window its events, for {@link #poll}. The system may block here.
     *
     * @param meanwhile what must go on if it does, on any one thread and never after this returns. It runs a frame and
     *     returns the nanoseconds until the next, or a negative number if the run is over.
     */
    default void pumpEvents(@Nullable LongSupplier meanwhile) {}

    /** Feeds the {@link Devices} and applies the {@link Settings}. Returns false once the player has closed the window. */
    boolean poll();

    /** Starts a frame, on a canvas whose view is the wiring's {@link View}. */
    Canvas begin();

    /** Finishes the frame and returns how many draw calls it took. */
    int end();

    /** Shows the finished frame, waiting for the screen's refresh where the driver does that. */
    void present();

    /** Returns the frames a second worth drawing. The loop keeps to about this where vsync does not. */
    int refreshRate();

    /** Returns how many of the device's pixels a game pixel takes, for a tool that draws finer than the game. */
    default float pixelScale() {
        return 1;
    }
}

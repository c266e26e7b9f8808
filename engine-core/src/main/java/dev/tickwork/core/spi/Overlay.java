package dev.tickwork.core.spi;

import dev.tickwork.core.Canvas;

/** Draws with every frame, besides the game. */
@FunctionalInterface
public interface Overlay {
    /** Draws over the game and earlier overlays. The canvas is set to the screen. */
    void drawOverlay(Canvas canvas);

    /** Draws among the game's own layers, as particles do. The canvas is set to the world. */
    default void drawInWorld(Canvas canvas) {}

    /** Comes between a scene and each overlay scene above it, for whatever must stay under that one. */
    default void drawUnderScene(Canvas canvas) {}

    /** Hears that a scene's draw threw, and returns whether the frame should go on without it, as a debugger may want. */
    default boolean excuses(RuntimeException fault) {
        return false;
    }
}

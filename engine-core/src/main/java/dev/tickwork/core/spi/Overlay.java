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
}

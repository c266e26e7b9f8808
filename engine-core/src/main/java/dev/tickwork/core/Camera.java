package dev.tickwork.core;

import dev.tickwork.math.Position;

/**
 * Which part of the world this machine shows. Every frame starts with the world's origin at the top left and no zoom,
 * so aim it at the start of {@code draw}: {@code canvas.camera().follow(hero, 0.15f).within(0, 0, 960, 540)}.
 */
public interface Camera {
    /** Puts a point of the world in the middle of the screen. */
    Camera centerOn(float x, float y);

    /** Eases towards a position, blended between ticks. See {@link #follow(float, float, float)}. */
    Camera follow(Position target, float lagSeconds);

    /** Eases towards a point, about {@code lagSeconds} behind it. It jumps if the point is a screen or more away. */
    Camera follow(float targetX, float targetY, float lagSeconds);

    /** Magnifies about the middle of the screen: 2 shows half as much, twice as large. */
    Camera zoom(float zoom);

    float zoom();

    /** Moves just enough to show nothing outside a rectangle, or centres one that is too small. Call it last. */
    Camera within(float left, float top, float width, float height);

    /** Returns the world x at the screen's left edge, shake included. */
    float left();

    /** Returns the world y at the screen's top edge, shake included. */
    float top();

    /** Returns how much of the world shows across the screen. */
    float width();

    /** Returns how much of the world shows down the screen. */
    float height();

    /** Returns the world x under a screen x. Shake is left out, so that it does not move a player's aim. */
    float toWorldX(float screenX);

    /** Returns the world y under a screen y, without shake. */
    float toWorldY(float screenY);

    float toScreenX(float worldX);

    float toScreenY(float worldY);
}

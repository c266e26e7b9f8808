package dev.tickwork.math;

import org.joml.Vector2f;

/**
 * A point in the world, in pixels with y growing downward, that is drawn smoothly between ticks.
 *
 * <p>Only x and y are state. Where the point was last drawn is remembered outside the hash, and only while it is being
 * drawn, so a simulation with no window pays nothing for blending.
 */
public final class Position {
    private float x;
    private float y;

    // Written by Blend: the place on the last tick that was drawn, and the place to blend from.
    transient int drawnStamp = Blend.NEVER;
    transient float drawnX;
    transient float drawnY;
    transient float fromX;
    transient float fromY;

    // Also Blend's: how far from here it is drawn while a correction fades, and when it was last listed for one.
    transient int listedStamp;
    transient float errorX;
    transient float errorY;

    /** Makes a position at the origin. */
    public Position() {}

    public Position(float x, float y) {
        this.x = x;
        this.y = y;
    }

    public float x() {
        return x;
    }

    public float y() {
        return y;
    }

    /** Returns another position at the same place, as for a bullet that leaves a ship. */
    public Position copy() {
        return new Position(x, y);
    }

    /** Moves by (dx, dy), gliding on screen. */
    public void move(float dx, float dy) {
        x += dx;
        y += dy;
    }

    /** Moves to (x, y), gliding on screen. */
    public void moveTo(float x, float y) {
        this.x = x;
        this.y = y;
    }

    /** Jumps to (x, y): no frame shows it on the way there. */
    public void teleport(float x, float y) {
        moveTo(x, y);
        drawnStamp = Blend.NEVER;
    }

    public float distanceTo(Position other) {
        float dx = other.x - x;
        float dy = other.y - y;
        return (float) Math.sqrt(dx * dx + dy * dy);
    }

    /** Writes this point into {@code out} and returns it. */
    public Vector2f get(Vector2f out) {
        return out.set(x, y);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}

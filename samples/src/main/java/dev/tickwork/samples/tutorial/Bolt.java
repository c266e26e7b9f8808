package dev.tickwork.samples.tutorial;

import dev.tickwork.core.Canvas;
import dev.tickwork.math.Position;
import dev.tickwork.math.Trig;

/** A shot in flight. */
record Bolt(Position muzzle, Position at, float heading, int color) {
    private static final float SPEED = 9; // pixels a tick
    private static final float RANGE = 260;

    /** Flies on, and returns whether it is spent. */
    boolean fly() {
        at.move(SPEED * Trig.cos(heading), SPEED * Trig.sin(heading));
        return at.distanceTo(muzzle) > RANGE;
    }

    void draw(Canvas canvas) {
        canvas.rect(at, 18, 5).centered().rounded(2).rotation(heading).color(color);
        canvas.rect(at, 12, 2).centered().rounded(1).rotation(heading);
    }
}

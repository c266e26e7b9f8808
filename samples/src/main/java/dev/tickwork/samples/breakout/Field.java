package dev.tickwork.samples.breakout;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;

/** The playing field's edges in pixels, and the collision layers of what is in it. */
final class Field {
    static final float LEFT = 84;
    static final float RIGHT = 396;
    static final float TOP = 8;
    static final float BOTTOM = Breakout.HEIGHT;
    static final float MIDDLE = (LEFT + RIGHT) / 2;

    static final int SOLIDS = 1;
    static final int PADDLES = 2;
    static final int MOVERS = 4;

    private Field() {}

    /** Returns a world with walls on three sides. */
    static World walled() {
        World world = new World().reserve(256);
        world.add(Body.fixed(LEFT - 8, 0, 8, 2 * BOTTOM));
        world.add(Body.fixed(RIGHT, 0, 8, 2 * BOTTOM));
        world.add(Body.fixed(LEFT, 0, RIGHT - LEFT, TOP));
        return world;
    }
}

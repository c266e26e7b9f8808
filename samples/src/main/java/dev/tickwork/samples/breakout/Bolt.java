package dev.tickwork.samples.breakout;

import dev.tickwork.physics.Body;

/** A pooled laser shot. */
final class Bolt {
    private static final float SPEED = 380; // px/s

    final Body body = Body.dynamic(0, 0, 2, 8)
            .setLayer(Field.MOVERS)
            .setMask(Field.SOLIDS)
            .setVelocity(0, -SPEED)
            .setOwner(this);
}

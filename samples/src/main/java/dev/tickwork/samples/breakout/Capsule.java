package dev.tickwork.samples.breakout;

import dev.tickwork.physics.Body;

/** A pooled power-up on its way down. */
final class Capsule {
    static final float SPEED = 70; // px/s

    final Body body = Body.dynamic(0, 0, 18, 11)
            .setSensor(true)
            .setLayer(Field.MOVERS)
            .setMask(Field.PADDLES)
            .setVelocity(0, SPEED)
            .setOwner(this);
    Power power = Power.SPLIT;
}

package com.example.drop;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;

/** Drops a bouncing ball on a floor at y = 170, and prints where it comes to rest. */
public final class Drop {
    private Drop() {}

    public static void main(String[] args) {
        World world = new World().setGravity(0, 900);
        world.add(Body.fixed(0, 170, 320, 10));
        Body ball = world.add(Body.dynamic(150, 20, 8, 8).asCircle().setRestitution(0.6f));
        for (int tick = 0; tick < 600; tick++) world.step(1 / 60f);
        System.out.println("bottom=" + Math.round(ball.bottom()) + " resting=" + ball.isOnGround());
    }
}

package com.example.starter;

import dev.tickwork.math.Position;
import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;

/** Sleeps for a second, then drifts in a straight line and bounces off the edges. */
final class Ghost {
    final Position position;
    private float speedX;
    private float speedY;
    private int sleepTicks = 60;

    Ghost(float x, float y, Rng random) {
        position = new Position(x, y);
        // Trig gives the same bits on every JVM. Math.sin does not.
        float heading = random.nextFloat(0, Trig.TAU);
        speedX = Trig.cos(heading);
        speedY = Trig.sin(heading);
    }

    boolean isAwake() {
        return sleepTicks == 0;
    }

    void step() {
        if (!isAwake()) {
            sleepTicks--;
            return;
        }
        position.move(speedX, speedY);
        if (position.x() < 0 || position.x() > CoinDash.WIDTH) speedX = -speedX;
        if (position.y() < 0 || position.y() > CoinDash.HEIGHT) speedY = -speedY;
    }
}

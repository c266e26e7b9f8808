package dev.tickwork.samples.breakout;

import dev.tickwork.math.Maths;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Body;

/** A pooled ball. Headings are radians clockwise from straight up. */
final class Ball {
    static final int SIZE = 6;

    /** The flattest heading allowed: any flatter, and the ball would spend ages between the side walls. */
    static final float MAX_TILT = 1.15f;

    final Body body = Body.dynamic(0, 0, SIZE, SIZE)
            .setRestitution(1)
            .setLayer(Field.MOVERS)
            .setMask(Field.SOLIDS | Field.PADDLES)
            .setOwner(this);

    float heading() {
        return Trig.atan2(body.velocityX(), -body.velocityY());
    }

    void fly(float heading, float speed) {
        float across = Trig.sin(heading);
        float up = Trig.cos(heading);
        float least = Trig.cos(MAX_TILT);
        if (Math.abs(up) < least) up = Math.copySign(least, up);
        float scale = speed / Maths.length(across, up);
        body.setVelocity(across * scale, -up * scale);
    }
}

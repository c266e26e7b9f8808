package dev.tickwork.samples.tumble;

import dev.tickwork.math.Maths;
import dev.tickwork.rigid.RigidHit;
import dev.tickwork.rigid.RigidWorld;

/** The path of a throw that passes through a chosen point. */
final class Arc {
    private static final float FASTEST = 500; // px/s, for the flattest throw
    private static final float LONGEST = 2.1f; // seconds, for the highest lob
    private static final int SEGMENTS = 16;

    float startX;
    float startY;
    float velocityX;
    float velocityY;

    /** How long it takes to reach the point. */
    float seconds;

    /** Aims from one point through another. A loft of 0 is as flat as can be, and 1 is the highest lob. */
    void aim(float fromX, float fromY, float toX, float toY, float loft) {
        startX = fromX;
        startY = fromY;
        seconds = Maths.lerp(Maths.length(toX - fromX, toY - fromY) / FASTEST, LONGEST, loft);
        velocityX = (toX - fromX) / seconds;
        velocityY = (toY - fromY) / seconds - Site.GRAVITY * seconds / 2;
    }

    float x(float time) {
        return startX + velocityX * time;
    }

    float y(float time) {
        return startY + (velocityY + Site.GRAVITY * time / 2) * time;
    }

    /** Returns the time at which the path first meets a body, or {@link #seconds} if it meets none before the point. */
    float timeToHit(RigidWorld world) {
        float step = seconds / SEGMENTS;
        for (int i = 0; i < SEGMENTS; i++) {
            float x = x(i * step);
            float y = y(i * step);
            RigidHit hit = world.raycast(x, y, x((i + 1) * step) - x, y((i + 1) * step) - y, RigidWorld.ALL_LAYERS);
            if (hit != null) return (i + hit.fraction()) * step;
        }
        return seconds;
    }
}

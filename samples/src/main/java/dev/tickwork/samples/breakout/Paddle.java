package dev.tickwork.samples.breakout;

import dev.tickwork.core.Seat;
import dev.tickwork.math.Maths;
import dev.tickwork.physics.Body;
import dev.tickwork.samples.breakout.Breakout.Action;
import dev.tickwork.time.Timer;

/** One player's paddle. */
final class Paddle {
    static final float Y = 250;
    static final float SPEED = 5.5f; // px a tick

    /** Reaching full speed takes a few ticks, so that a tap of a key is a nudge. */
    private static final float ACCELERATION = 1.1f;

    private static final float WIDTH = 44;
    private static final float WIDE_WIDTH = 68;

    // Balls pass through and are sent back by the rules, so that a paddle can never squeeze one against a wall.
    final Body body = Body.kinematic(Field.MIDDLE - WIDTH / 2, Y, WIDTH, 8)
            .setLayer(Field.PADDLES)
            .setMask(Field.MOVERS)
            .setPassThrough(Field.MOVERS)
            .setOwner(this);
    final Timer reload = new Timer();
    long lastHit = Brick.LONG_AGO;
    private float speed;

    boolean isInPlay() {
        return body.world() != null;
    }

    boolean isWide() {
        return body.width() > WIDTH;
    }

    void steer(Seat seat, boolean wide) {
        float wanted = SPEED * seat.axis(Action.LEFT, Action.RIGHT);
        speed = wanted * speed < 0 || wanted == 0 ? 0 : Maths.approach(speed, wanted, ACCELERATION);
        // The pointer takes over whenever it moves, but not when a player's first frame says where it lies.
        float centre = seat.pointerMoved() && !seat.joined() ? seat.pointerX() : body.centerX() + speed;
        float width = wide ? WIDE_WIDTH : WIDTH;
        body.setSize(width, body.height());
        body.moveTo(Maths.clamp(centre - width / 2, Field.LEFT, Field.RIGHT - width), Y);
    }

    /** Returns the heading that a ball leaves on: the nearer the edge it lands, the flatter. */
    float bounceHeading(Ball ball) {
        return Ball.MAX_TILT * Maths.clamp((ball.body.centerX() - body.centerX()) / reach(), -1, 1);
    }

    /** Returns how far from the paddle's middle a ball's middle can be and still touch it. */
    float reach() {
        return (body.width() + Ball.SIZE) / 2;
    }
}

package dev.tickwork.samples.breakout;

import dev.tickwork.core.Pilot;
import dev.tickwork.math.Maths;
import dev.tickwork.math.Trig;
import dev.tickwork.physics.Body;
import dev.tickwork.samples.breakout.Breakout.Action;
import org.jspecify.annotations.Nullable;

/** Plays with a stick: meets the ball that will land first, aims it at a brick, and fetches capsules in between. */
final class Autopilot {
    private static final float PADDLE_SPEED = Paddle.SPEED * 60; // px/s

    /** Slack for the paddle's acceleration and for bounces off bricks that the forecast ignores. */
    private static final float SPARE_SECONDS = 0.25f;

    /** How much of the paddle it dares to aim with. */
    private static final float DARING = 0.7f;

    private Autopilot() {}

    static void play(Level level, Pilot pilot) {
        Paddle paddle = level.paddles.get(pilot.seat());
        if (level.phase == Level.Phase.SERVING) {
            pilot.tapEvery(50, Action.FIRE);
        } else if (level.powerUps.isOn(Power.LASER)) {
            pilot.hold(Action.FIRE);
        }
        float gap = goal(level, paddle, pilot) - paddle.body.centerX();
        if (Math.abs(gap) > 1) pilot.axis(Action.LEFT, Action.RIGHT, gap / (2 * Paddle.SPEED));
    }

    private static float goal(Level level, Paddle paddle, Pilot pilot) {
        Body ball = firstToLand(level);
        if (ball == null) return Field.MIDDLE + (pilot.seat() + 1) / 2 * (pilot.seat() % 2 == 0 ? -60 : 60);
        float landing = landingX(ball);
        float brickX = landing;
        float brickY = 0;
        // The lowest brick is the easiest to reach. Changing the choice now and then finds a way round steel.
        int skip = (int) (pilot.tick() / 300 + pilot.seat()) % Math.max(1, Math.min(8, level.bricks.targets));
        for (int i = level.bricks.all.size() - 1; i >= 0 && skip >= 0; i--) {
            Brick brick = level.bricks.all.get(i);
            if (brick.isTarget()) {
                brickX = brick.body.centerX();
                brickY = brick.body.bottom();
                skip--;
            }
        }
        float spare = secondsToLand(ball) - SPARE_SECONDS;
        for (int i = 0; i < level.powerUps.capsules.size(); i++) {
            Body capsule = level.powerUps.capsules.get(i).body;
            float wait = (Paddle.Y - capsule.bottom()) / Capsule.SPEED;
            if (wait > -0.1f && wait + Math.abs(capsule.centerX() - landing) / PADDLE_SPEED < spare) {
                return capsule.centerX();
            }
        }
        if (level.powerUps.isOn(Power.LASER) && Math.abs(brickX - landing) / PADDLE_SPEED < spare) {
            return brickX + paddle.body.width() / 2 - 4;
        }
        float heading = Trig.atan2(brickX - landing, Paddle.Y - brickY);
        return landing - paddle.reach() * Maths.clamp(heading / Ball.MAX_TILT, -DARING, DARING);
    }

    private static @Nullable Body firstToLand(Level level) {
        Body first = null;
        for (int i = 0; i < level.balls.size(); i++) {
            Body ball = level.balls.get(i).body;
            if (ball.y() < Paddle.Y + Ball.SIZE && (first == null || secondsToLand(ball) < secondsToLand(first))) {
                first = ball;
            }
        }
        return first;
    }

    /** A rising ball is taken to turn round where it is, which is the soonest that it can. */
    private static float secondsToLand(Body ball) {
        return Math.max(0, Paddle.Y - ball.bottom()) / Math.max(1, Math.abs(ball.velocityY()));
    }

    private static float landingX(Body ball) {
        float left = Field.LEFT + Ball.SIZE / 2f;
        float span = Field.RIGHT - Field.LEFT - Ball.SIZE;
        // Bounces off the side walls fold a straight path back into the field.
        float straight = Math.abs(ball.centerX() - left + ball.velocityX() * secondsToLand(ball)) % (2 * span);
        return left + (straight > span ? 2 * span - straight : straight);
    }
}

package dev.tickwork.samples.breakout;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.CollisionEvent;
import dev.tickwork.core.DeathEvent;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Seat;
import dev.tickwork.core.Tick;
import dev.tickwork.memory.Pool;
import dev.tickwork.physics.Contact;
import dev.tickwork.physics.PhysicsCorrection;
import dev.tickwork.physics.World;
import dev.tickwork.samples.breakout.Breakout.Action;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** One level's rules. Its fields are all the state there is: replays, saves and rollback need nothing more. */
final class Level implements Scene {
    private static final float FIRST_SPEED = 200; // px/s
    private static final float SPEED_PER_LEVEL = 15;
    private static final float SPEED_PER_RETURN = 4;
    private static final float TOP_SPEED = 310;
    private static final float SLOWED = 0.65f;
    private static final float SERVE_TILT = 0.35f; // radians
    private static final float SPLIT_TILT = 0.5f;
    private static final int RELOAD_TICKS = 16;
    private static final int INTERLUDE_TICKS = 100;
    private static final int CAPSULE_POINTS = 100;

    /** With this few bricks left, lasers start to fall, so that nobody chases the last one for a minute. */
    private static final int STRAGGLERS = 5;

    /** Players' replays of this game predate every correction. A new game needs no such list. */
    private static final Set<PhysicsCorrection> LEFT_OUT = EnumSet.allOf(PhysicsCorrection.class);

    enum Phase {
        SERVING,
        PLAYING,
        LOST_BALL,
        CLEARED
    }

    final int number;
    final Score score;
    final World world = Field.walled();
    final List<Paddle> paddles = new ArrayList<>();
    final Pool<Ball> balls = Pool.of(24, Ball.class);
    final Pool<Bolt> bolts = Pool.of(24, Bolt.class);
    final PowerUps powerUps = new PowerUps(world);
    final Bricks bricks;
    Phase phase = Phase.SERVING;
    int phaseAge;
    private float speed;

    Level(int number, Score score) {
        this.number = number;
        this.score = score;
        bricks = new Bricks(number, world, score, powerUps);
    }

    @Override
    public String name() {
        return "Level" + number;
    }

    @Override
    public void enter(Tick tick) {
        tick.music(Sounds.PLAY);
        for (int seat = 0; seat < tick.seats(); seat++) paddles.add(new Paddle());
    }

    @Override
    public void step(Tick tick) {
        phaseAge++;
        for (int seat = 0; seat < paddles.size(); seat++) control(paddles.get(seat), tick.seat(seat), tick);
        if (phase == Phase.PLAYING) {
            play(tick);
        } else if (phase != Phase.SERVING && phaseAge == INTERLUDE_TICKS) {
            carryOn(tick);
        }
    }

    private void control(Paddle paddle, Seat seat, Tick tick) {
        if (!seat.isPresent()) {
            world.remove(paddle.body);
            return;
        }
        if (!paddle.isInPlay()) world.add(paddle.body);
        paddle.steer(seat, powerUps.isOn(Power.WIDE));
        paddle.reload.tick();
        if (phase == Phase.SERVING && seat.pressed(Action.FIRE)) {
            serve(paddle, tick);
        } else if (powerUps.isOn(Power.LASER) && seat.isDown(Action.FIRE) && !paddle.reload.isRunning()) {
            paddle.reload.start(RELOAD_TICKS);
            shoot(paddle.body.x() + 3);
            shoot(paddle.body.right() - 5);
            tick.play(Sounds.LASER).at(paddle.body.centerX(), Paddle.Y);
        }
    }

    private void serve(Paddle paddle, Tick tick) {
        begin(Phase.PLAYING);
        speed = FIRST_SPEED + SPEED_PER_LEVEL * (number - 1);
        float tilt = tick.random().nextFloat(-SERVE_TILT, SERVE_TILT);
        addBall(paddle.body.centerX() - Ball.SIZE / 2f, Paddle.Y - Ball.SIZE, tilt);
        tick.play(Sounds.LAUNCH);
    }

    private void addBall(float x, float y, float heading) {
        Ball ball = balls.tryAcquire();
        if (ball == null) return;
        world.add(ball.body.teleport(x, y));
        ball.fly(heading, speed);
    }

    private void shoot(float x) {
        Bolt bolt = bolts.tryAcquire();
        if (bolt != null) world.add(bolt.body.teleport(x, Paddle.Y - 8));
    }

    private void play(Tick tick) {
        if (bricks.targets == 0 || balls.size() == 0) {
            endRally(tick);
            return;
        }
        for (int i = balls.size() - 1; i >= 0; i--) {
            Ball ball = balls.get(i);
            ball.fly(ball.heading(), powerUps.isOn(Power.SLOW) ? SLOWED * speed : speed);
            if (ball.body.y() > Field.BOTTOM) remove(ball);
        }
        powerUps.step();
        if (bricks.targets <= STRAGGLERS && tick.every(Power.LASER.ticks)) {
            powerUps.drop(Power.LASER, tick.random().nextFloat(Field.LEFT + 20, Field.RIGHT - 20), Field.TOP);
        }
        world.step(tick.seconds(), LEFT_OUT);
        for (Contact hit = world.firstContact(); hit != null; hit = hit.next()) {
            if (hit.phase() == Contact.Phase.END) continue;
            Object other = Objects.requireNonNullElse(hit.otherOwner(), hit.other());
            tick.events().collision(Objects.requireNonNull(hit.body().owner()), other, hit.normalX(), hit.normalY());
        }
    }

    @Override
    public void onEvent(Object event, Tick tick) {
        if (event instanceof CollisionEvent hit) {
            collide(hit.subject(), hit.other(), tick);
        } else if (event instanceof DeathEvent death && death.subject() instanceof Brick brick) {
            bricks.smash(brick, tick);
        }
    }

    private void collide(Object mover, Object other, Tick tick) {
        if (other instanceof Brick brick) bricks.hit(brick, tick);
        if (mover instanceof Ball ball) {
            bounce(ball, other, tick);
        } else if (mover instanceof Bolt bolt && bolts.isLive(bolt)) {
            remove(bolt);
        } else if (mover instanceof Capsule capsule && powerUps.capsules.isLive(capsule)) {
            collect(capsule, tick);
        }
    }

    private void bounce(Ball ball, Object other, Tick tick) {
        if (other instanceof Paddle paddle) {
            if (ball.body.velocityY() < 0) return;
            speed = Math.min(TOP_SPEED, speed + SPEED_PER_RETURN);
            ball.fly(paddle.bounceHeading(ball), speed);
            paddle.lastHit = tick.number();
            bricks.combo = 0;
            tick.play(Art.SPARKS).at(ball.body.centerX(), Paddle.Y);
            tick.play(Sounds.PADDLE).at(ball.body.x(), Paddle.Y);
        } else if (other instanceof Brick brick) {
            // Steel never goes away, so a perfect bounce could repeat for ever.
            if (brick.kind == Brick.Kind.STEEL)
                ball.fly(ball.heading() + tick.random().nextFloat(-0.1f, 0.1f), speed);
        } else {
            tick.play(Sounds.WALL).at(ball.body.x(), ball.body.y());
        }
    }

    private void collect(Capsule capsule, Tick tick) {
        powerUps.collect(capsule);
        score.points += CAPSULE_POINTS;
        tick.play(Sounds.POWER);
        tick.play(Art.SPARKS)
                .at(capsule.body.centerX(), Paddle.Y)
                .color(Art.GOLD)
                .strength(2);
        if (capsule.power == Power.LIFE) score.lives = Math.min(Score.MAX_LIVES, score.lives + 1);
        if (capsule.power == Power.SPLIT) {
            for (int i = balls.size() - 1; i >= 0; i--) {
                Ball ball = balls.get(i);
                addBall(ball.body.x(), ball.body.y(), ball.heading() - SPLIT_TILT);
                addBall(ball.body.x(), ball.body.y(), ball.heading() + SPLIT_TILT);
            }
        }
    }

    private void endRally(Tick tick) {
        while (balls.size() > 0) remove(balls.get(0));
        while (bolts.size() > 0) remove(bolts.get(0));
        powerUps.clear();
        bricks.combo = 0;
        if (bricks.targets == 0) {
            begin(Phase.CLEARED);
            tick.music(null);
            tick.play(Sounds.CLEAR);
        } else {
            begin(Phase.LOST_BALL);
            score.lives--;
            tick.play(Sounds.LOSE);
            tick.shake(5);
        }
    }

    private void carryOn(Tick tick) {
        if (bricks.targets == 0) {
            tick.goTo(number < Layouts.NAMES.size() ? new Level(number + 1, score) : new Ending(true, score));
        } else if (score.lives == 0) {
            tick.goTo(new Ending(false, score));
        } else {
            begin(Phase.SERVING);
        }
    }

    private void begin(Phase next) {
        phase = next;
        phaseAge = 0;
    }

    private void remove(Ball ball) {
        world.remove(ball.body);
        balls.release(ball);
    }

    private void remove(Bolt bolt) {
        world.remove(bolt.body);
        bolts.release(bolt);
    }

    @Override
    public void autopilot(Pilot pilot) {
        Autopilot.play(this, pilot);
    }

    @Override
    public void draw(Canvas canvas) {
        FieldView.draw(this, canvas);
        Hud.draw(this, canvas.screen());
    }
}

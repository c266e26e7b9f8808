package dev.tickwork.physics;

import static dev.tickwork.physics.Scenes.DT;
import static dev.tickwork.physics.Scenes.run;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class JamTest {
    /** Balls above a box, about to be poured in. */
    static final class Pit {
        final World world = new World().setGravity(0, 900);
        final Body floor;
        final List<Body> balls = new ArrayList<>();

        Pit(int count, int width, float restitution, float friction, boolean mixed) {
            floor = world.add(Body.fixed(-10, 0, width + 20, 10));
            world.add(Body.fixed(-10, -9000, 10, 10_000));
            world.add(Body.fixed(width, -9000, 10, 10_000));
            Random random = new Random(2);
            int columns = width / 11;
            for (int i = 0; i < count; i++) {
                int row = i / columns;
                float size = mixed ? 4 + i % 5 : 8;
                Body ball = Body.dynamic(i % columns * 11 + random.nextFloat() * 2.9f, -11 * (1 + row), size, size);
                if (!mixed || i % 3 > 0) ball.asCircle();
                balls.add(world.add(
                        ball.setRestitution(restitution).setFriction(friction).setMass(size * size / 64)));
            }
        }

        Pit() {
            this(150, 100, 0, 0, false);
        }

        /** Runs until every ball sleeps, which is what makes a pit as cheap as a stack of boxes. */
        Pit settle() {
            for (int tick = 0; tick < 900 && !balls.stream().allMatch(ball -> ball.settled); tick++) world.step(DT);
            assertThat(balls).allMatch(ball -> ball.settled && ball.speed() == 0, "rests");
            assertThat(balls).allMatch(ball -> world.sweep(ball, 0, 0.5f) != null, "is held up");
            assertThat(balls).allMatch(ball -> world.fits(ball, ball.x(), ball.y()), "is inside nothing");
            return this;
        }
    }

    @Test
    void pouredBallsComeToRest() {
        new Pit(300, 200, 0, 0, false).settle();
        new Pit(1000, 200, 0, 0, false).settle();
        new Pit(5, 22, 0, 0, false).settle();
        new Pit(200, 24, 0, 0, false).settle();
        new Pit(100, 100, 0, 0.5f, false).settle();
        new Pit(150, 100, 0.9f, 0, false).settle();
        new Pit(150, 100, 0.3f, 0.3f, true).settle();
    }

    private static World fewThrownBalls(int seed) {
        World world = new World().setGravity(0, 900);
        world.add(Body.fixed(-10, 0, 140, 10));
        world.add(Body.fixed(-10, -900, 10, 900));
        world.add(Body.fixed(120, -900, 10, 900));
        Random random = new Random(seed);
        for (int i = 0; i < 3 + seed % 12; i++) {
            int row = i / 10;
            float x = i % 10 * 11 + random.nextFloat() * 2.9f;
            Body ball = Body.dynamic(x, -11 * (1 + row) - random.nextFloat() * 2, 8, 8);
            ball.asCircle().setRestitution(random.nextInt(2) * 0.4f);
            world.add(ball.setVelocity(random.nextInt(200) - 100, 0));
        }
        return world;
    }

    @Test
    void tinyPassingSpeedsStartNoJam() {
        States states = new States(StateTypes.of(Pit.class));
        for (int seed : new int[] {11, 34, 53}) {
            World corrected = fewThrownBalls(seed);
            World released = fewThrownBalls(seed);
            for (int tick = 0; tick < 900; tick++) {
                corrected.step(DT);
                released.step(DT, Set.of(PhysicsCorrection.JAMS));
            }
            assertThat(corrected.correctionsMet()).as("seed %d", seed).isEmpty();
            assertThat(states.hash(corrected)).isEqualTo(states.hash(released));
        }
    }

    @Test
    void jammedHeapFallsWhenItsFloorGoes() {
        Pit pit = new Pit().settle();
        List<Float> before = pit.balls.stream().map(Body::y).toList();
        pit.floor.teleport(-10, 300);
        run(pit.world, 20);
        for (int i = 0; i < before.size(); i++)
            assertThat(pit.balls.get(i).y() - before.get(i)).isGreaterThan(35);
        pit.settle();
    }

    @Test
    void jammedHeapClosesOverBallsThatAreTakenOut() {
        Pit pit = new Pit().settle();
        for (int i = 0; i < 30; i++) {
            Body ball = pit.balls.remove(i);
            if (i % 2 == 0) pit.world.remove(ball);
            else ball.teleport(500, 0);
            run(pit.world, i % 3);
        }
        pit.world.step(DT);
        pit.settle();
    }

    @Test
    void jammedBallCanBeThrownAndKnocked() {
        Pit pit = new Pit().settle();
        Body top = pit.balls.stream().min((a, b) -> Float.compare(a.y(), b.y())).orElseThrow();
        float from = top.y();
        top.setVelocityY(-300);
        run(pit.world, 20);
        assertThat(from - top.y()).isBetween(49.9f, 50.1f);
        pit.settle();

        List<Float> before = pit.balls.stream().map(Body::x).toList();
        pit.world.add(Body.dynamic(10, from - 30, 16, 16).asCircle().setMass(20).setVelocity(600, 600));
        run(pit.world, 30);
        assertThat(pit.balls).anyMatch(ball -> Math.abs(ball.x() - before.get(pit.balls.indexOf(ball))) > 4);
    }

    @Test
    void ballThatKeepsLandingOnAHeapWakesOnlyItsTop() {
        Pit pit = new Pit().settle();
        Body pest = pit.world.add(Body.dynamic(50, -300, 4, 4).setMass(0.001f));
        run(pit.world, 90);
        for (int tick = 0; tick < 30; tick++) {
            pest.setFriction(tick);
            pit.world.step(DT);
            assertThat(pit.balls.stream().filter(ball -> !ProxySync.proxyOf(ball).skipped))
                    .hasSizeLessThan(10);
        }
    }

    @Test
    void pitSettlesAlikeAfterRollbacksLoadsAndDetection() {
        States states = new States(StateTypes.of(Pit.class));
        Snapshot snapshot = new Snapshot();
        Pit straight = new Pit(60, 60, 0, 0, false);
        Pit troubled = new Pit(60, 60, 0, 0, false);
        for (int tick = 0; tick < 120; tick++) {
            straight.world.step(DT);
            states.save(troubled, snapshot);
            run(troubled.world, 2);
            states.restore(snapshot);
            if (tick % 5 == 0) troubled = states.fromBytes(states.toBytes(troubled), Pit.class);
            troubled.world.detect(DT);
            troubled.world.resolve();
            assertThat(states.hash(troubled)).as("tick %d", tick).isEqualTo(states.hash(straight));
        }
        assertThat(straight.balls).anyMatch(ball -> ball.jammed);
    }

    @Test
    void settlingMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        States states = new States(StateTypes.of(Pit.class));
        Snapshot snapshot = new Snapshot();
        Pit pit = new Pit(60, 60, 0, 0, false);
        states.save(pit, snapshot);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 12 && least > 0; round++) {
            states.restore(snapshot);
            long before = threads.getCurrentThreadAllocatedBytes();
            run(pit.world, 120);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}

package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scenes that a rigid-body engine is judged by, at the default settings, in units of one box's side. */
class QualityTest {
    private static void assertTopHolds(RigidWorld world, int steps, float drift, float sink) {
        RigidBody top = last(world);
        float x = top.x();
        float y = top.y();
        run(world.setSleeping(false), steps);
        assertThat(Math.abs(top.x() - x)).as("drift").isLessThan(drift);
        assertThat(Math.abs(top.y() - y)).as("sink").isLessThan(sink);
    }

    @Test
    void aStackOfTwentyStandsForHalfAMinute() {
        assertTopHolds(stack(20), 1800, 0.02f, 0.14f);
    }

    @Test
    void thePyramidStandsForTenSeconds() {
        assertTopHolds(pyramid(40), 600, 0.01f, 0.12f);
    }

    @Test
    void aBoxRestsOnOneOfAHundredthItsMass() {
        RigidWorld world = floored();
        world.add(RigidBody.dynamic(0, -0.5f, BOX));
        world.add(RigidBody.dynamic(0, -1.5f, BOX).setDensity(100));
        assertTopHolds(world, 600, 0.05f, 0.05f);
    }

    /** 56.25 is a platformer's 900 px/s² on boxes of 16 px. */
    @ParameterizedTest
    @ValueSource(floats = {10, 20, 56.25f})
    void aSwingingChainWithAHeavyEndNeverStretchesByFivePercent(float gravity) {
        RigidWorld world = chain(30, 100).setGravity(0, gravity);
        float lowest = 0;
        for (int step = 0; step < 600; step++) {
            world.step(STEP);
            float stretch = 0;
            for (int i = 0; i < 30; i++) stretch += world.joint(i).length();
            assertThat(stretch).isLessThan(0.05f * 30);
            lowest = Math.max(lowest, last(world).y());
        }
        assertThat(lowest).isGreaterThan(28);
    }

    @ParameterizedTest
    @ValueSource(floats = {100, 5000})
    void nothingPassesAThinWall(float speed) {
        Rng random = new Rng(1);
        for (int shot = 0; shot < 120; shot++) {
            RigidWorld world = new RigidWorld();
            Shape wall = shot % 2 == 0 ? Shape.box(0.1f, 1e4f) : Shape.chain(0, -5000, 0, 5000);
            world.add(shot % 3 == 0 ? RigidBody.kinematic(0, 0, wall).setVelocity(-3, 0) : RigidBody.fixed(0, 0, wall));
            RigidBody bullet = world.add(RigidBody.dynamic(random.nextFloat(-9, -3), 0, randomShape(random)));
            bullet.setVelocity(speed, random.nextFloat(-0.2f, 0.2f) * speed)
                    .setAngularVelocity(random.nextFloat(-30, 30));
            bullet.setRestitution(shot % 5 / 5f);
            run(world, 30);
            assertThat(bullet.centerX())
                    .as("shot " + shot)
                    .isLessThan(world.body(0).x());
        }
    }

    @Test
    void heavyBodiesDoNotHammerLightOnesThroughAChain() {
        for (int seed = 0; seed < 40; seed++) {
            Rng random = new Rng(seed);
            RigidWorld world = empty();
            world.add(RigidBody.fixed(0, 0, Shape.chain(-5, -10, -5, 0, 5, 0, 5, -10, -5, -10)));
            for (int i = 0; i < 16; i++) {
                RigidBody body = world.add(RigidBody.dynamic(-3 + 2 * (i % 4), -2 - 2 * (i / 4), randomShape(random)));
                body.setDensity(i % 5 == 0 ? 20 : 1).setRestitution(0.5f);
                body.setVelocity(random.nextFloat(-200, 200), random.nextFloat(-200, 200));
            }
            run(world, 120);
            assertThat(world.bodiesInBox(-4.9f, -9.9f, 9.8f, 9.8f, -1, new ArrayList<>()))
                    .as("seed " + seed)
                    .hasSize(16);
        }
    }

    @Test
    void bulletsThatMeetHeadOnNeverMiss() {
        for (int shot = 0; shot < 40; shot++) {
            RigidWorld world = new RigidWorld();
            Shape shape = shot < 20 ? Shape.circle(0.05f) : Shape.box(0.1f, 0.1f);
            RigidBody left =
                    world.add(RigidBody.dynamic(-10 - shot * 0.173f, 0, shape).setVelocity(100, 0));
            RigidBody right = world.add(RigidBody.dynamic(10, 0, shape).setVelocity(-100, 0));
            boolean met = false;
            for (int step = 0; step < 30; step++) {
                world.step(STEP);
                met |= left.contactWith(right) != null;
            }
            assertThat(met).isTrue();
            assertThat(left.x()).isLessThan(right.x());
        }
    }

    @Test
    void aFastPaddleStrikesABallThatSleeps() {
        RigidWorld world = new RigidWorld();
        RigidBody ball = world.add(RigidBody.dynamic(10, 0, Shape.circle(0.1f)));
        RigidBody paddle = world.add(RigidBody.kinematic(0, 0, Shape.box(0.1f, 2)));
        run(world, 60);
        assertThat(ball.isAwake()).isFalse();
        paddle.setVelocity(190, 0);
        run(world, 10);
        assertThat(ball.x()).isGreaterThan(paddle.x());
    }

    @Test
    void nothingEscapesTheTumbler() {
        RigidWorld world = tumbler(2000);
        run(world, 300);
        RigidBody drum = world.body(0);
        float cos = Trig.cos(drum.angle());
        float sin = Trig.sin(drum.angle());
        for (int i = 1; i < world.bodyCount(); i++) {
            RigidBody body = world.body(i);
            float furthest =
                    Math.max(Math.abs(body.x() * cos + body.y() * sin), Math.abs(body.y() * cos - body.x() * sin));
            assertThat(furthest).isLessThan(drumSize(2000));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bodies", "shapes", "chain"})
    void nothingCatchesOnASeam(String floor) {
        for (Shape shape : List.of(BOX, BALL, Shape.capsule(0.6f, 1), Shape.capsule(2, 1), Shape.box(3, 1))) {
            for (float speed : new float[] {0.7f, -3.1f, 11, -47}) {
                for (float drop : new float[] {0, 2}) {
                    RigidWorld world = tiled(floor);
                    RigidBody slider = world.add(
                            RigidBody.dynamic(0.3f, -0.5f - drop, shape).setFriction(0));
                    slider.setFixedRotation(shape != BOX).setVelocity(speed, 0);
                    for (int step = 0; step < 110; step++) {
                        world.step(STEP);
                        assertThat(slider.velocityX()).isCloseTo(speed, withinPercentage(1));
                        if (drop == 0) assertThat(slider.y()).isCloseTo(-0.5f, within(0.005f));
                    }
                }
            }
        }
    }

    private static RigidWorld tiled(String floor) {
        RigidWorld world = empty();
        float[] points = new float[400];
        Shape[] tiles = new Shape[200];
        for (int i = 0; i < 200; i++) {
            points[2 * i] = i - 100;
            tiles[i] = BOX.at(i - 100, 0.5f);
            if (floor.equals("bodies")) world.add(RigidBody.fixed(i - 100, 0.5f, BOX));
        }
        if (!floor.equals("bodies"))
            world.add(RigidBody.fixed(0, 0, floor.equals("chain") ? Shape.chain(points) : Shape.of(tiles)));
        return world;
    }

    @Test
    void twoBodiesSpawnedInsideEachOtherPartAtThreeSizesASecondAndStop() {
        RigidWorld world = new RigidWorld();
        RigidBody left = world.add(RigidBody.dynamic(0, 0, BOX));
        RigidBody right = world.add(RigidBody.dynamic(0.05f, 0, BOX));
        for (int step = 1; step <= 60; step++) {
            world.step(STEP);
            assertThat(right.x() - left.x()).isLessThan(0.051f + 3 * step * STEP);
        }
        assertThat(right.x() - left.x()).isGreaterThan(0.99f);
        assertThat(right.speed()).as("the push leaves little speed").isLessThan(0.3f);
    }

    @Test
    void bodiesSpawnedInsideEachOtherPartAtABoundedSpeed() {
        RigidWorld world = new RigidWorld();
        Rng random = new Rng(2);
        for (int i = 0; i < 25; i++) {
            world.add(RigidBody.dynamic(
                    random.nextFloat(-0.3f, 0.3f), random.nextFloat(-0.3f, 0.3f), i % 2 == 0 ? BOX : BALL));
        }
        for (int step = 0; step < 600; step++) {
            world.step(STEP);
            for (int i = 0; i < 25; i++) assertThat(world.body(i).speed()).isLessThan(10);
        }
        for (int i = 0; i < 25; i++) {
            RigidBody body = world.body(i);
            assertThat(world.bodiesInCircle(body.x(), body.y(), 0.45f, RigidWorld.ALL_LAYERS, new ArrayList<>()))
                    .containsExactly(body);
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {1 / 16f, 16, 512})
    void aWorldBehavesAlikeAtAnyScale(float scale) {
        RigidBody small = dropped(1);
        RigidBody large = dropped(scale);
        assertThat(large.x() / scale).isCloseTo(small.x(), within(0.01f));
        assertThat(large.angle()).isCloseTo(small.angle(), within(0.01f));
        assertThat(large.isAwake()).isFalse();
    }

    private static RigidBody dropped(float scale) {
        RigidWorld world = new RigidWorld().setGravity(0, 10 * scale);
        world.add(RigidBody.fixed(0, scale, Shape.box(40 * scale, 2 * scale)));
        RigidBody box = world.add(RigidBody.dynamic(0, -3 * scale, Shape.box(scale, scale))
                .setAngle(0.5f)
                .setRestitution(0.3f));
        run(world, 400);
        return box;
    }

    /** In each of these heaps, a body or two would rock or tremble for good if it were left to. */
    @ParameterizedTest
    @ValueSource(ints = {13, 17, 26, 40})
    void aDeepHeapSleepsUnderAPlatformersGravity(int seed) {
        Rng random = new Rng(seed);
        RigidWorld world = new RigidWorld().setGravity(0, 56.25f);
        world.add(RigidBody.fixed(0, 0, Shape.chain(-5, -60, -5, 0, 5, 0, 5, -60)));
        for (int i = 0; i < 150; i++) {
            float x = -4 + 1.6f * (i % 6) + random.nextFloat(-0.1f, 0.1f);
            world.add(RigidBody.dynamic(x, -1 - 1.6f * (i / 6), randomShape(random)));
        }
        run(world, 900);
        for (int i = 0; i < world.bodyCount(); i++)
            assertThat(world.body(i).isAwake()).isFalse();
    }

    @Test
    void tenCratesStandAndSleepUnderAPlatformersGravity() {
        RigidWorld world = new RigidWorld().setGravity(0, 900);
        world.add(RigidBody.fixed(0, 8, Shape.box(320, 16)));
        for (int i = 0; i < 10; i++) world.add(RigidBody.dynamic(i % 2 * 0.3f, -8 - 16 * i, Shape.box(16, 16)));
        run(world, 600);
        assertThat(last(world).y()).isCloseTo(-152, within(2f));
        assertThat(last(world).isAwake()).isFalse();
    }
}

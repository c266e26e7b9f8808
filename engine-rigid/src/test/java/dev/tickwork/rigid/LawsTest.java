package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the engine to the formulas of mechanics. */
class LawsTest {
    @Test
    void collisionsAndJointsKeepMomentum() {
        for (int seed = 0; seed < 20; seed++) {
            Rng random = new Rng(seed);
            RigidWorld world = new RigidWorld().setSleeping(false);
            for (int i = 0; i < 16; i++) {
                float x = 2 * (i % 4) - 3;
                float y = 2 * (i / 4) - 3;
                RigidBody body =
                        world.add(RigidBody.dynamic(x, y, randomShape(random)).setDensity(random.nextFloat(0.5f, 5)));
                body.setVelocity(1 - x, -y)
                        .setAngularVelocity(random.nextFloat(-3, 3))
                        .setRestitution(random.nextFloat());
                if (i % 4 == 1) world.add(Joint.hinge(world.body(i - 1), body, x - 1, y));
            }
            double[] before = momentum(world);
            double energy = energy(world);
            run(world, 120);
            double[] after = momentum(world);
            assertThat(energy(world)).as("they collided").isLessThan(0.95 * energy);
            assertThat(after[0]).isCloseTo(before[0], within(0.01));
            assertThat(after[1]).isCloseTo(before[1], within(0.01));
            assertThat(after[2]).as("angular").isCloseTo(before[2], within(0.01 * energy));
        }
    }

    private static double[] momentum(RigidWorld world) {
        double[] sum = new double[3];
        for (int i = 0; i < world.bodyCount(); i++) {
            RigidBody body = world.body(i);
            sum[0] += body.mass() * body.velocityX();
            sum[1] += body.mass() * body.velocityY();
            sum[2] += body.mass() * (body.centerX() * body.velocityY() - body.centerY() * body.velocityX())
                    + body.inertia() * body.angularVelocity();
        }
        return sum;
    }

    /**
     * Contacts and joints are stiff springs, and the sum leaves out what they hold. A blow presses them, and as they let
     * go they lift the bodies again, which shows as a brief rise: 0.57% at most in these heaps. The sum never passes its
     * start, and over a second nothing is gained.
     */
    @Test
    void energyNeverGrowsWithoutAMotor() {
        for (int seed = 0; seed < 20; seed++) {
            Rng random = new Rng(seed);
            RigidWorld world = floored();
            for (int i = 0; i < 15; i++) {
                RigidBody body = world.add(RigidBody.dynamic(
                        2 * (i % 3) + random.nextFloat(0, 0.3f), -2 - 2 * (i / 3), randomShape(random)));
                body.setRestitution(random.nextFloat(0, 0.8f))
                        .setFriction(random.nextFloat())
                        .setAngularVelocity(random.nextFloat(-3, 3));
                if (i % 6 == 1) world.add(Joint.hinge(world.body(i), body, body.x() - 1, body.y()));
            }
            double start = energy(world);
            double least = start;
            double secondAgo = start;
            for (int step = 1; step <= 300; step++) {
                world.step(STEP);
                double now = energy(world);
                assertThat(now)
                        .as("seed %d, step %d", seed, step)
                        .isLessThan(start)
                        .isLessThan(least + 0.006 * start);
                least = Math.min(least, now);
                if (step % 60 != 0) continue;
                assertThat(now).isLessThan(secondAgo + 1e-4 * start);
                secondAgo = now;
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "1, 60", "0.5, 2", "0.5, 60"})
    void aBounceRisesByTheSquareOfRestitution(float restitution, float height) {
        RigidWorld world = floored();
        RigidBody ball = world.add(RigidBody.dynamic(0, -0.5f - height, BALL).setRestitution(restitution));
        while (ball.velocityY() >= 0) world.step(STEP);
        while (ball.velocityY() < 0) world.step(STEP);
        assertThat(-0.5f - ball.y()).isCloseTo(restitution * restitution * height, withinPercentage(5));
    }

    @Test
    void freeFallFollowsTheParabola() {
        RigidWorld world = empty();
        RigidBody body =
                world.add(RigidBody.dynamic(0, 0, BOX).setVelocity(3, -4).setGravityScale(2));
        run(world, 120);
        assertThat(body.x()).isCloseTo(6, within(1e-4f));
        assertThat(body.velocityY()).isCloseTo(36, within(1e-3f));
        // It runs half a substep ahead.
        assertThat(body.y()).isCloseTo(-8 + 40 + 40 * STEP / 8, within(1e-3f));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 4, 9})
    void aPendulumKeepsItsPeriod(float length) {
        RigidWorld world = empty().setSleeping(false);
        RigidBody pivot = world.add(RigidBody.fixed(0, 0, BALL));
        RigidBody bob = world.add(RigidBody.dynamic(length * Trig.sin(0.1f), length * Trig.cos(0.1f), BALL));
        world.add(Joint.hinge(pivot, bob, 0, 0));
        int steps = 0;
        for (int crossings = 0; crossings < 11; steps += crossings > 0 ? 1 : 0) {
            float before = bob.x();
            world.step(STEP);
            if (before * bob.x() < 0) crossings++;
        }
        double period = 2 * Math.PI * Math.sqrt((length * length + 0.125) / (10 * length));
        assertThat((steps - 1) * STEP / 5.0).isCloseTo(period, withinPercentage(0.5));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0", "0.5, 0.3", "0.7, 0.6", "0.5, 0.6", "0.2, 0.25"})
    void aBoxSlidesOrSticksByCoulombsLaw(float slope, float friction) {
        RigidBody box = onSlope(slope, BOX, friction, 0);
        float expected = 2 * 10 * Math.max(0, Trig.sin(slope) - friction * Trig.cos(slope));
        assertThat(box.speed()).isCloseTo(expected, within(0.01f + 0.01f * expected));
    }

    @Test
    void aDiscRollsAtTwoThirdsOfTheSlidingRateUnlessItIsResisted() {
        assertThat(onSlope(0.3f, BALL, 1, 0).speed()).isCloseTo(2 * 10 * Trig.sin(0.3f) * 2 / 3, withinPercentage(1));
        assertThat(onSlope(0.09f, BALL, 1, 0.1f).speed()).isLessThan(0.01f);
        assertThat(onSlope(0.15f, BALL, 1, 0.1f).speed()).isGreaterThan(0.5f);
    }

    private static RigidBody onSlope(float slope, Shape shape, float friction, float rolling) {
        RigidWorld world = empty();
        RigidBody ramp = world.add(
                RigidBody.fixed(0, 0, Shape.box(100, 1)).setAngle(slope).setFriction(1));
        RigidBody body = world.add(
                RigidBody.dynamic(ramp.worldX(0, -1), ramp.worldY(0, -1), shape).setAngle(slope));
        body.setFriction(friction).setRollingResistance(rolling);
        run(world, 120);
        return body;
    }

    @Test
    void forcesImpulsesAndDampingFollowNewton() {
        RigidWorld world = new RigidWorld();
        RigidBody body = world.add(RigidBody.dynamic(0, 0, Shape.box(2, 1)).setMass(6));
        assertThat(body.inertia()).isCloseTo(6 * 5 / 12f, within(1e-5f));
        body.applyImpulse(0, 12, 1, 0);
        assertThat(body.velocityY()).isCloseTo(2, within(1e-5f));
        assertThat(body.angularVelocity()).isCloseTo(12 / 2.5f, within(1e-5f));
        body.applyForce(360, 0).applyTorque(-150);
        run(world, 2);
        assertThat(body.velocityX()).isCloseTo(1, within(1e-5f));
        assertThat(body.angularVelocity()).isCloseTo(3.8f, within(1e-4f));
        body.setDamping(1, 2);
        run(world, 60);
        assertThat(body.velocityX()).isCloseTo((float) Math.exp(-1), withinPercentage(1));
        assertThat(body.angularVelocity()).isCloseTo(3.8f * (float) Math.exp(-2), withinPercentage(1));
    }
}

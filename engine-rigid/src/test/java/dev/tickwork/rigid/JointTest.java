package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tickwork.math.Trig;
import org.junit.jupiter.api.Test;

class JointTest {
    private final RigidWorld world = empty();
    private final RigidBody wall = world.add(RigidBody.fixed(0, 0, Shape.circle(0.1f)));
    private final RigidBody box = world.add(RigidBody.dynamic(2, 0, BOX));

    @Test
    void aHingeStopsAtItsLimitAndBearsTheLoad() {
        Joint hinge = world.add(Joint.hinge(wall, box, 0, 0).setLimits(-0.2f, 0.5f));
        run(world, 120);
        assertThat(hinge.angle()).isCloseTo(0.5f, within(0.005f));
        assertThat(hinge.force()).isCloseTo(10, withinPercentage(1));
        assertThat(hinge.torque()).isCloseTo(20 * Trig.cos(0.5f), withinPercentage(1));
        hinge.setMotor(-1, 100);
        run(world, 120);
        assertThat(hinge.angle()).isCloseTo(-0.2f, within(0.005f));
    }

    @Test
    void aMotorKeepsItsSpeedOnlyWithinItsTorque() {
        Joint hinge = world.add(Joint.hinge(wall, box, 0, 0).setMotor(-4, 1000));
        run(world, 180);
        assertThat(hinge.angle()).isCloseTo(-12, within(0.1f));
        box.setAngularVelocity(0).setVelocity(0, 0).setDamping(2, 2);
        hinge.setMotor(-4, 10);
        run(world, 600);
        assertThat(box.x()).as("where the weight's torque is the motor's").isCloseTo(1, within(0.02f));
    }

    @Test
    void aSliderKeepsToItsTrack() {
        Joint slider = world.add(Joint.slider(wall, box, 3, 4).setLimits(-1, 5));
        box.applyImpulse(4, -3, 2.5f, 0.5f);
        run(world, 180);
        assertThat(slider.length()).isCloseTo(5, within(0.01f));
        assertThat(box.x()).isCloseTo(5, within(0.01f));
        assertThat(box.y()).isCloseTo(4, within(0.01f));
        assertThat(box.angle()).isCloseTo(0, within(0.002f));
        slider.setMotor(-2, 100);
        run(world, 60);
        assertThat(slider.length()).isCloseTo(3, within(0.03f));
    }

    @Test
    void aSpringSagsByItsFrequency() {
        Joint slider = world.add(Joint.slider(wall, box, 0, 1).setSpring(1, 1).setRest(1));
        run(world, 240);
        assertThat(slider.length()).isCloseTo(1 + 10 / (Trig.TAU * Trig.TAU), within(0.005f));
    }

    @Test
    void aRodHoldsBothWaysAndARopeOnlyPulls() {
        RigidBody tied = world.add(RigidBody.dynamic(0.5f, -3, BALL).setMask(0));
        Joint rope = world.add(Joint.rope(wall, 0, 0, tied, 0.5f, -3));
        Joint rod = world.add(Joint.distance(wall, 0, 0, box.setVelocity(-5, 0), 2, 0));
        float length = rope.length();
        float slackest = length;
        for (int step = 0; step < 200; step++) {
            world.step(STEP);
            assertThat(rod.length()).isCloseTo(2, within(0.01f));
            assertThat(rope.length()).isLessThan(length + 0.01f);
            slackest = Math.min(slackest, rope.length());
        }
        assertThat(slackest).isLessThan(1);
    }

    @Test
    void aWeldHoldsAndASprungOneBends() {
        Joint weld = world.add(Joint.weld(wall, box, 0, 0));
        run(world, 60);
        assertThat(box.y()).isCloseTo(0, within(0.002f));
        weld.setSpring(1, 1);
        run(world, 240);
        assertThat(weld.angle()).isCloseTo(20 / (4 + 1 / 6f) / (Trig.TAU * Trig.TAU), withinPercentage(2));
        assertThat(weld.length()).isLessThan(0.002f);
    }

    @Test
    void aDragFollowsItsTargetWithinItsForce() {
        Joint drag = world.add(Joint.drag(box.setDamping(0, 5), 2, -0.4f, 200).setTarget(7, -5));
        run(world, 240);
        assertThat(drag.x()).isCloseTo(7, within(0.05f));
        assertThat(drag.y()).isCloseTo(-5, within(0.05f));
        world.remove(drag);
        world.add(Joint.drag(box, box.x(), box.y(), 6));
        run(world, 60);
        assertThat(box.velocityY()).isCloseTo(4, within(0.1f));
    }

    @Test
    void aCarDrivesAtItsWheelsSpeed() {
        RigidWorld road = floored();
        RigidBody chassis = road.add(RigidBody.dynamic(0, -1, Shape.box(4, 0.6f)));
        for (float x : new float[] {-1.5f, 1.5f}) {
            road.add(Joint.wheel(chassis, road.add(RigidBody.dynamic(x, -0.5f, BALL)), 0, 1)
                    .setMotor(10, 8));
        }
        run(road, 300);
        assertThat(chassis.velocityX()).isCloseTo(5, withinPercentage(1));
        assertThat(chassis.y()).isBetween(-1f, -0.9f);
    }

    @Test
    void anOverloadedJointBreaksAndIsReportedOnce() {
        Joint weld = world.add(Joint.weld(wall, box, 0, 0).setBreakForce(15));
        run(world, 60);
        assertThat(weld.isBroken()).isFalse();
        box.applyForce(0, 10);
        world.step(STEP);
        assertThat(world.brokenJointCount()).isOne();
        assertThat(world.brokenJoint(0)).isSameAs(weld);
        assertThat(weld.world()).isNull();
        run(world, 60);
        assertThat(world.brokenJointCount() + world.jointCount()).isZero();
        assertThat(box.y()).isGreaterThan(4);

        Joint brittle = world.add(
                Joint.weld(wall, box.teleport(2, 0).setVelocity(0, 0), 0, 0).setBreakTorque(15));
        world.step(STEP);
        assertThat(brittle.isBroken()).isTrue();
    }

    @Test
    void joinedBodiesCollideOnlyIfAsked() {
        RigidBody floor = world.add(RigidBody.fixed(2, 2, BOX));
        Joint slider = world.add(Joint.slider(floor, box, 0, 1).setCollides(true));
        run(world, 120);
        assertThat(box.y()).isCloseTo(1, within(0.01f));
        slider.setCollides(false);
        run(world, 60);
        assertThat(box.y()).isGreaterThan(4);
    }

    @Test
    void aRopeOfSmallLinksHoldsACrateUnderAPlatformersGravity() {
        RigidWorld pixels = new RigidWorld().setGravity(0, 900);
        RigidBody previous = pixels.add(RigidBody.fixed(0, 0, Shape.circle(1)));
        for (int i = 0; i <= 12; i++) {
            RigidBody link = pixels.add(
                    RigidBody.dynamic(8 * i + (i < 12 ? 4 : 8), 0, i < 12 ? Shape.capsule(10, 3) : Shape.box(16, 16)));
            pixels.add(Joint.hinge(previous, link, 8 * i, 0));
            previous = link;
        }
        // The swing loses next to nothing, so the solver's error shows: it is under a thousandth of the crate's fall.
        double most = energy(pixels) + 0.001 * previous.mass() * 900 * previous.x();
        for (int step = 0; step < 600; step++) {
            pixels.step(STEP);
            for (int i = 0; i <= 12; i++) assertThat(pixels.joint(i).length()).isLessThan(2);
            assertThat(energy(pixels)).isLessThan(most);
        }
    }
}

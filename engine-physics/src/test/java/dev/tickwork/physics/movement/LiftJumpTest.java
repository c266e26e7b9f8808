package dev.tickwork.physics.movement;

import static dev.tickwork.physics.Scenes.DT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;
import org.junit.jupiter.api.Test;

class LiftJumpTest {
    private static final class Ride {
        final World world = new World().setGravity(0, 900);
        final Body lift;
        final Body body = Body.dynamic(10, -14, 10, 14);
        final Platformer hero = new Platformer(body);

        Ride(float speed, boolean oneWay) {
            lift = world.add(Body.kinematic(0, 0, 40, 8).setOneWay(oneWay));
            world.add(body);
            for (int i = 0; i < 5; i++) tick(0, false);
            lift.setVelocityY(speed);
            for (int i = 0; i < 5; i++) tick(0, false);
        }

        void tick(float run, boolean press) {
            hero.update(run, press, true, DT);
            world.step(DT);
        }

        /** Returns how far above its place before the tick of the jump it gets. */
        float height(boolean press) {
            float from = body.y();
            tick(0, press);
            while (press && !hero.jumped()) {
                assertThat(body.y()).as("it never jumped").isLessThan(5000);
                from = body.y();
                tick(0, false);
            }
            float top = body.y();
            for (int i = 0; i < 30; i++) {
                tick(0, false);
                top = Math.min(top, body.y());
            }
            return from - top;
        }
    }

    @Test
    void jumpOffASinkingLiftReachesItsFullHeight() {
        for (float speed : new float[] {0, 30, 250, 400, 2000}) {
            assertThat(new Ride(speed, false).height(true)).isCloseTo(52, within(0.05f));
            assertThat(new Ride(speed, true).height(true)).isCloseTo(52, within(0.05f));
        }
    }

    @Test
    void springOnASinkingLiftReachesItsFullHeight() {
        Ride ride = new Ride(400, false);
        ride.hero.launch(80);
        assertThat(ride.height(false)).isCloseTo(80, within(0.05f));
    }

    @Test
    void bufferedJumpOffASinkingLiftReachesItsFullHeight() {
        Ride ride = new Ride(200, true);
        ride.body.teleport(10, ride.lift.y() - 14 - 5).setVelocityY(320);
        for (int i = 0; i < 8; i++) {
            ride.body.teleport(10, ride.lift.y() - 14 - 5);
            ride.tick(0, false);
        }
        assertThat(ride.body.isOnGround()).isFalse();
        assertThat(ride.height(true)).isCloseTo(52, within(0.05f));
    }

    @Test
    void lateJumpPastASinkingLiftsEdgeReachesItsFullHeight() {
        Ride ride = new Ride(400, false);
        while (ride.body.isOnGround()) ride.tick(1, false);
        ride.tick(1, false);
        assertThat(ride.height(true)).isCloseTo(52, within(0.05f));
    }

    @Test
    void jumpOffACrateOnASinkingLiftReachesItsFullHeight() {
        Ride ride = new Ride(0, false);
        ride.body.teleport(10, -24);
        ride.world.add(Body.dynamic(10, -10, 10, 10));
        for (int i = 0; i < 5; i++) ride.tick(0, false);
        ride.lift.setVelocityY(400);
        ride.tick(0, false);
        assertThat(ride.height(true)).isCloseTo(52, within(0.05f));
    }

    @Test
    void risingLiftAddsItsSpeedAndNeedsNoCorrection() {
        Ride ride = new Ride(-60, true);
        assertThat(ride.height(true)).isBetween(70f, 78f);
        assertThat(ride.world.correctionsMet()).isEmpty();
    }

    @Test
    void plainBodyThrownUpFromASinkingLiftReachesItsFullHeight() {
        World world = new World().setGravity(0, 900);
        Body lift = world.add(Body.kinematic(0, 0, 40, 8));
        Body box = world.add(Body.dynamic(10, -10, 10, 10));
        world.step(DT);
        lift.setVelocityY(400);
        box.setVelocityY(-300);
        for (int i = 0; i < 20; i++) world.step(DT);
        assertThat(box.bottom()).isCloseTo(-50, within(0.01f));
    }
}

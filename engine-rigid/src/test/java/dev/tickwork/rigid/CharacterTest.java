package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.STEP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class CharacterTest {
    private final RigidWorld world = new RigidWorld().setGravity(0, 900);
    private final RigidBody body = world.add(RigidBody.dynamic(0, -8, Shape.capsule(10, 16)));
    private final RigidCharacter hero = new RigidCharacter(body);

    private RigidBody floor() {
        return world.add(RigidBody.fixed(0, 8, Shape.box(2000, 16)));
    }

    private void play(float move, int steps) {
        for (int i = 0; i < steps; i++) {
            hero.update(move, false, STEP);
            world.step(STEP);
        }
    }

    @Test
    void runsStopsSleepsAndJumpsToItsHeightOnlyFromTheGround() {
        RigidBody floor = floor();
        play(1, 30);
        assertThat(body.velocityX()).isCloseTo(100, within(0.1f));
        play(0, 60);
        assertThat(body.isAwake()).isFalse();
        assertThat(hero.ground()).isSameAs(floor);
        int jumps = 0;
        do {
            hero.update(0, true, STEP);
            jumps += hero.jumped() ? 1 : 0;
            world.step(STEP);
        } while (body.velocityY() < 0);
        assertThat(jumps).isOne();
        assertThat(body.y()).isCloseTo(-48, within(1f));
    }

    @Test
    void standsStillOnASlopeAndClimbsIt() {
        floor().setAngle(-0.6f).moveTo(0, 14);
        play(0, 30);
        float x = body.x();
        play(0, 240);
        assertThat(body.x()).isCloseTo(x, within(0.1f));
        play(1, 60);
        assertThat(body.x()).isGreaterThan(x + 70);
    }

    @Test
    void ridesALiftAndACrateOnIt() {
        RigidBody lift =
                world.add(RigidBody.kinematic(0, 24, Shape.box(200, 16)).setVelocity(40, -20));
        RigidBody crate = world.add(RigidBody.dynamic(0, 8, Shape.box(32, 16)));
        play(0, 30);
        float offset = body.x() - lift.x();
        play(0, 240);
        assertThat(hero.ground()).isSameAs(crate);
        assertThat(body.x() - lift.x()).isCloseTo(offset, within(0.5f));
    }

    @Test
    void pushesALightCrateAndNotAHeavyOne() {
        floor();
        RigidBody light = world.add(RigidBody.dynamic(20, -8, Shape.box(16, 16)).setDensity(0.5f));
        RigidBody heavy =
                world.add(RigidBody.dynamic(-40, -8, Shape.box(16, 16)).setDensity(20));
        play(1, 60);
        assertThat(light.x()).isGreaterThan(50);
        play(-1, 180);
        assertThat(heavy.x()).isCloseTo(-40, within(1f));
    }

    @Test
    void itsWeightTipsASeesaw() {
        RigidBody plank = world.add(RigidBody.dynamic(-30, 2, Shape.box(100, 4)));
        world.add(Joint.hinge(world.add(RigidBody.fixed(-30, 2, Shape.circle(1))), plank, -30, 2)
                .setLimits(-0.3f, 0.3f));
        play(0, 90);
        assertThat(plank.angle()).isCloseTo(0.3f, within(0.01f));
        assertThat(hero.ground()).isSameAs(plank);
    }
}

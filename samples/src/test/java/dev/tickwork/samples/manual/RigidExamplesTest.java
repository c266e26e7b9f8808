package dev.tickwork.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Sprite;
import dev.tickwork.rigid.Joint;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidCharacter;
import dev.tickwork.rigid.RigidContact;
import dev.tickwork.rigid.RigidWorld;
import dev.tickwork.rigid.Shape;
import org.junit.jupiter.api.Test;

/** The examples in docs/rigid.md. */
class RigidExamplesTest {
    static final class Vase {}

    private static RigidWorld crate() {
        RigidWorld world = new RigidWorld().setGravity(0, 900);
        world.add(RigidBody.fixed(160, 175, Shape.box(320, 10)));
        RigidBody crate =
                world.add(RigidBody.dynamic(150, 20, Shape.box(16, 16)).setAngle(0.5f));

        world.step(1 / 60f); // once a tick
        assertThat(crate.velocityY()).isPositive();
        return world;
    }

    static void draw(Canvas canvas, Sprite sprite, RigidBody crate) {
        canvas.sprite(sprite, crate.position()).centered().rotation(canvas.x(crate.rotation()));
    }

    static RigidBody hammer() {
        RigidBody hammer = RigidBody.dynamic(80, 40, Shape.box(30, 3))
                .addShape(Shape.box(6, 12).at(15, 0).withDensity(8));
        return hammer;
    }

    static RigidBody ragdoll(RigidWorld world, float x, float y) {
        RigidBody torso = world.add(RigidBody.dynamic(x, y, Shape.capsule(8, 16)));
        RigidBody head = world.add(RigidBody.dynamic(x, y - 12, Shape.circle(4)));
        world.add(Joint.hinge(torso, head, x, y - 8).setLimits(-0.5f, 0.5f));
        for (int side = -1; side <= 1; side += 2) {
            RigidBody arm = world.add(RigidBody.dynamic(x + 9 * side, y - 5, Shape.capsule(12, 3)));
            RigidBody leg = world.add(RigidBody.dynamic(x + 2 * side, y + 13, Shape.capsule(3.5f, 14)));
            world.add(Joint.hinge(torso, arm, x + 4 * side, y - 5).setLimits(-1.5f, 1.5f));
            world.add(Joint.hinge(torso, leg, x + 2 * side, y + 7).setLimits(-1, 1));
        }
        return head;
    }

    static RigidBody rope(RigidWorld world, float x, float y) {
        RigidBody last = world.add(RigidBody.fixed(x, y, Shape.circle(2)));
        for (int i = 0; i < 10; i++) {
            RigidBody link = world.add(RigidBody.dynamic(x + 8 * i + 4, y, Shape.capsule(10, 3)));
            world.add(Joint.hinge(last, link, x + 8 * i, y));
            last = link;
        }
        return last;
    }

    static RigidBody car(RigidWorld world, float x, float y) {
        RigidBody chassis = world.add(RigidBody.dynamic(x, y, Shape.box(40, 8)));
        for (int side = -1; side <= 1; side += 2) {
            RigidBody wheel = world.add(RigidBody.dynamic(x + 14 * side, y + 7, Shape.circle(6)));
            world.add(Joint.wheel(chassis, wheel, 0, 1).setMotor(10, 3000 * chassis.mass()));
        }
        return chassis;
    }

    static void smash(RigidWorld world, RigidBody ball) {
        for (RigidContact contact = ball.firstContact(); contact != null; contact = contact.next()) {
            if (contact.speed() > 200 && contact.otherOwner() instanceof Vase) world.remove(contact.other());
        }
    }

    static void level(RigidWorld world, TileMap cave, float move, boolean jumpPressed) {
        cave.layer("Walls").addRigidSolids(world);

        RigidBody body = world.add(RigidBody.dynamic(40, 100, Shape.capsule(10, 16)));
        RigidCharacter hero = new RigidCharacter(body).setRun(100, 1000).setJump(40);

        hero.update(move, jumpPressed, 1 / 60f); // once a tick, before world.step
    }

    private static void run(RigidWorld world, int steps) {
        for (int i = 0; i < steps; i++) world.step(1 / 60f);
    }

    @Test
    void theCrateHammerAndRagdollComeToRestAndTheRopeHangs() {
        RigidWorld world = crate();
        world.add(hammer());
        RigidBody head = ragdoll(world, 220, 60).setVelocity(40, 0);
        RigidBody end = rope(world, 30, 10);
        run(world, 600);
        assertThat(world.body(1).isAwake() || world.body(2).isAwake() || head.isAwake())
                .isFalse();
        assertThat(head.y()).isBetween(150f, 170f);
        assertThat(end.y()).isBetween(30f, 87f);
    }

    @Test
    void theCarDrivesRight() {
        RigidWorld world = crate();
        RigidBody chassis = car(world, 190, 157);
        run(world, 60);
        assertThat(chassis.velocityX()).isBetween(59f, 61f);
    }

    @Test
    void aFastBallSmashesAVase() {
        RigidWorld world = crate();
        RigidBody vase = world.add(RigidBody.dynamic(60, 162, Shape.box(8, 16)).setOwner(new Vase()));
        RigidBody ball = world.add(RigidBody.dynamic(10, 155, Shape.circle(3)).setVelocity(600, 0));
        for (int i = 0; i < 10; i++) {
            run(world, 1);
            smash(world, ball);
        }
        assertThat(vase.world()).isNull();
    }
}

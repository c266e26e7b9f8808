package dev.tickwork.samples.web;

import dev.tickwork.math.Rng;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import dev.tickwork.rigid.Joint;
import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidCharacter;
import dev.tickwork.rigid.RigidContact;
import dev.tickwork.rigid.RigidHit;
import dev.tickwork.rigid.RigidWorld;
import dev.tickwork.rigid.Shape;

/** Every kind of rigid shape and joint, in pixels. It must end in one hash on each JVM, on ARM64 and in a browser. */
final class RigidRun {
    static final long HASH = 0x67ed344b85df3062L;

    private static final float STEP = 1 / 60f;
    private static final Shape[] SHAPES = {
        Shape.box(16, 16),
        Shape.circle(7).withRestitution(0.4f),
        Shape.capsule(18, 8),
        Shape.polygon(-8, 6, 8, 6, 0, -8),
        Shape.polygon(-8, -8, 0, -8, 0, 0, 8, 0, 8, 8, -8, 8)
    };

    private final RigidWorld world = new RigidWorld().setGravity(0, 900);
    private final Rng random = new Rng(18);
    private final RigidCharacter hero;

    /** Sums what a game would be told. */
    private long seen;

    RigidRun() {
        world.add(RigidBody.fixed(0, 0, Shape.chain(-200, -900, -200, -20, -120, 0, 120, 0, 200, -20, 200, -900)));
        world.add(RigidBody.fixed(-90, -70, Shape.box(60, 4).asOneWay()));
        world.add(RigidBody.fixed(40, -20, Shape.circle(30)).setSensor(true));
        world.add(RigidBody.kinematic(90, -110, Shape.capsule(70, 6)).setAngularVelocity(2));
        hero = new RigidCharacter(world.add(RigidBody.dynamic(0, -10, Shape.capsule(10, 16))));
        for (int i = 0; i < 80; i++) {
            RigidBody body = RigidBody.dynamic(-170 + 22 * (i % 16), -150 - 22 * (i / 16), SHAPES[i % SHAPES.length]);
            world.add(body.setRollingResistance(0.05f).setAngle(random.nextFloat(-0.3f, 0.3f)));
            if (i < 28 && i % 2 == 1) join(i / 2 % 7, world.body(world.bodyCount() - 2), body);
        }
    }

    private void join(int kind, RigidBody a, RigidBody b) {
        Joint joint = switch (kind) {
            case 0 -> Joint.hinge(a, b, a.x(), a.y()).setLimits(-1, 1).setMotor(0, 200 * a.mass());
            case 1 -> Joint.slider(a, b, 1, 1).setLimits(-9, 9);
            case 2 -> Joint.distance(a, a.x(), a.y(), b, b.x(), b.y()).setSpring(2, 0.5f);
            case 3 -> Joint.rope(a, a.x(), a.y(), b, b.x(), b.y());
            case 4 -> Joint.weld(a, b, b.x(), b.y());
            case 5 -> Joint.wheel(a, b, 0, 1);
            default -> Joint.drag(a, a.x(), a.y(), 2000 * a.mass());
        };
        world.add(joint.setBreakForce(random.nextFloat(3000, 30_000) * a.mass()));
    }

    /** Stirs the heap for two seconds, and leaves it to settle for three. */
    void play() {
        for (int tick = 0; tick < 300; tick++) {
            if (tick < 120) stir(tick);
            world.step(STEP);
            for (RigidContact contact = world.firstContact(); contact != null; contact = contact.next()) {
                seen = 31 * seen + Float.floatToIntBits(contact.impulse() + contact.x());
            }
            RigidHit hit = world.raycast(0, -400, random.nextFloat(-190, 190), 420, RigidWorld.ALL_LAYERS);
            seen += world.brokenJointCount() + (hit == null ? 0 : Float.floatToIntBits(hit.fraction()));
        }
    }

    private void stir(int tick) {
        hero.update(random.nextFloat(-1, 1), tick % 40 == 0, STEP);
        if (tick % 20 != 19) return;
        world.add(RigidBody.dynamic(random.nextFloat(-150, 150), -400, Shape.circle(2)))
                .setVelocity(500, 4000);
        world.explode(random.nextFloat(-150, 150), 0, 60, 50_000, RigidWorld.ALL_LAYERS);
        world.remove(world.body(random.nextInt(5, world.bodyCount())));
    }

    /** Is for .ci/arm64. */
    public static void main(String[] arguments) {
        RigidRun run = new RigidRun();
        run.play();
        long hash = new States(StateTypes.of(RigidRun.class)).hash(run);
        System.out.println("hash=" + Long.toHexString(hash));
        if (hash != HASH) throw new AssertionError("The pinned hash is " + Long.toHexString(HASH));
    }
}

package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;

import dev.tickwork.math.Rng;

/** A game that does everything to a world, at random. The frozen save holds one, so its fields must not change. */
final class Playground {
    final RigidWorld world = empty();
    final Rng random;

    /** Sums all that the game has seen, so that a wrong contact list or query shows in the hash. */
    long seen;

    Playground(long seed) {
        random = new Rng(seed);
        world.add(RigidBody.fixed(0, 0, Shape.chain(-9, -30, -9, -1, -5, 0, 0, 0, 5, 0, 9, -1, 9, -30)));
        world.add(RigidBody.fixed(-4, -4, Shape.box(4, 0.2f).asOneWay()));
        world.add(RigidBody.fixed(3, -1, Shape.circle(2)).setSensor(true));
        world.add(RigidBody.kinematic(4, -5, Shape.capsule(3, 0.4f).withFriction(0.2f))
                .setAngularVelocity(2));
        for (int i = 0; i < 10; i++) spawn();
    }

    private void spawn() {
        RigidBody body =
                world.add(RigidBody.dynamic(random.nextFloat(-7, 7), random.nextFloat(-9, -1), randomShape(random)));
        body.setRestitution(random.nextInt(3) * 0.2f)
                .setRollingResistance(random.nextInt(3) * 0.1f)
                .setDamping(0.2f, 0.5f);
    }

    private RigidBody any() {
        return world.body(random.nextInt(4, world.bodyCount()));
    }

    /** Meddles in bursts, so that islands have time to fall asleep in between. */
    void step(int tick) {
        if (tick % 300 < 100 && random.chance(0.4f)) meddle();
        for (RigidContact contact = world.firstContact(); contact != null; contact = contact.next()) {
            seen = 31 * seen
                    + Float.floatToIntBits(contact.impulse() + contact.x())
                    + contact.phase().ordinal();
        }
        for (RigidContact contact = any().firstContact(); contact != null; contact = contact.next()) {
            seen = 31 * seen + Float.floatToIntBits(contact.normalX());
        }
        for (RigidContact contact = world.firstEndedContact(); contact != null; contact = contact.next()) {
            seen = 31 * seen + Float.floatToIntBits(contact.other().x());
        }
        RigidHit hit = world.raycast(0, -12, random.nextFloat(-9, 9), 13, RigidWorld.ALL_LAYERS);
        seen += world.brokenJointCount() + (hit == null ? 0 : Float.floatToIntBits(hit.fraction()));
        world.step(STEP);
    }

    private void meddle() {
        RigidBody body = any();
        switch (random.nextInt(14)) {
            case 0, 1, 2 -> spawn();
            case 3 -> {
                if (world.bodyCount() > 8) world.remove(body);
            }
            case 4 -> body.setVelocity(random.nextFloat(-80, 80), random.nextFloat(0, 80));
            case 5 -> body.moveTo(random.nextFloat(-7, 7), -3).setAngle(1);
            case 6 -> body.setMask(random.nextBoolean() ? 1 : -1).setLayer(1 + random.nextInt(3));
            case 7 -> body.addShape(random.nextBoolean() ? BALL.at(0.5f, 0) : BALL.asSensor());
            case 8 -> world.explode(body.x(), body.y() + 1, 3, 2, RigidWorld.ALL_LAYERS);
            case 9 -> body.applyForce(30, -30, 0, 0).setDensity(2).dropThrough();
            case 10 -> world.body(3).setAngularVelocity(random.nextInt(3) * 9);
            case 11 -> world.body(1).moveTo(random.nextFloat(-5, 0), -4);
            default -> join(body, any());
        }
    }

    private void join(RigidBody a, RigidBody b) {
        if (a == b) return;
        Joint joint = switch (random.nextInt(7)) {
            case 0 -> Joint.hinge(a, b, a.x(), a.y()).setLimits(-1, 1).setMotor(0, 2);
            case 1 -> Joint.slider(a, b, 1, 1).setLimits(-1, 1);
            case 2 -> Joint.distance(a, a.x(), a.y() + 0.1f, b, b.x(), b.y()).setSpring(2, 0.5f);
            case 3 -> Joint.rope(a, a.x(), a.y(), b, b.x(), b.y());
            case 4 -> Joint.weld(a, b, b.x(), b.y());
            case 5 -> Joint.wheel(a, b, 0, 1);
            default -> Joint.drag(a, a.x(), a.y(), 30);
        };
        world.add(joint.setBreakForce(random.nextFloat(5, 300)));
    }
}

package dev.tickwork.rigid;

import dev.tickwork.math.Rng;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;

/** Worlds that several tests use, measured in units of one box's side, with gravity of 10. */
final class Scenes {
    static final float STEP = 1 / 60f;
    static final Shape BOX = Shape.box(1, 1);
    static final Shape BALL = Shape.circle(0.5f);

    private Scenes() {}

    static RigidWorld empty() {
        return new RigidWorld().setGravity(0, 10);
    }

    /** Has a floor whose top is at y = 0. */
    static RigidWorld floored() {
        RigidWorld world = empty();
        world.add(RigidBody.fixed(0, 1, Shape.box(400, 2)));
        return world;
    }

    static void run(RigidWorld world, int steps) {
        for (int i = 0; i < steps; i++) world.step(STEP);
    }

    static RigidBody last(RigidWorld world) {
        return world.body(world.bodyCount() - 1);
    }

    static States states() {
        return new States(StateTypes.of(Scenes.class));
    }

    static RigidWorld stack(int height) {
        RigidWorld world = floored();
        for (int i = 0; i < height; i++) world.add(RigidBody.dynamic(i % 2 == 0 ? -0.01f : 0.01f, -0.5f - i, BOX));
        return world;
    }

    static RigidWorld pyramid(int base) {
        RigidWorld world = floored();
        for (int row = 0; row < base; row++) {
            for (int i = 0; i < base - row; i++)
                world.add(RigidBody.dynamic(i - (base - row - 1) / 2f, -0.5f - row, BOX));
        }
        return world;
    }

    /** Has links of length 1 that start level, from a hinge at the origin. The last is the heavy one. */
    static RigidWorld chain(int links, float endDensity) {
        RigidWorld world = empty();
        RigidBody previous = world.add(RigidBody.fixed(0, 0, Shape.circle(0.1f)));
        for (int i = 0; i < links; i++) {
            RigidBody link = world.add(RigidBody.dynamic(i + 0.5f, 0, Shape.box(1, 0.25f)));
            world.add(Joint.hinge(previous, link, i, 0));
            previous = link;
        }
        previous.setDensity(endDensity);
        return world;
    }

    /** Has a turning drum as its first body, and returns with it half full. Its inner half width is {@link #drumSize}. */
    static RigidWorld tumbler(int bodies) {
        RigidWorld world = empty().setSleeping(false);
        float half = drumSize(bodies);
        Shape wall = Shape.box(2 * half + 4, 2);
        Shape side = Shape.box(2, 2 * half + 4);
        world.add(RigidBody.kinematic(
                        0,
                        0,
                        Shape.of(
                                wall.at(0, half + 1),
                                wall.at(0, -half - 1),
                                side.at(half + 1, 0),
                                side.at(-half - 1, 0)))
                .setAngularVelocity(0.4f));
        Shape[] shapes = {BOX, BALL, Shape.capsule(1, 0.5f), Shape.polygon(-0.5f, 0.4f, 0.5f, 0.4f, 0, -0.5f)};
        int columns = (int) (2 * half / 1.1f);
        for (int i = 0; i < bodies; i++) {
            int row = i / columns;
            world.add(RigidBody.dynamic(
                    -half + 0.55f + 1.1f * (i % columns), half - 0.55f - 1.1f * row, shapes[(i + row) % 4]));
        }
        return world;
    }

    static float drumSize(int bodies) {
        return 0.8f * (float) Math.sqrt(bodies);
    }

    static double energy(RigidWorld world) {
        double sum = 0;
        for (int i = 0; i < world.bodyCount(); i++) {
            RigidBody body = world.body(i);
            sum += body.mass() * (0.5 * body.speed() * body.speed() - world.gravityY() * body.centerY());
            sum += 0.5 * body.inertia() * body.angularVelocity() * body.angularVelocity();
        }
        return sum;
    }

    static Shape randomShape(Rng random) {
        float width = 0.4f + random.nextFloat();
        float height = 0.4f + random.nextFloat();
        return switch (random.nextInt(5)) {
            case 0 -> Shape.circle(width / 2);
            case 1 -> Shape.capsule(width, height);
            case 2 -> Shape.polygon(-width / 2, height / 2, width / 2, height / 2, 0, -height / 2);
            case 3 -> Shape.polygon(-0.5f, -0.5f, 0, -0.5f, 0, 0, width / 2, 0, width / 2, 0.5f, -0.5f, 0.5f);
            default -> Shape.box(width, height);
        };
    }
}

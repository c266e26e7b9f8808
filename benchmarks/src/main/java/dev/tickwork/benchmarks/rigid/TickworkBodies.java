package dev.tickwork.benchmarks.rigid;

import dev.tickwork.rigid.RigidBody;
import dev.tickwork.rigid.RigidWorld;
import dev.tickwork.rigid.Shape;
import java.util.IdentityHashMap;

/** engine-rigid at its default settings, continuous collision included. */
final class TickworkBodies implements Simulated {
    final RigidWorld world = new RigidWorld().setGravity(0, Layout.GRAVITY).setSleeping(false);

    TickworkBodies(Layout layout) {
        Shape walls = Shape.of(layout.walls().stream()
                .map(wall -> shape(wall).at(wall.x(), wall.y()))
                .toArray(Shape[]::new));
        world.add(
                layout.spin() == 0
                        ? RigidBody.fixed(0, 0, walls)
                        : RigidBody.kinematic(0, 0, walls).setAngularVelocity(layout.spin()));
        IdentityHashMap<float[], Shape> shared = new IdentityHashMap<>();
        for (Layout.Part part : layout.loose()) {
            world.add(RigidBody.dynamic(
                    part.x(), part.y(), shared.computeIfAbsent(part.corners(), corners -> shape(part))));
        }
    }

    private static Shape shape(Layout.Part part) {
        return part.corners().length == 0 ? Shape.circle(Layout.RADIUS) : Shape.polygon(part.corners());
    }

    @Override
    public long run() {
        world.step(Layout.STEP_SECONDS);
        return Float.floatToIntBits(x(0));
    }

    @Override
    public float x(int body) {
        return world.body(body + 1).x();
    }

    @Override
    public float y(int body) {
        return world.body(body + 1).y();
    }
}

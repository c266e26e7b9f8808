package dev.tickwork.benchmarks.rigid;

import java.util.Arrays;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

/** dyn4j at its default iterations. Continuous collision is off in the drum. */
final class Dyn4jBodies implements Simulated {
    private final World<Body> world = new World<>();

    Dyn4jBodies(Layout layout) {
        world.setGravity(0, Layout.GRAVITY);
        world.getSettings().setStepFrequency(Layout.STEP_SECONDS);
        world.getSettings().setAtRestDetectionEnabled(false);
        if (layout.spin() != 0) world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        Body walls = new Body();
        for (Layout.Part wall : layout.walls()) attach(walls, wall.corners(), wall.x(), wall.y());
        add(walls, MassType.INFINITE).setAngularVelocity(layout.spin());
        for (Layout.Part part : layout.loose()) {
            Body body = new Body();
            attach(body, part.corners(), 0, 0);
            body.translate(part.x(), part.y());
            add(body, MassType.NORMAL);
        }
    }

    private Body add(Body body, MassType type) {
        body.setMass(type);
        body.setAngularDamping(0);
        world.addBody(body);
        return body;
    }

    private static void attach(Body body, float[] corners, float x, float y) {
        Vector2[] moved = new Vector2[corners.length / 2];
        Arrays.setAll(moved, i -> new Vector2(corners[2 * i] + x, corners[2 * i + 1] + y));
        Convex shape = moved.length == 0 ? Geometry.createCircle(Layout.RADIUS) : Geometry.createPolygon(moved);
        body.addFixture(shape, 1, Layout.FRICTION, 0);
    }

    @Override
    public long run() {
        world.step(1);
        return Float.floatToIntBits(x(0));
    }

    @Override
    public float x(int body) {
        return (float) world.getBody(body + 1).getTransform().getTranslationX();
    }

    @Override
    public float y(int body) {
        return (float) world.getBody(body + 1).getTransform().getTranslationY();
    }
}

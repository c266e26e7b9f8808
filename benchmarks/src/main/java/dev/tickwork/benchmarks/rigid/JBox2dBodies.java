package dev.tickwork.benchmarks.rigid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;

/** Box2D's port to Java, set up as the native one is. */
final class JBox2dBodies implements Simulated {
    private final World world = new World(new Vec2(0, Layout.GRAVITY));
    private final List<Body> bodies = new ArrayList<>();

    JBox2dBodies(Layout layout) {
        world.setAllowSleep(false);
        world.setContinuousPhysics(layout.spin() == 0);
        BodyDef definition = new BodyDef();
        definition.type = layout.spin() == 0 ? BodyType.STATIC : BodyType.KINEMATIC;
        Body walls = world.createBody(definition);
        for (Layout.Part wall : layout.walls()) attach(walls, wall.corners(), wall.x(), wall.y());
        walls.setAngularVelocity(layout.spin());
        definition.type = BodyType.DYNAMIC;
        for (Layout.Part part : layout.loose()) {
            definition.position.set(part.x(), part.y());
            bodies.add(attach(world.createBody(definition), part.corners(), 0, 0));
        }
    }

    private static Body attach(Body body, float[] corners, float x, float y) {
        Shape shape = corners.length == 0 ? new CircleShape() : new PolygonShape();
        if (shape instanceof PolygonShape polygon) {
            Vec2[] moved = new Vec2[corners.length / 2];
            Arrays.setAll(moved, i -> new Vec2(corners[2 * i] + x, corners[2 * i + 1] + y));
            polygon.set(moved, moved.length);
        } else {
            shape.setRadius(Layout.RADIUS);
        }
        body.createFixture(shape, 1).setFriction(Layout.FRICTION);
        return body;
    }

    @Override
    public long run() {
        world.step(Layout.STEP_SECONDS, 8, 3);
        return Float.floatToIntBits(x(0));
    }

    @Override
    public float x(int body) {
        return bodies.get(body).getPosition().x;
    }

    @Override
    public float y(int body) {
        return bodies.get(body).getPosition().y;
    }
}

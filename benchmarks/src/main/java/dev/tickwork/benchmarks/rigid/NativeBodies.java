package dev.tickwork.benchmarks.rigid;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.Shape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.util.ArrayList;
import java.util.List;

/** Box2D in C++, through libGDX, at its usual 8 and 3 iterations. Continuous collision is off in the drum. */
final class NativeBodies implements Simulated {
    private final World world;
    private final List<Body> bodies = new ArrayList<>();

    NativeBodies(Layout layout) {
        GdxNativesLoader.load();
        Box2D.init();
        world = new World(new Vector2(0, Layout.GRAVITY), false);
        world.setContactFilter(null); // Filters in C++, instead of calling back into Java for each pair.
        world.setContinuousPhysics(layout.spin() == 0);
        BodyDef definition = new BodyDef();
        definition.type = layout.spin() == 0 ? BodyDef.BodyType.StaticBody : BodyDef.BodyType.KinematicBody;
        Body walls = world.createBody(definition);
        for (Layout.Part wall : layout.walls()) attach(walls, wall.corners(), wall.x(), wall.y());
        walls.setAngularVelocity(layout.spin());
        definition.type = BodyDef.BodyType.DynamicBody;
        for (Layout.Part part : layout.loose()) {
            definition.position.set(part.x(), part.y());
            bodies.add(attach(world.createBody(definition), part.corners(), 0, 0));
        }
    }

    private static Body attach(Body body, float[] corners, float x, float y) {
        Shape shape = corners.length == 0 ? new CircleShape() : new PolygonShape();
        if (shape instanceof PolygonShape polygon) {
            float[] moved = corners.clone();
            for (int i = 0; i < moved.length; i++) moved[i] += i % 2 == 0 ? x : y;
            polygon.set(moved);
        } else {
            shape.setRadius(Layout.RADIUS);
        }
        body.createFixture(shape, 1).setFriction(Layout.FRICTION);
        shape.dispose();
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

    @Override
    public void close() {
        world.dispose();
    }
}

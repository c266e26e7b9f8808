package dev.tickwork.benchmarks.crowd;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.CircleShape;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;

/** Box2D in C++, through libGDX, with no rotation, friction or continuous collision. */
final class NativeThrong implements Throng {
    private final World world;
    private final Body[] bodies;
    private final float middle;

    NativeThrong(Arena arena) {
        GdxNativesLoader.load();
        Box2D.init();
        world = new World(new Vector2(), false);
        world.setContactFilter(null); // Filters in C++, instead of calling back into Java for each pair.
        world.setContinuousPhysics(false);
        middle = Arena.metres(arena.middle);
        BodyDef definition = new BodyDef();
        PolygonShape box = new PolygonShape();
        float half = Arena.metres(Arena.TILE) / 2;
        for (Arena.Wall wall : arena.walls()) {
            definition.position.set((2 * wall.column() + wall.columns()) * half, (2 * wall.row() + wall.rows()) * half);
            box.setAsBox(wall.columns() * half, wall.rows() * half);
            world.createBody(definition).createFixture(box, 1).setFriction(0);
        }
        box.dispose();
        CircleShape circle = new CircleShape();
        circle.setRadius(Arena.metres(Arena.RADIUS));
        definition.type = BodyDef.BodyType.DynamicBody;
        definition.fixedRotation = true;
        definition.linearDamping = Peers.DAMPING;
        bodies = new Body[arena.count];
        for (int i = 0; i < bodies.length; i++) {
            definition.position.set(Arena.metres(arena.x[i]), Arena.metres(arena.y[i]));
            bodies[i] = world.createBody(definition);
            bodies[i].createFixture(circle, Peers.DENSITY).setFriction(0);
        }
        circle.dispose();
    }

    @Override
    public long run() {
        for (Body body : bodies) {
            Vector2 at = body.getPosition();
            float scale = Arena.chase(middle - at.x, middle - at.y, Peers.FORCE);
            body.applyForceToCenter((middle - at.x) * scale, (middle - at.y) * scale, true);
        }
        world.step(Arena.STEP_SECONDS, Peers.ITERATIONS, Peers.ITERATIONS);
        return Float.floatToIntBits(x(0));
    }

    @Override
    public float x(int circle) {
        return bodies[circle].getPosition().x * Arena.PIXELS_PER_METRE;
    }

    @Override
    public float y(int circle) {
        return bodies[circle].getPosition().y * Arena.PIXELS_PER_METRE;
    }

    @Override
    public void close() {
        world.dispose();
    }
}

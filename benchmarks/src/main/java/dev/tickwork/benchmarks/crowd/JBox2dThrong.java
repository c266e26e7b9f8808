package dev.tickwork.benchmarks.crowd;

import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.World;

/** Box2D's port to Java, set up as the native one is. */
final class JBox2dThrong implements Throng {
    private final World world = new World(new Vec2());
    private final Vec2 force = new Vec2();
    private final Body[] bodies;
    private final float middle;

    JBox2dThrong(Arena arena) {
        world.setAllowSleep(false);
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
        CircleShape circle = new CircleShape();
        circle.setRadius(Arena.metres(Arena.RADIUS));
        definition.type = BodyType.DYNAMIC;
        definition.fixedRotation = true;
        definition.linearDamping = Peers.DAMPING;
        bodies = new Body[arena.count];
        for (int i = 0; i < bodies.length; i++) {
            definition.position.set(Arena.metres(arena.x[i]), Arena.metres(arena.y[i]));
            bodies[i] = world.createBody(definition);
            bodies[i].createFixture(circle, Peers.DENSITY).setFriction(0);
        }
    }

    @Override
    public long run() {
        for (Body body : bodies) {
            force.set(middle, middle).subLocal(body.getPosition());
            body.applyForceToCenter(force.mulLocal(Arena.chase(force.x, force.y, Peers.FORCE)));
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
}

package dev.tickwork.benchmarks.crowd;

import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.ContinuousDetectionMode;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.World;

/** dyn4j's world, set up as Box2D is. */
final class Dyn4jThrong implements Throng {
    private final World<Body> world = new World<>();
    private final Body[] bodies;
    private final float middle;

    Dyn4jThrong(Arena arena) {
        world.setGravity(0, 0);
        world.getSettings().setStepFrequency(Arena.STEP_SECONDS);
        world.getSettings().setAtRestDetectionEnabled(false);
        world.getSettings().setContinuousDetectionMode(ContinuousDetectionMode.NONE);
        world.getSettings().setVelocityConstraintSolverIterations(Peers.ITERATIONS);
        world.getSettings().setPositionConstraintSolverIterations(Peers.ITERATIONS);
        middle = Arena.metres(arena.middle);
        double tile = Arena.metres(Arena.TILE);
        for (Arena.Wall wall : arena.walls()) {
            Body body = new Body();
            body.addFixture(Geometry.createRectangle(wall.columns() * tile, wall.rows() * tile), 1, 0, 0);
            body.setMass(MassType.INFINITE);
            body.translate((wall.column() + wall.columns() / 2.0) * tile, (wall.row() + wall.rows() / 2.0) * tile);
            world.addBody(body);
        }
        bodies = new Body[arena.count];
        for (int i = 0; i < bodies.length; i++) {
            bodies[i] = new Body();
            bodies[i].addFixture(Geometry.createCircle(Arena.metres(Arena.RADIUS)), Peers.DENSITY, 0, 0);
            bodies[i].setMass(MassType.FIXED_ANGULAR_VELOCITY);
            bodies[i].setLinearDamping(Peers.DAMPING);
            bodies[i].translate(Arena.metres(arena.x[i]), Arena.metres(arena.y[i]));
            world.addBody(bodies[i]);
        }
    }

    @Override
    public long run() {
        for (Body body : bodies) {
            float dx = middle - (float) body.getTransform().getTranslationX();
            float dy = middle - (float) body.getTransform().getTranslationY();
            float scale = Arena.chase(dx, dy, Peers.FORCE);
            body.applyForce(new Vector2(dx * scale, dy * scale));
        }
        world.step(1);
        return Float.floatToIntBits(x(0));
    }

    @Override
    public float x(int circle) {
        return (float) bodies[circle].getTransform().getTranslationX() * Arena.PIXELS_PER_METRE;
    }

    @Override
    public float y(int circle) {
        return (float) bodies[circle].getTransform().getTranslationY() * Arena.PIXELS_PER_METRE;
    }
}

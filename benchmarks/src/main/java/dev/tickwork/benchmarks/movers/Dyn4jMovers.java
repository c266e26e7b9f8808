package dev.tickwork.benchmarks.movers;

import java.util.List;
import org.dyn4j.collision.CategoryFilter;
import org.dyn4j.dynamics.Body;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Geometry;
import org.dyn4j.geometry.MassType;
import org.dyn4j.geometry.Transform;
import org.dyn4j.world.World;

/** dyn4j's world, with the fewest solver iterations that keep the boxes' speed. */
final class Dyn4jMovers implements Mover {
    private static final CategoryFilter WALLS = new CategoryFilter(1, 2);
    private static final CategoryFilter BOXES = new CategoryFilter(2, 1);

    private final Scatter scatter;
    private final World<Body> world;
    private final Body[] bodies;

    Dyn4jMovers(Scatter scatter) {
        this.scatter = scatter;
        List<Maze.Wall> walls = scatter.maze.mergedWalls();
        world = new World<>(scatter.count + walls.size(), 0);
        world.setGravity(0, 0);
        world.getSettings().setStepFrequency(Scatter.STEP_SECONDS);
        world.getSettings().setAtRestDetectionEnabled(scatter.resting);
        world.getSettings().setVelocityConstraintSolverIterations(1);
        world.getSettings().setPositionConstraintSolverIterations(1);
        for (Maze.Wall wall : walls) add(MassType.INFINITE, wall.x(), wall.y(), wall.width(), wall.height());
        bodies = new Body[scatter.count];
        for (int i = 0; i < scatter.count; i++) {
            bodies[i] = add(MassType.FIXED_ANGULAR_VELOCITY, scatter.x[i], scatter.y[i], Scatter.SIDE, Scatter.SIDE);
            bodies[i].setLinearVelocity(
                    scatter.velocityX[i] / Scatter.PIXELS_PER_METRE, scatter.velocityY[i] / Scatter.PIXELS_PER_METRE);
        }
    }

    private Body add(MassType type, float x, float y, float width, float height) {
        Body body = new Body();
        BodyFixture fixture =
                body.addFixture(Geometry.createRectangle(2 * Scatter.half(width), 2 * Scatter.half(height)));
        fixture.setFriction(0);
        fixture.setRestitution(1);
        fixture.setFilter(type == MassType.INFINITE ? WALLS : BOXES);
        body.setMass(type);
        body.setLinearDamping(0);
        body.translate(Scatter.centre(x, width), Scatter.centre(y, height));
        world.addBody(body);
        return body;
    }

    @Override
    public void step() {
        world.step(1);
        for (int i = 0; i < bodies.length; i++) {
            Transform centre = bodies[i].getTransform();
            scatter.readBack(i, (float) centre.getTranslationX(), (float) centre.getTranslationY());
        }
    }

    @Override
    public double speed(int box) {
        return bodies[box].getLinearVelocity().getMagnitude() * Scatter.PIXELS_PER_METRE;
    }
}

package dev.tickwork.benchmarks.movers;

import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;

/** Box2D's port to Java, set up as the native one is. */
final class JBox2dMovers implements Mover {
    private final Scatter scatter;
    private final World world = new World(new Vec2());
    private final Body[] bodies;

    JBox2dMovers(Scatter scatter) {
        this.scatter = scatter;
        world.setAllowSleep(scatter.resting);
        for (Maze.Wall wall : scatter.maze.mergedWalls()) {
            add(BodyType.STATIC, wall.x(), wall.y(), wall.width(), wall.height());
        }
        bodies = new Body[scatter.count];
        for (int i = 0; i < scatter.count; i++) {
            bodies[i] = add(BodyType.DYNAMIC, scatter.x[i], scatter.y[i], Scatter.SIDE, Scatter.SIDE);
            bodies[i].setLinearVelocity(
                    new Vec2(scatter.velocityX[i], scatter.velocityY[i]).mul(1 / Scatter.PIXELS_PER_METRE));
        }
    }

    private Body add(BodyType type, float x, float y, float width, float height) {
        BodyDef definition = new BodyDef();
        definition.type = type;
        definition.fixedRotation = true;
        definition.position.set(Scatter.centre(x, width), Scatter.centre(y, height));
        PolygonShape shape = new PolygonShape();
        shape.setAsBox(Scatter.half(width), Scatter.half(height));
        FixtureDef fixture = new FixtureDef();
        fixture.shape = shape;
        fixture.density = 1;
        fixture.friction = 0;
        fixture.restitution = 1;
        if (type == BodyType.DYNAMIC) fixture.filter.groupIndex = -1;
        Body body = world.createBody(definition);
        body.createFixture(fixture);
        return body;
    }

    @Override
    public void step() {
        world.step(Scatter.STEP_SECONDS, 1, 1);
        for (int i = 0; i < bodies.length; i++) {
            Vec2 centre = bodies[i].getPosition();
            scatter.readBack(i, centre.x, centre.y);
        }
    }

    @Override
    public double speed(int box) {
        return bodies[box].getLinearVelocity().length() * Scatter.PIXELS_PER_METRE;
    }
}

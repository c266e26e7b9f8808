package dev.tickwork.benchmarks.movers;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.physics.box2d.Body;
import com.badlogic.gdx.physics.box2d.BodyDef;
import com.badlogic.gdx.physics.box2d.Box2D;
import com.badlogic.gdx.physics.box2d.FixtureDef;
import com.badlogic.gdx.physics.box2d.PolygonShape;
import com.badlogic.gdx.physics.box2d.World;
import com.badlogic.gdx.utils.GdxNativesLoader;

/** Box2D in C++, through libGDX, with the fewest solver iterations that keep the boxes' speed. */
final class NativeBox2d implements Mover {
    private final Scatter scatter;
    private final World world;
    private final Body[] bodies;

    NativeBox2d(Scatter scatter) {
        this.scatter = scatter;
        GdxNativesLoader.load();
        Box2D.init();
        world = new World(new Vector2(), scatter.resting);
        world.setContactFilter(null); // Filters in C++, instead of calling back into Java for each pair.
        for (Maze.Wall wall : scatter.maze.mergedWalls()) {
            add(BodyDef.BodyType.StaticBody, wall.x(), wall.y(), wall.width(), wall.height());
        }
        bodies = new Body[scatter.count];
        for (int i = 0; i < scatter.count; i++) {
            bodies[i] = add(BodyDef.BodyType.DynamicBody, scatter.x[i], scatter.y[i], Scatter.SIDE, Scatter.SIDE);
            bodies[i].setLinearVelocity(
                    scatter.velocityX[i] / Scatter.PIXELS_PER_METRE, scatter.velocityY[i] / Scatter.PIXELS_PER_METRE);
        }
    }

    private Body add(BodyDef.BodyType type, float x, float y, float width, float height) {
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
        if (type == BodyDef.BodyType.DynamicBody) fixture.filter.groupIndex = -1;
        Body body = world.createBody(definition);
        body.createFixture(fixture);
        shape.dispose();
        return body;
    }

    @Override
    public void step() {
        world.step(Scatter.STEP_SECONDS, 1, 1);
        for (int i = 0; i < bodies.length; i++) {
            Vector2 centre = bodies[i].getPosition();
            scatter.readBack(i, centre.x, centre.y);
        }
    }

    @Override
    public double speed(int box) {
        return bodies[box].getLinearVelocity().len() * Scatter.PIXELS_PER_METRE;
    }

    @Override
    public void close() {
        world.dispose();
    }
}

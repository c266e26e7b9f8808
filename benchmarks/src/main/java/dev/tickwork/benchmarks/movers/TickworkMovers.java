package dev.tickwork.benchmarks.movers;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.World;

/** The engine's world, with the maze as a tile grid. */
final class TickworkMovers implements Mover {
    private static final int WALLS = 1;
    private static final int BOXES = 2;

    final World world = new World();
    private final Scatter scatter;
    private final Body[] bodies;

    TickworkMovers(Scatter scatter, boolean boxesCollide) {
        this.scatter = scatter;
        world.reserve(scatter.count + 1);
        world.add(Body.tiles(0, 0, scatter.maze.grid()).setLayer(WALLS));
        bodies = new Body[scatter.count];
        for (int i = 0; i < scatter.count; i++) {
            bodies[i] = world.add(Body.dynamic(scatter.x[i], scatter.y[i], Scatter.SIDE, Scatter.SIDE)
                    .setVelocity(scatter.velocityX[i], scatter.velocityY[i])
                    .setRestitution(1)
                    .setLayer(BOXES)
                    .setMask(boxesCollide ? WALLS | BOXES : WALLS));
        }
    }

    @Override
    public void step() {
        world.step(Scatter.STEP_SECONDS);
        for (int i = 0; i < bodies.length; i++) {
            scatter.x[i] = bodies[i].x();
            scatter.y[i] = bodies[i].y();
        }
    }

    @Override
    public double speed(int box) {
        return bodies[box].speed();
    }
}

package dev.tickwork.benchmarks.movers;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import dev.tickwork.physics.World;

/** The engine's world, with the maze as a tile grid. */
final class TickworkMovers implements Mover {
    private static final int WALLS = 1;
    private static final int BOXES = 2;

    final World world = new World();
    private final Crowd crowd;
    private final Body[] bodies;

    TickworkMovers(Crowd crowd, boolean boxesCollide) {
        this.crowd = crowd;
        Maze maze = crowd.maze;
        TileGrid grid = new TileGrid(maze.tiles, maze.tiles, Maze.TILE);
        for (int row = 0; row < maze.tiles; row++) {
            for (int column = 0; column < maze.tiles; column++) {
                if (maze.isSolid(column, row)) grid.set(column, row, TileShape.SOLID);
            }
        }
        world.reserve(crowd.count + 1);
        world.add(Body.tiles(0, 0, grid).setLayer(WALLS));
        bodies = new Body[crowd.count];
        for (int i = 0; i < crowd.count; i++) {
            bodies[i] = world.add(Body.dynamic(crowd.x[i], crowd.y[i], Crowd.SIDE, Crowd.SIDE)
                    .setVelocity(crowd.velocityX[i], crowd.velocityY[i])
                    .setRestitution(1)
                    .setLayer(BOXES)
                    .setMask(boxesCollide ? WALLS | BOXES : WALLS));
        }
    }

    @Override
    public void step() {
        world.step(Crowd.STEP_SECONDS);
        for (int i = 0; i < bodies.length; i++) {
            crowd.x[i] = bodies[i].x();
            crowd.y[i] = bodies[i].y();
        }
    }

    @Override
    public double speed(int box) {
        return bodies[box].speed();
    }
}

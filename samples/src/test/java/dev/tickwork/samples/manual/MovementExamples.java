package dev.tickwork.samples.manual;

import dev.tickwork.physics.Body;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.World;
import dev.tickwork.physics.movement.Direction;
import dev.tickwork.physics.movement.DistanceField;
import dev.tickwork.physics.movement.GridMover;
import dev.tickwork.physics.movement.PathFinder;
import dev.tickwork.physics.movement.Platformer;
import dev.tickwork.physics.movement.TopDown;

/** The examples in docs/movement.md, which are compiled and not run. */
abstract class MovementExamples {
    void platformer(World world, float stickX, boolean downHeld, boolean jumpPressed, boolean jumpHeld, float seconds) {
        Body body = world.add(Body.dynamic(32, 100, 10, 14));
        Platformer hero = new Platformer(body).setJump(52, 0.36f).setWallJump(40, 130);

        // each tick
        boolean dropped = downHeld && jumpPressed && hero.dropThrough();
        hero.update(stickX, jumpPressed && !dropped, jumpHeld, seconds);
        world.step(seconds);
    }

    void topDown(Body body, float stickX, float stickY, float seconds) {
        TopDown hero = new TopDown(body).setWalk(80, 0.06f, 0.05f);
        hero.update(stickX, stickY, seconds);
    }

    void grid(TileGrid maze, float stickX, float stickY, float seconds) {
        GridMover hero = new GridMover(16).setSpeed(75).teleport(1, 1);
        if (hero.update(maze, Direction.of(stickX, stickY), seconds)) eat(hero.column(), hero.row());
    }

    void chase(DistanceField field, TileGrid maze, GridMover hero, GridMover ghost, float seconds) {
        field.compute(maze, hero.column(), hero.row());
        Direction way =
                field.toward(ghost.nextColumn(), ghost.nextRow(), ghost.facing().opposite());
        ghost.update(maze, way, seconds);
    }

    void path(PathFinder paths, TileGrid maze, int column, int row, int goalColumn, int goalRow) {
        if (paths.find(maze, column, row, goalColumn, goalRow)) {
            for (int i = 0; i < paths.length(); i++) mark(paths.column(i), paths.row(i));
        }
    }

    abstract void eat(int column, int row);

    abstract void mark(int column, int row);
}

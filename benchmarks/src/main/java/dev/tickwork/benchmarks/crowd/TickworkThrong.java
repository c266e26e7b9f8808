package dev.tickwork.benchmarks.crowd;

import dev.tickwork.benchmarks.Rollback;
import dev.tickwork.physics.Crowd;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import java.util.Arrays;

/** The engine's crowd, with the arena as a tile grid. */
final class TickworkThrong implements Throng {
    private final Crowd<Object> crowd = new Crowd<>();
    private final long[] ids;
    private final float middle;

    TickworkThrong(Arena arena) {
        TileGrid grid = new TileGrid(arena.tiles, arena.tiles, Arena.TILE);
        arena.walls()
                .forEach(wall -> grid.fill(wall.column(), wall.row(), wall.columns(), wall.rows(), TileShape.SOLID));
        crowd.setWalls(grid);
        middle = arena.middle;
        ids = new long[arena.count];
        Arrays.setAll(ids, i -> crowd.add(arena.x[i], arena.y[i], Arena.RADIUS));
    }

    @Override
    public long run() {
        for (long id = crowd.first(); id != Crowd.NONE; id = crowd.next(id)) {
            crowd.steer(id, middle, middle, Arena.SPEED);
        }
        crowd.step(Arena.STEP_SECONDS);
        return Float.floatToIntBits(x(0));
    }

    /** The late input knocks back one circle in a hundred. */
    Rollback.Subject asRollbackSubject() {
        return new Rollback.Subject(crowd, this::run, () -> {
            for (int i = 0; i < ids.length; i += 100) crowd.shove(ids[i], i % 200 == 0 ? 10 : -10, 0);
        });
    }

    @Override
    public float x(int circle) {
        return crowd.x(ids[circle]);
    }

    @Override
    public float y(int circle) {
        return crowd.y(ids[circle]);
    }
}

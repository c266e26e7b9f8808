package dev.tickwork.benchmarks.movers;

/** The baseline: a box that is near a wall crosses the edges of tiles in time order, and turns back at a solid one. */
final class TileWalk implements Mover {
    private static final int TILE = Maze.TILE;
    private static final int SIDE = Scatter.SIDE;

    /** It divides both the tile and the box, and is longer than a step. */
    private static final int GRAIN = 4;

    private final Scatter scatter;
    private final int grains;

    /** Whether a box is in a wall when its corner is in each square of {@link #GRAIN} px. */
    private final boolean[] blocked;

    private final float[] velocityX;
    private final float[] velocityY;

    TileWalk(Scatter scatter) {
        this.scatter = scatter;
        velocityX = scatter.velocityX.clone();
        velocityY = scatter.velocityY.clone();
        grains = scatter.maze.tiles * TILE / GRAIN;
        blocked = new boolean[grains * grains];
        for (int i = 0; i < blocked.length; i++) {
            int row = i / grains;
            blocked[i] = scatter.maze.blocks((i % grains + 0.5f) * GRAIN, (row + 0.5f) * GRAIN, SIDE);
        }
    }

    @Override
    public void step() {
        for (int i = 0; i < scatter.count; i++) {
            if (velocityX[i] == 0) continue; // A box moves along both axes or neither.
            float x = scatter.x[i] + velocityX[i] * Scatter.STEP_SECONDS;
            float y = scatter.y[i] + velocityY[i] * Scatter.STEP_SECONDS;
            int column = (int) x / GRAIN;
            int row = (int) y / GRAIN * grains;
            if (blocked[row + column]
                    || blocked[row + (int) scatter.x[i] / GRAIN]
                    || blocked[(int) scatter.y[i] / GRAIN * grains + column]) {
                move(i);
            } else {
                scatter.x[i] = x;
                scatter.y[i] = y;
            }
        }
    }

    private void move(int box) {
        float x = scatter.x[box];
        float y = scatter.y[box];
        float vx = velocityX[box];
        float vy = velocityY[box];
        int column = tileAhead(x, vx);
        int row = tileAhead(y, vy);
        float left = Scatter.STEP_SECONDS;
        while (true) {
            float edgeX = touching(column, vx);
            float edgeY = touching(row, vy);
            float untilX = (edgeX - x) / vx;
            float untilY = (edgeY - y) / vy;
            if (untilX >= left && untilY >= left) {
                scatter.x[box] = advance(x, vx, left, edgeX);
                scatter.y[box] = advance(y, vy, left, edgeY);
                velocityX[box] = vx;
                velocityY[box] = vy;
                return;
            }
            if (untilX <= untilY) {
                left -= untilX;
                x = edgeX;
                y = advance(y, vy, untilX, edgeY);
                boolean hit = anySolid(column, firstTile(y, vy, row), column, lastTile(y, vy, row));
                if (hit) vx = -vx;
                column = hit ? tileAhead(x, vx) : column + (vx > 0 ? 1 : -1);
            } else {
                left -= untilY;
                y = edgeY;
                x = advance(x, vx, untilY, edgeX);
                boolean hit = anySolid(firstTile(x, vx, column), row, lastTile(x, vx, column), row);
                if (hit) vy = -vy;
                row = hit ? tileAhead(y, vy) : row + (vy > 0 ? 1 : -1);
            }
        }
    }

    private static int tileAhead(float start, float velocity) {
        return velocity > 0 ? tileAfter(start) : (int) start / TILE - 1;
    }

    private static int tileAfter(float start) {
        return ((int) Math.ceil(start) + SIDE + TILE - 1) / TILE;
    }

    /** Returns where a box starts when its leading edge meets a tile. */
    private static float touching(int tile, float velocity) {
        return (float) (velocity > 0 ? tile * TILE - SIDE : (tile + 1) * TILE);
    }

    /** Rounding must not carry a box over an edge that it has not been checked against. */
    private static float advance(float start, float velocity, float seconds, float edge) {
        float end = start + velocity * seconds;
        return (end - edge) * velocity > 0 ? edge : end;
    }

    private static int firstTile(float start, float velocity, int ahead) {
        return velocity > 0 ? (int) start / TILE : ahead + 1;
    }

    private static int lastTile(float start, float velocity, int ahead) {
        return (velocity > 0 ? ahead : tileAfter(start)) - 1;
    }

    private boolean anySolid(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        boolean any = false;
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) any |= scatter.maze.isSolid(column, row);
        }
        return any;
    }

    @Override
    public double speed(int box) {
        return Math.hypot(velocityX[box], velocityY[box]);
    }
}

package dev.tickwork.benchmarks.crowd;

import java.util.Arrays;

/** The baseline: equal circles in a bounded arena, counting-sorted into cells, under the engine's rule for pushing. */
final class HandGrid implements Throng {
    private static final float DIAMETER = 2 * Arena.RADIUS;

    private final Arena arena;
    private final int side;
    private final int[] starts;
    private final boolean[] solid;
    private final int[] cells;
    private final int[] order;
    private final float[] x;
    private final float[] y;

    // In the order of the cells.
    private final float[] sortedX;
    private final float[] sortedY;
    private final float[] headingX;
    private final float[] headingY;
    private final float[] pushX;
    private final float[] pushY;
    private final float[] blocked;

    HandGrid(Arena arena) {
        this.arena = arena;
        side = (int) (arena.tiles * Arena.TILE / DIAMETER);
        starts = new int[side * side + 2];
        solid = new boolean[arena.tiles * arena.tiles];
        for (int i = 0; i < solid.length; i++) solid[i] = arena.isSolid(i % arena.tiles, i / arena.tiles);
        cells = new int[arena.count];
        order = new int[arena.count];
        x = arena.x.clone();
        y = arena.y.clone();
        sortedX = new float[arena.count];
        sortedY = new float[arena.count];
        headingX = new float[arena.count];
        headingY = new float[arena.count];
        pushX = new float[arena.count];
        pushY = new float[arena.count];
        blocked = new float[arena.count];
    }

    @Override
    public long run() {
        sort();
        for (int i = 0; i < order.length; i++) {
            int cell = cells[order[i]];
            meet(i, i + 1, starts[cell + 2]);
            meet(i, starts[cell + side - 1], starts[cell + side + 2]);
        }
        for (int i = 0; i < order.length; i++) {
            float stride = blocked[i] < 1 ? (1 - blocked[i]) * Arena.SPEED * Arena.STEP_SECONDS : 0;
            place(order[i], sortedX[i] + headingX[i] * stride + pushX[i], sortedY[i] + headingY[i] * stride + pushY[i]);
        }
        return Float.floatToIntBits(x[0]);
    }

    private void sort() {
        Arrays.fill(starts, 0);
        for (int i = 0; i < x.length; i++) {
            cells[i] = ((int) (y[i] / DIAMETER)) * side + (int) (x[i] / DIAMETER);
            starts[cells[i]]++;
        }
        for (int cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
        for (int i = 0; i < x.length; i++) {
            int at = --starts[cells[i]];
            order[at] = i;
            sortedX[at] = x[i];
            sortedY[at] = y[i];
            float scale = Arena.chase(arena.middle - x[i], arena.middle - y[i], 1);
            headingX[at] = (arena.middle - x[i]) * scale;
            headingY[at] = (arena.middle - y[i]) * scale;
        }
        Arrays.fill(pushX, 0);
        Arrays.fill(pushY, 0);
        Arrays.fill(blocked, 0);
    }

    private void meet(int i, int from, int to) {
        for (int j = from; j < to; j++) {
            float dx = sortedX[j] - sortedX[i];
            float dy = sortedY[j] - sortedY[i];
            float distance = (float) Math.sqrt(dx * dx + dy * dy) + 1e-6f;
            float share = (DIAMETER - distance + Math.abs(DIAMETER - distance)) / (8 * distance);
            dx *= share;
            dy *= share;
            pushX[i] -= dx;
            pushY[i] -= dy;
            pushX[j] += dx;
            pushY[j] += dy;
            float ahead = dx * headingX[i] + dy * headingY[i];
            float behind = dx * headingX[j] + dy * headingY[j];
            blocked[i] += (Math.abs(ahead) + ahead) * 2.5f;
            blocked[j] += (Math.abs(behind) - behind) * 2.5f;
        }
    }

    /** Every wall is straight or a square pillar, so one push out of each tile that the circle touches is enough. */
    private void place(int circle, float atX, float atY) {
        int firstRow = (int) (atY - Arena.RADIUS) / Arena.TILE;
        int lastRow = (int) (atY + Arena.RADIUS) / Arena.TILE;
        int firstColumn = (int) (atX - Arena.RADIUS) / Arena.TILE;
        int lastColumn = (int) (atX + Arena.RADIUS) / Arena.TILE;
        x[circle] = atX;
        y[circle] = atY;
        pushOut(circle, firstColumn, firstRow);
        pushOut(circle, lastColumn, firstRow);
        pushOut(circle, firstColumn, lastRow);
        pushOut(circle, lastColumn, lastRow);
    }

    private void pushOut(int circle, int column, int row) {
        if (!solid[row * arena.tiles + column]) return;
        float dx = x[circle] - Math.max(column * Arena.TILE, Math.min(x[circle], (column + 1) * Arena.TILE));
        float dy = y[circle] - Math.max(row * Arena.TILE, Math.min(y[circle], (row + 1) * Arena.TILE));
        float more = Math.max(0, Arena.RADIUS / (float) Math.sqrt(dx * dx + dy * dy) - 1);
        x[circle] += dx * more;
        y[circle] += dy * more;
    }

    @Override
    public float x(int circle) {
        return x[circle];
    }

    @Override
    public float y(int circle) {
        return y[circle];
    }
}

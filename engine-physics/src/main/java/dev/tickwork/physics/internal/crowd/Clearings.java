package dev.tickwork.physics.internal.crowd;

import dev.tickwork.physics.internal.geometry.OpenCells;
import dev.tickwork.physics.internal.geometry.TileCells;
import java.util.Arrays;

/**
 * Keeps a rectangle of open cells for each slot of a crowd, so that most moves need no look at the grid. A clearing is a
 * fact about the grid alone, so one that a rollback or an earlier member left behind is still true.
 */
final class Clearings {
    private final OpenCells open = new OpenCells();

    /** The middle's x and y in the world, half the width and half the height. All are 0 where there is none. */
    private float[] boxes = {};

    private TileCells cells = new TileCells();
    private long revision;
    private float originX;
    private float originY;
    private float margin;

    /** While the grid changes in every step, a clearing would be lost before it had paid for itself. */
    private boolean isSteady;

    void use(TileCells grid, long gridRevision, float left, float top, int slots) {
        if (boxes.length < slots * 4) boxes = new float[slots * 4];
        isSteady = grid == cells && gridRevision == revision && left == originX && top == originY;
        if (isSteady) return;
        Arrays.fill(boxes, 0);
        cells = grid;
        revision = gridRevision;
        originX = left;
        originY = top;
        // It covers the rounding of the floats in a clearing and in the test against it.
        float farX = Math.abs(left) + grid.columns() * grid.cellWidth();
        float farY = Math.abs(top) + grid.rows() * grid.cellHeight();
        margin = 4 * Math.ulp(Math.max(farX, farY));
    }

    /** Returns true only if the slot's clearing holds the box with this middle in the world and these half sides. */
    boolean holds(int slot, float x, float y, float reachX, float reachY) {
        return Math.abs(y - boxes[slot * 4 + 1]) + reachY < boxes[slot * 4 + 3]
                && Math.abs(x - boxes[slot * 4]) + reachX < boxes[slot * 4 + 2];
    }

    /** Gives a slot a clearing round a box that is clear, measured from the grid's corner. */
    void open(int slot, double left, double top, double right, double bottom) {
        if (!isSteady || !open.cover(cells, left, top, right, bottom)) return;
        open.growLeft();
        open.growRight();
        open.growUp();
        open.growDown();
        boxes[slot * 4] = (float) (originX + (open.left() + open.right()) / 2);
        boxes[slot * 4 + 1] = (float) (originY + (open.top() + open.bottom()) / 2);
        boxes[slot * 4 + 2] = (float) ((open.right() - open.left()) / 2 - margin);
        boxes[slot * 4 + 3] = (float) ((open.bottom() - open.top()) / 2 - margin);
    }
}

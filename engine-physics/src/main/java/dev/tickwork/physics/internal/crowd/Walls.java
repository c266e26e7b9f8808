package dev.tickwork.physics.internal.crowd;

import dev.tickwork.physics.internal.bodies.Space;
import dev.tickwork.physics.internal.geometry.TileCells;

/** Moves a circle through a grid, sliding along its blocks and round their corners. Outside the grid is wall. */
public final class Walls {
    /** The overlap that counts as touching, in pixels. */
    private static final double SLOP = 0.01;

    private static final int PUSHES = 4;
    private static final int MOST_STRIDES = 64;

    /** How many cells away a member that is buried in a wall looks for room. */
    private static final int ESCAPE_RANGE = 8;

    /** Where the last move ended. */
    public float x;

    public float y;

    private final Clearings clearings = new Clearings();
    private TileCells cells = new TileCells();
    private double originX;
    private double originY;
    private double width;
    private double height;

    // The circle's centre, from the grid's corner, and the way out of the block that it is deepest in.
    private double atX;
    private double atY;
    private double outX;
    private double outY;

    public void use(TileCells grid, long gridRevision, float left, float top, int slots) {
        clearings.use(grid, gridRevision, left, top, slots);
        cells = grid;
        originX = left;
        originY = top;
        width = grid.columns() * (double) grid.cellWidth();
        height = grid.rows() * (double) grid.cellHeight();
    }

    public void move(int slot, float fromX, float fromY, float radius, float dx, float dy) {
        if (clearings.holds(
                slot, fromX + dx / 2, fromY + dy / 2, radius + Math.abs(dx) / 2, radius + Math.abs(dy) / 2)) {
            x = fromX + dx;
            y = fromY + dy;
        } else {
            moveNearWalls(slot, fromX, fromY, radius, dx, dy);
        }
    }

    private void moveNearWalls(int slot, float fromX, float fromY, float radius, float dx, float dy) {
        double midX = fromX - originX + dx / 2;
        double midY = fromY - originY + dy / 2;
        double reachX = radius + Math.abs(dx) / 2;
        double reachY = radius + Math.abs(dy) / 2;
        if (midX >= reachX
                && midY >= reachY
                && midX + reachX < width
                && midY + reachY < height
                && cells.isClear(midX - reachX, midY - reachY, midX + reachX, midY + reachY)) {
            clearings.open(slot, midX - reachX, midY - reachY, midX + reachX, midY + reachY);
            x = fromX + dx;
            y = fromY + dy;
            return;
        }
        atX = fromX - originX;
        atY = fromY - originY;
        if (isBlock(columnAt(atX), rowAt(atY))) escape();
        else slide(radius, dx, dy);
        x = (float) (atX + originX);
        y = (float) (atY + originY);
    }

    /** Goes in strides shorter than the radius, so the centre never enters a block. */
    private void slide(float radius, double dx, double dy) {
        double longest = radius * 0.7;
        double length = Math.sqrt(dx * dx + dy * dy);
        int strides = (int) Math.min(length / longest + 1, MOST_STRIDES);
        double share = length > strides * longest ? longest / length : 1.0 / strides;
        for (int stride = 0; stride < strides; stride++) {
            double fromX = atX;
            double fromY = atY;
            atX += dx * share;
            atY += dy * share;
            double depth = pushOut(radius);
            if (depth <= SLOP) continue;
            // There is no room here. It stays where it was, unless it was wedged worse there.
            double toX = atX;
            double toY = atY;
            atX = fromX;
            atY = fromY;
            if (depth < deepest(radius) - SLOP) {
                atX = toX;
                atY = toY;
            }
            return;
        }
    }

    /** Returns the overlap that is left. */
    private double pushOut(float radius) {
        double depth = deepest(radius);
        for (int push = 0; push < PUSHES && depth > 0 && depth < radius; push++) {
            atX += outX * depth;
            atY += outY * depth;
            depth = deepest(radius);
        }
        return depth;
    }

    /** Taking the deepest block first means that the seams in a flat wall never catch. */
    private double deepest(float radius) {
        double nearest = (double) radius * radius;
        boolean touches = false;
        int first = columnAt(atX - radius);
        int last = columnAt(atX + radius);
        for (int row = rowAt(atY - radius), lastRow = rowAt(atY + radius); row <= lastRow; row++) {
            double awayY = gap(atY, row, cells.cellHeight());
            if (awayY * awayY >= nearest) continue;
            for (int column = first; column <= last; column++) {
                if (!isBlock(column, row)) continue;
                double awayX = gap(atX, column, cells.cellWidth());
                if (awayX * awayX + awayY * awayY < nearest) {
                    nearest = awayX * awayX + awayY * awayY;
                    outX = awayX;
                    outY = awayY;
                    touches = true;
                }
            }
        }
        if (!touches) return 0;
        double distance = Math.sqrt(nearest);
        if (distance > 0) {
            outX /= distance;
            outY /= distance;
        } else {
            leaveEdge();
        }
        return distance > 0 || isBlock(columnAt(atX), rowAt(atY)) ? radius - distance : radius - SLOP;
    }

    /** A centre that lies exactly on a block's edge leaves towards the middle of its own cell. */
    private void leaveEdge() {
        outX = atX == columnAt(atX) * (double) cells.cellWidth() ? 1 : 0;
        outY = 1 - outX;
    }

    /** Returns how far a coordinate lies beyond a cell's nearer side, or 0 within it. */
    private static double gap(double value, int cell, double side) {
        double start = cell * side;
        return Space.backward(value - start) + Space.forward(value - start - side);
    }

    /** Puts a centre that is in a block, or outside the grid, in the middle of the nearest open cell. */
    private void escape() {
        int fromColumn = Math.max(0, Math.min(columnAt(atX), cells.columns() - 1));
        int fromRow = Math.max(0, Math.min(rowAt(atY), cells.rows() - 1));
        double fromX = atX;
        double fromY = atY;
        double nearest = Double.POSITIVE_INFINITY;
        for (int row = fromRow - ESCAPE_RANGE; row <= fromRow + ESCAPE_RANGE; row++) {
            for (int column = fromColumn - ESCAPE_RANGE; column <= fromColumn + ESCAPE_RANGE; column++) {
                if (isBlock(column, row)) continue;
                double middleX = (column + 0.5) * cells.cellWidth();
                double middleY = (row + 0.5) * cells.cellHeight();
                double squared = (middleX - fromX) * (middleX - fromX) + (middleY - fromY) * (middleY - fromY);
                if (squared < nearest) {
                    nearest = squared;
                    atX = middleX;
                    atY = middleY;
                }
            }
        }
    }

    private boolean isBlock(int column, int row) {
        return !cells.contains(column, row) || !cells.isEmpty(column, row);
    }

    private int columnAt(double value) {
        return (int) Math.floor(value / cells.cellWidth());
    }

    private int rowAt(double value) {
        return (int) Math.floor(value / cells.cellHeight());
    }
}

package dev.tickwork.physics.internal.crowd;

import dev.tickwork.physics.internal.geometry.TileCells;
import java.util.Arrays;

/** Each cell's distance from the nearest goal in eight directions, cutting no corners, and the way on from it. */
public final class FlowCells {
    public static final int OUTSIDE = -1;

    /** The way from a cell that has nothing between it and its goal. */
    public static final int STRAIGHT = -1;

    private static final int UNKNOWN_WAY = -2;
    private static final int UNREACHED = Integer.MAX_VALUE;
    private static final int WALL = -1;

    // The costs of a step: 7 / 5 is nearly the square root of two.
    private static final int SIDEWAYS = 5;
    private static final int DIAGONAL = 7;

    // The tables have a border of wall, so that no step leaves them.
    private int stride;
    private int columns;
    private int[] distances = {};
    private short[] nearestGoals = {};
    private int[] ways = {};

    // Cells in the order reached, by a sideways step and by a diagonal one. Each list is in order of distance.
    private int[] sidewaysQueue = {};
    private int[] diagonalQueue = {};
    private int sidewaysCount;
    private int diagonalCount;

    private int[] goalCells = {};
    private int goalCount;
    private int limit;
    private boolean hasWalls;
    private boolean isSpread;

    /** Drops what is known, as when the walls have changed. */
    public void forget() {
        hasWalls = false;
        isSpread = false;
    }

    public void beginGoals(int count) {
        if (goalCells.length < count) goalCells = Arrays.copyOf(goalCells, 2 * count);
        isSpread &= count == goalCount;
        goalCount = count;
    }

    public void setGoal(int goal, int cell) {
        isSpread &= goalCells[goal] == cell;
        goalCells[goal] = cell;
    }

    /** Measures the ways up to {@code range} cells long, unless they are known already. */
    public void spread(TileCells tiles, float range) {
        int furthest = Math.min((int) (range * SIDEWAYS), UNREACHED / 2);
        if (isSpread && furthest == limit) return;
        limit = furthest;
        if (hasWalls) clearReached();
        else copyWalls(tiles);
        sidewaysCount = 0;
        diagonalCount = 0;
        for (int goal = 0; goal < goalCount; goal++) {
            if (goalCells[goal] != OUTSIDE) reachSideways(padded(goalCells[goal]), 0, (short) goal);
        }
        int sideways = 0;
        int diagonal = 0;
        while (sideways < sidewaysCount || diagonal < diagonalCount) {
            // A cell that a shorter way has reached since it was queued is expanded twice, which changes nothing.
            boolean takeSideways = diagonal == diagonalCount
                    || (sideways < sidewaysCount
                            && distances[sidewaysQueue[sideways]] <= distances[diagonalQueue[diagonal]]);
            expand(takeSideways ? sidewaysQueue[sideways++] : diagonalQueue[diagonal++]);
        }
        isSpread = true;
    }

    public boolean isReached(int cell) {
        return cell != OUTSIDE && distances[padded(cell)] != WALL && distances[padded(cell)] != UNREACHED;
    }

    public int goalOf(int cell) {
        return nearestGoals[padded(cell)];
    }

    /** Returns the cell to head for from one that was reached, or {@link #STRAIGHT}. */
    public int wayFrom(int cell) {
        int at = padded(cell);
        if (ways[at] == UNKNOWN_WAY) ways[at] = seesItsGoal(at) ? STRAIGHT : unpadded(lowestNeighbour(at));
        return ways[at];
    }

    private int padded(int cell) {
        return cell + cell / columns * 2 + stride + 1;
    }

    private int unpadded(int at) {
        return (at / stride - 1) * columns + at % stride - 1;
    }

    private void copyWalls(TileCells tiles) {
        columns = tiles.columns();
        stride = columns + 2;
        int size = stride * (tiles.rows() + 2);
        if (distances.length != size) {
            distances = new int[size];
            nearestGoals = new short[size];
            ways = new int[size];
            sidewaysQueue = new int[size];
            diagonalQueue = new int[size];
        }
        Arrays.fill(distances, WALL);
        for (int row = 0; row < tiles.rows(); row++) {
            for (int column = 0; column < columns; column++) {
                if (tiles.isEmpty(column, row)) distances[(row + 1) * stride + column + 1] = UNREACHED;
            }
        }
        hasWalls = true;
    }

    private void clearReached() {
        for (int i = 0; i < sidewaysCount; i++) distances[sidewaysQueue[i]] = UNREACHED;
        for (int i = 0; i < diagonalCount; i++) distances[diagonalQueue[i]] = UNREACHED;
    }

    private void expand(int at) {
        int distance = distances[at];
        short goal = nearestGoals[at];
        boolean left = reachSideways(at - 1, distance + SIDEWAYS, goal);
        boolean right = reachSideways(at + 1, distance + SIDEWAYS, goal);
        boolean up = reachSideways(at - stride, distance + SIDEWAYS, goal);
        boolean down = reachSideways(at + stride, distance + SIDEWAYS, goal);
        if (left && up) reachDiagonally(at - stride - 1, distance + DIAGONAL, goal);
        if (right && up) reachDiagonally(at - stride + 1, distance + DIAGONAL, goal);
        if (left && down) reachDiagonally(at + stride - 1, distance + DIAGONAL, goal);
        if (right && down) reachDiagonally(at + stride + 1, distance + DIAGONAL, goal);
    }

    /** Returns whether the cell is open. */
    private boolean reachSideways(int at, int distance, short goal) {
        if (shortens(at, distance, goal)) sidewaysQueue[sidewaysCount++] = at;
        return distances[at] != WALL;
    }

    private void reachDiagonally(int at, int distance, short goal) {
        if (shortens(at, distance, goal)) diagonalQueue[diagonalCount++] = at;
    }

    private boolean shortens(int at, int distance, short goal) {
        if (distance >= distances[at] || distance > limit) return false;
        distances[at] = distance;
        nearestGoals[at] = goal;
        ways[at] = UNKNOWN_WAY;
        return true;
    }

    /** A cell counts as seeing its goal if it, and each cell that a straight line may enter next, needs no detour. */
    private boolean seesItsGoal(int at) {
        int goal = padded(goalCells[nearestGoals[at]]);
        int across = goal % stride - at % stride;
        int down = goal / stride - at / stride;
        int stepAcross = Integer.signum(across);
        int stepDown = Integer.signum(down);
        return isDirect(at, across, down)
                && isDirect(at + stepAcross, across - stepAcross, down)
                && isDirect(at + stepDown * stride, across, down - stepDown)
                && isDirect(at + stepAcross + stepDown * stride, across - stepAcross, down - stepDown);
    }

    private boolean isDirect(int at, int across, int down) {
        int longer = Math.max(Math.abs(across), Math.abs(down));
        int shorter = Math.min(Math.abs(across), Math.abs(down));
        return distances[at] != WALL && distances[at] <= longer * SIDEWAYS + shorter * (DIAGONAL - SIDEWAYS);
    }

    private int lowestNeighbour(int at) {
        int best = at;
        long lowest = Long.MAX_VALUE;
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                int next = at + down * stride + across;
                if (next == at || distances[next] == WALL) continue;
                if (distances[at + across] == WALL || distances[at + down * stride] == WALL) continue;
                long total = (long) distances[next] + (across != 0 && down != 0 ? DIAGONAL : SIDEWAYS);
                if (total < lowest) {
                    lowest = total;
                    best = next;
                }
            }
        }
        return best;
    }
}

package dev.tickwork.samples.maze;

import dev.tickwork.physics.movement.Direction;

/** A bundle of dynamite, and then its blast. */
final class Bomb {
    static final int FUSE_TICKS = 120;
    static final int BURN_TICKS = 24;

    int cell;
    int owner;
    int reach;

    /** Ticks until it goes off. It counts on below zero while the blast burns. */
    int fuse = FUSE_TICKS;

    /** How many cells the blast covers in each direction. */
    final int[] arms = new int[Direction.COUNT];

    boolean isLit() {
        return fuse > 0;
    }

    boolean burns(int target, Board board) {
        if (isLit()) return false;
        Direction way = Direction.of(board.column(target) - board.column(cell), board.row(target) - board.row(cell));
        int steps = board.span(cell, target);
        return way == null || (steps <= arms[way.ordinal()] && board.along(cell, way, steps) == target);
    }
}

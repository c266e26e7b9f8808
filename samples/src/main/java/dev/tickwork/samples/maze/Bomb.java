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
        for (int way = 0; way < Direction.COUNT; way++) {
            for (int steps = 0; steps <= arms[way]; steps++) {
                if (board.along(cell, Direction.get(way), steps) == target) return true;
            }
        }
        return false;
    }
}

package dev.tickwork.physics;

/**
 * A grid of cells as something that walks on it sees them, for grid movement and path finding. A {@link TileGrid} is
 * one; a game's own level class can be another, with doors, bombs or swamps.
 */
public interface Terrain {
    /** The highest {@link #cost} of a cell. */
    int MAX_COST = 255;

    int columns();

    int rows();

    /** Returns whether a cell can be entered. Only cells inside the grid are asked about. */
    boolean isOpen(int column, int row);

    /** Returns how much path finding dislikes an open cell, from 1 to {@link #MAX_COST}. */
    default int cost(int column, int row) {
        return 1;
    }

    /** Returns whether leaving by one edge leads in at the opposite one. */
    default boolean wraps() {
        return false;
    }
}

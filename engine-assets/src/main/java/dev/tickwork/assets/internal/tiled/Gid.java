package dev.tickwork.assets.internal.tiled;

/** The top four bits of a global tile id, which say how the tile is turned. */
public final class Gid {
    public static final int FLIP_X = 1 << 31;
    public static final int FLIP_Y = 1 << 30;

    /** Swaps x and y before the other flips. On a hexagonal map it turns the tile by 60 degrees instead. */
    public static final int DIAGONAL = 1 << 29;

    /** Turns the tile by 120 degrees, on a hexagonal map only. */
    public static final int THIRD_TURN = 1 << 28;

    /** The bits that name the tile. */
    public static final int TILE = THIRD_TURN - 1;

    private Gid() {}
}

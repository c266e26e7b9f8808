package dev.tickwork.render.internal.assets;

import java.util.Arrays;

/** A texture that small pictures share. It hands out square cells, so freeing leaves no trace of past use. */
public final class AtlasPage {
    static final int CELL = 32;
    public static final int SIDE = CELL * Long.SIZE;
    static final int FULL = -1;

    final int texture;

    /** A bit for each cell in use. */
    private final long[] rows = new long[Long.SIZE];

    AtlasPage(int texture) {
        this.texture = texture;
    }

    /** Claims room for a picture, and returns its place as {@code y * SIDE + x}, or {@link #FULL}. */
    int claim(int width, int height) {
        for (int row = 0; row + cells(height) <= rows.length; row++) {
            long used = 0;
            for (int below = 0; below < cells(height); below++) {
                used |= rows[row + below];
            }
            long starts = ~used;
            for (int across = 1; across < cells(width); across++) {
                starts &= ~used >>> across;
            }
            if (starts != 0) {
                int x = Long.numberOfTrailingZeros(starts) * CELL;
                toggle(x, row * CELL, width, height);
                return row * CELL * SIDE + x;
            }
        }
        return FULL;
    }

    void release(int x, int y, int width, int height) {
        toggle(x, y, width, height);
    }

    boolean isEmpty() {
        return Arrays.stream(rows).allMatch(row -> row == 0);
    }

    private void toggle(int x, int y, int width, int height) {
        long mask = (-1L >>> (Long.SIZE - cells(width))) << (x / CELL);
        for (int below = 0; below < cells(height); below++) {
            rows[y / CELL + below] ^= mask;
        }
    }

    private static int cells(int pixels) {
        return (pixels + CELL - 1) / CELL;
    }
}

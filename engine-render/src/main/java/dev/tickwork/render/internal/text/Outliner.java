package dev.tickwork.render.internal.text;

import java.util.Arrays;

/** Grows a glyph's picture on every side, which gives an outline on any back end. */
final class Outliner {
    private Outliner() {}

    /**
     * Writes to {@code to} the picture in {@code from} grown by {@code radius} pixels, and spoils {@code from}. Both are
     * of one size, with room for the growth. Pixel art wants {@code square} corners.
     */
    static void grow(byte[] from, byte[] to, int width, int height, int radius, boolean square) {
        Arrays.fill(to, 0, width * height, (byte) 0);
        int widened = 0;
        // Rows nearer to the middle of a round brush are wider.
        for (int rise = radius; rise >= 0; rise--) {
            int reach = square ? radius : (int) Math.sqrt(radius * (radius + 1.0) - rise * rise);
            for (; widened < reach; widened++) {
                widen(from, width, height);
            }
            for (int i = 0, apart = rise * width; i + apart < width * height; i++) {
                to[i] = most(to[i], from[i + apart]);
                to[i + apart] = most(to[i + apart], from[i]);
            }
        }
    }

    private static void widen(byte[] picture, int width, int height) {
        byte before = 0;
        for (int i = 0; i + 1 < width * height; i++) {
            byte here = picture[i];
            picture[i] = most(most(before, here), picture[i + 1]);
            before = here;
        }
    }

    private static byte most(byte a, byte b) {
        return (a & 0xFF) > (b & 0xFF) ? a : b;
    }
}

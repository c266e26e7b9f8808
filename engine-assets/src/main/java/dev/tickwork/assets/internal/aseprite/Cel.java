package dev.tickwork.assets.internal.aseprite;

import org.jspecify.annotations.Nullable;

/** What one layer shows in one frame. Linked cels share their content. */
record Cel(int layer, int x, int y, int opacity, int zIndex, Content content) {
    /** Pixels, or tiles if {@code tiles} says how to read them; the size is in those units. */
    record Content(
            int width,
            int height,
            Cursor data,
            boolean compressed,
            @Nullable TileBits tiles) {
        int area() {
            return width * height;
        }
    }

    /** The size of a tilemap's entries in bytes, and the masks of their parts. */
    record TileBits(int bytes, int id, int flipX, int flipY, int flipDiagonal) {}
}

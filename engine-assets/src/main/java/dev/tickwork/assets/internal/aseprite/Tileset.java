package dev.tickwork.assets.internal.aseprite;

/** Tiles, one below the other in a compressed image. Tile 0 is empty, except in files from early 1.3 builds. */
record Tileset(int count, int width, int height, boolean zeroIsEmpty, Cursor data) {
    int area() {
        return count * width * height;
    }
}

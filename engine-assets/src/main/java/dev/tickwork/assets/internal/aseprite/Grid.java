package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Pixels;
import java.util.List;

/**
 * Where the frames lie in the one image that the renderer gets. A frame's place does not depend on how many follow it,
 * so a sprite in a saved game still shows the same frame after the artist has added some.
 */
record Grid(int cellWidth, int cellHeight, int columns, int width, int height) {
    private static final int MOST_COLUMNS = 16;
    private static final int WIDEST_ROW = 8192;

    static Grid of(String file, List<Outline.Frame> frames) {
        int cellWidth = frames.stream().mapToInt(Outline.Frame::width).max().orElseThrow();
        int cellHeight = frames.stream().mapToInt(Outline.Frame::height).max().orElseThrow();
        int columns = Math.max(1, Math.min(MOST_COLUMNS, WIDEST_ROW / cellWidth));
        int width = cellWidth * Math.min(columns, frames.size());
        long height = (long) cellHeight * ((frames.size() + columns - 1) / columns);
        if (height > Pixels.MAX_SIDE || width * height > Pixels.MAX_AREA) {
            throw new TickworkException(file + ": " + frames.size() + " frames of " + cellWidth + "x" + cellHeight
                    + " make a picture of " + width + "x" + height + ", over the limit of " + Pixels.MAX_SIDE
                    + " pixels a side and " + Pixels.MAX_AREA + " in all; split them between files");
        }
        return new Grid(cellWidth, cellHeight, columns, width, (int) height);
    }

    /** Returns whether a frame may have this size. */
    static boolean allows(int width, int height) {
        return Math.min(width, height) > 0
                && Math.max(width, height) <= Pixels.MAX_SIDE
                && (long) width * height <= Limits.AREA;
    }

    static String refusal(int width, int height) {
        return "a canvas of " + width + "x" + height + " is outside the limits of 1 to " + Pixels.MAX_SIDE
                + " pixels a side and " + Limits.AREA + " in all";
    }

    int x(int frame) {
        return frame % columns * cellWidth;
    }

    int y(int frame) {
        return frame / columns * cellHeight;
    }

    int frameAt(int x, int y) {
        return y / cellHeight * columns + x / cellWidth;
    }
}

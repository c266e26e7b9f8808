package dev.tickwork.render.internal.files;

import java.util.Arrays;

/**
 * Finds how much of each pixel some closed contours cover. An edge covers all that lies to its right, adding or taking
 * away by its direction. Each pixel notes only how it differs from the one to its left, so an edge touches few of them.
 */
final class Coverage {
    /** How far a straight piece may stray from its curve, in pixels. It is stb_truetype's figure. */
    private static final float FLATNESS = 0.35f;

    private static final int MAX_HALVINGS = 10;

    private float[] changes = {};
    private int width;
    private int height;
    private float scale;
    private int left;
    private int top;

    void begin(int width, int height) {
        this.width = width;
        this.height = height;
        int size = (width + 1) * height;
        changes = changes.length < size ? new float[2 * size] : changes;
        Arrays.fill(changes, 0, size, 0);
    }

    /** Sets the pixels to a font unit, and which pixel from the pen is the picture's first. Font units grow upward. */
    void place(float scale, int left, int top) {
        this.scale = scale;
        this.left = left;
        this.top = top;
    }

    /** Adds a quadratic curve. */
    void curve(float x0, float y0, float controlX, float controlY, float x1, float y1) {
        float strayX = (2 * controlX - x0 - x1) / 4 * scale;
        float strayY = (2 * controlY - y0 - y1) / 4 * scale;
        int pieces = 1;
        // Halving a curve quarters how far it strays.
        for (float squared = strayX * strayX + strayY * strayY;
                squared > FLATNESS * FLATNESS && pieces < 1 << MAX_HALVINGS;
                squared /= 16) {
            pieces *= 2;
        }
        float x = x0;
        float y = y0;
        for (int piece = 1; piece <= pieces; piece++) {
            float along = (float) piece / pieces;
            float rest = 1 - along;
            float nextX = rest * rest * x0 + 2 * rest * along * controlX + along * along * x1;
            float nextY = rest * rest * y0 + 2 * rest * along * controlY + along * along * y1;
            line(x, y, nextX, nextY);
            x = nextX;
            y = nextY;
        }
    }

    void line(float x0, float y0, float x1, float y1) {
        edge(x0 * scale - left, -y0 * scale - top, x1 * scale - left, -y1 * scale - top);
    }

    private void edge(float x0, float y0, float x1, float y1) {
        float high = Math.max(0, Math.min(y0, y1));
        float low = Math.min(height, Math.max(y0, y1));
        if (high >= low) return;
        float slope = (x1 - x0) / (y1 - y0);
        for (int row = (int) high; row < low; row++) {
            float from = Math.max(high, row);
            float to = Math.min(low, row + 1);
            float fromX = x0 + (from - y0) * slope;
            float toX = x0 + (to - y0) * slope;
            cross(row * (width + 1), Math.min(fromX, toX), Math.max(fromX, toX), y1 > y0 ? to - from : from - to);
        }
    }

    /** Adds the part of an edge that lies in one row, from {@code first} to {@code last} across and {@code rise} high. */
    private void cross(int row, float first, float last, float rise) {
        if (last <= 0) {
            changes[row] += rise;
        } else if (first >= 0 && first < width && last <= (int) first + 1) {
            add(row, (int) first, (first + last) / 2, rise);
        } else if (first < width) {
            float risePerPixel = rise / (last - first);
            changes[row] += Math.max(0, -first) * risePerPixel;
            for (int column = (int) Math.max(0, first); column < last && column < width; column++) {
                float from = Math.max(first, column);
                float to = Math.min(last, column + 1);
                add(row, column, (from + to) / 2, (to - from) * risePerPixel);
            }
        }
    }

    private void add(int row, int column, float middle, float rise) {
        changes[row + column] += rise * (column + 1 - middle);
        changes[row + column + 1] += rise * (middle - column);
    }

    /** Writes each pixel's coverage, from 0 to 255. */
    void finish(byte[] coverage) {
        for (int y = 0; y < height; y++) {
            float covered = 0;
            for (int x = 0; x < width; x++) {
                covered += changes[y * (width + 1) + x];
                coverage[y * width + x] = (byte) Math.min(255, (int) (Math.abs(covered) * 255 + 0.5f));
            }
        }
    }
}

package dev.tickwork.render;

import dev.tickwork.core.Scaling;

/** Where the game's screen lies on a surface, in device pixels from the top left. It may overhang in pixel mode. */
public final class Viewport {
    private int surfaceWidth = 1;
    private int surfaceHeight = 1;
    private int left;
    private int top;
    private int width = 1;
    private int height = 1;
    private float scale = 1;
    private boolean nearest;
    private int wholeScale;

    /** Makes a viewport of one pixel, until it is {@linkplain #fit fitted}. */
    public Viewport() {}

    public int surfaceWidth() {
        return surfaceWidth;
    }

    public int surfaceHeight() {
        return surfaceHeight;
    }

    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns the device pixels to a game pixel. */
    public float scale() {
        return scale;
    }

    /** Returns whether it was fitted with {@link Scaling#PIXEL}, in which texels never blend with their neighbours. */
    public boolean isPixelMode() {
        return nearest;
    }

    /** Makes pixel mode choose its magnification again at the next {@link #fit}. */
    public void forgetScale() {
        wholeScale = 0;
    }

    /** Centres the game on a surface. One with no area, as a minimised window's, changes nothing. */
    public void fit(int gameWidth, int gameHeight, int surfaceWidth, int surfaceHeight, Scaling scaling) {
        if (surfaceWidth < 1 || surfaceHeight < 1) {
            return;
        }
        this.surfaceWidth = surfaceWidth;
        this.surfaceHeight = surfaceHeight;
        double largest = Math.min((double) surfaceWidth / gameWidth, (double) surfaceHeight / gameHeight);
        nearest = scaling == Scaling.PIXEL;
        if (!nearest) {
            forgetScale();
        } else if (wholeScale == 0) {
            wholeScale = Math.max(1, (int) largest);
        }
        double exact = nearest ? wholeScale : largest;
        scale = (float) exact;
        // Only pixels whose centres are clearly inside count, so that a full-screen drawing covers them all.
        width = Math.max(1, (int) (gameWidth * exact + 0.49));
        height = Math.max(1, (int) (gameHeight * exact + 0.49));
        left = Math.floorDiv(surfaceWidth - width, 2);
        top = Math.floorDiv(surfaceHeight - height, 2);
    }

    /** Returns the game x under a cursor, whose units are larger than device pixels on a HiDPI screen. */
    public float gameX(double cursorX, int windowWidth) {
        return (float) ((cursorX * surfaceWidth / Math.max(1, windowWidth) - left) / scale);
    }

    public float gameY(double cursorY, int windowHeight) {
        return (float) ((cursorY * surfaceHeight / Math.max(1, windowHeight) - top) / scale);
    }
}

package dev.tickwork.gl;

import dev.tickwork.core.Scaling;

/** Where the game's screen lies on a surface, in device pixels from the top left. It may overhang in pixel mode. */
final class Viewport {
    int surfaceWidth = 1;
    int surfaceHeight = 1;
    int left;
    int top;
    int width = 1;
    int height = 1;

    /** Device pixels to a game pixel. */
    float scale = 1;

    boolean nearest;
    private int wholeScale;

    /** Makes pixel mode choose its magnification again at the next {@link #fit}. */
    void forgetScale() {
        wholeScale = 0;
    }

    /** Centres the game on a surface. One with no area, as a minimised window's, changes nothing. */
    void fit(int gameWidth, int gameHeight, int surfaceWidth, int surfaceHeight, Scaling scaling) {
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
    float gameX(double cursorX, int windowWidth) {
        return (float) ((cursorX * surfaceWidth / Math.max(1, windowWidth) - left) / scale);
    }

    float gameY(double cursorY, int windowHeight) {
        return (float) ((cursorY * surfaceHeight / Math.max(1, windowHeight) - top) / scale);
    }
}

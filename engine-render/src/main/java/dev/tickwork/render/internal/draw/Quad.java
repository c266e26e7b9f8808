package dev.tickwork.render.internal.draw;

import dev.tickwork.render.DrawCall;

/** Writes the words of a quad, whose layout {@link DrawCall} gives. The GPU does the turning and the camera. */
public final class Quad {
    static final int WORDS = DrawCall.QUAD_WORDS;

    public static final int SPRITE = 0;
    /** A rectangle with hard edges, so that neighbours meet without a seam. */
    static final int SOLID = 1;

    public static final int BOX = 2;
    public static final int TRIANGLE = 3;

    static final int IN_WORLD = 0;
    static final int ON_SCREEN = 1 << 2;
    static final int IN_DEVICE_PIXELS = 2 << 2;

    public static final int FLIP_X = 1 << 4;
    public static final int FLIP_Y = 1 << 5;
    public static final int ADDS = 1 << 6;
    /** Part of a nine-slice, whose edges must round as its neighbours' do although it is stretched differently. */
    public static final int SLICE = 1 << 7;

    public static final int FLASH_SHIFT = 8;

    private static final float TURNS_PER_RADIAN = (float) (0.5 / Math.PI);

    private Quad() {}

    static void place(
            int[] words, int at, float x, float y, float left, float top, float width, float height, float radians) {
        words[at] = Float.floatToRawIntBits(x);
        words[at + 1] = Float.floatToRawIntBits(y);
        words[at + 2] = Float.floatToRawIntBits(left);
        words[at + 3] = Float.floatToRawIntBits(top);
        words[at + 4] = Float.floatToRawIntBits(width);
        words[at + 5] = Float.floatToRawIntBits(height);
        words[at + 6] = Float.floatToRawIntBits(radians * TURNS_PER_RADIAN);
    }

    static void texture(int[] words, int at, int x, int y, int width, int height, int argb, int flags) {
        words[at + 7] = argb;
        words[at + 8] = x | y << 16;
        words[at + 9] = width | height << 16;
        words[at + 11] = flags;
    }

    static void shape(int[] words, int at, float form, float outline, float aspect, int argb, int flags) {
        words[at + 7] = argb;
        words[at + 8] = Float.floatToRawIntBits(form);
        words[at + 9] = Float.floatToRawIntBits(outline);
        words[at + 10] = Float.floatToRawIntBits(aspect);
        words[at + 11] = flags;
    }

    /** Turns a share from 0 to 1 into a byte. NaN counts as 0. */
    static int level(float share) {
        return share >= 1 ? 255 : share > 0 ? (int) (share * 255 + 0.5f) : 0;
    }
}

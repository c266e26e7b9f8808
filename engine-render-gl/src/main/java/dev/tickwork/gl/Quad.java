package dev.tickwork.gl;

/**
 * The twelve words that describe one quad to quad.vert, which does the turning and the camera.
 *
 * <pre>
 * 0, 1   the pivot                                 floats, in the quad's space
 * 2, 3   the first corner, from the pivot          floats, before turning
 * 4, 5   the width and height                      floats, negative to mirror
 * 6      the angle                                 a float, in turns
 * 7      the colour                                0xAARRGGBB, not premultiplied
 * 8, 9   SPRITE: the first texel, then their count x in the low half, y in the high
 * 8-10   BOX: radius, outline, y scale / x scale   floats
 * 8, 9   TRIANGLE: the apex's share of the width, and the outline; the base is the top edge
 * 11     the flags below
 * </pre>
 */
final class Quad {
    static final int WORDS = 12;

    static final int SPRITE = 0;
    /** A rectangle with hard edges, so that neighbours meet without a seam. */
    static final int SOLID = 1;

    static final int BOX = 2;
    static final int TRIANGLE = 3;

    static final int IN_WORLD = 0;
    static final int ON_SCREEN = 1 << 2;
    static final int IN_DEVICE_PIXELS = 2 << 2;

    static final int FLIP_X = 1 << 4;
    static final int FLIP_Y = 1 << 5;
    static final int ADDS = 1 << 6;
    /** Part of a nine-slice, whose edges must round as its neighbours' do although it is stretched differently. */
    static final int SLICE = 1 << 7;

    static final int FLASH_SHIFT = 8;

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

package dev.tickwork.render.internal.draw;

import dev.tickwork.render.DrawCall;

/**
 * A sprite that is at most turned, tinted and faded, in half the words of a {@link Quad}. Drawing very many sprites is
 * bound by memory, so these are written once, in place, and a long run of them goes to the GPU as it is.
 */
final class Stamp {
    static final int WORDS = DrawCall.STAMP_WORDS;

    static final int X = 0;
    static final int Y = 1;
    static final int RADIANS = 2;
    static final int ARGB = 3;
    static final int TEXEL = 4;
    static final int TEXELS = 5;

    private Stamp() {}

    /** Writes the quad that looks the same as the stamp at {@code from}. */
    static void expand(int[] stamps, int from, int space, int[] words, int at) {
        float x = Float.intBitsToFloat(stamps[from + X]);
        float y = Float.intBitsToFloat(stamps[from + Y]);
        float radians = Float.intBitsToFloat(stamps[from + RADIANS]);
        int texel = stamps[from + TEXEL];
        int wide = stamps[from + TEXELS] & 0xFFFF;
        int high = stamps[from + TEXELS] >>> 16;
        float across = radians == 0 ? 0 : wide * 0.5f;
        float down = radians == 0 ? 0 : high * 0.5f;
        Quad.place(words, at, x + across, y + down, -across, -down, (float) wide, (float) high, radians);
        Quad.texture(words, at, texel & 0xFFFF, texel >>> 16, wide, high, stamps[from + ARGB], space);
    }
}

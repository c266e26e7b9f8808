package dev.tickwork.core;

/** Helpers for colours, which are plain {@code int}s written 0xRRGGBB. Opacity is always given apart. */
public final class Colors {
    public static final int BLACK = 0x000000;
    public static final int WHITE = 0xFFFFFF;

    private Colors() {}

    /** Returns the colour {@code share} of the way, from 0 to 1, between two others. */
    public static int mix(int from, int to, float share) {
        float clamped = Math.min(1, Math.max(0, share));
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int start = (from >> shift) & 0xFF;
            int end = (to >> shift) & 0xFF;
            mixed |= Math.round(start + (end - start) * clamped) << shift;
        }
        return mixed;
    }
}

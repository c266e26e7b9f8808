package dev.tickwork.assets.internal.aseprite;

/**
 * Aseprite's blend modes, in the order of their numbers in a file. The formulas are those of the W3C's "Compositing and
 * Blending", with Aseprite's 8-bit rounding. Colours are 0xAABBGGRR, not premultiplied.
 */
enum Blend {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    ADDITION,
    SUBTRACT,
    DIVIDE;

    private static final int RGB = 0xFF_FFFF;

    /** Returns {@code top}, at an opacity from 0 to 255, drawn on {@code back}. */
    int apply(int back, int top, int opacity) {
        int alpha = scale(top >>> 24, opacity);
        int backAlpha = back >>> 24;
        if (alpha == 0) return back;
        if (backAlpha == 0) return (top & RGB) | alpha << 24;
        int plain = over(back, top, alpha);
        if (this == NORMAL) return plain;
        // The mode counts only as far as there is something behind to blend with.
        int blended = over(back, mix(back, top), alpha);
        return toward(toward(plain, blended, backAlpha), blended, scale(backAlpha, alpha));
    }

    /** Returns {@code value * share / 255}, rounded. */
    static int scale(int value, int share) {
        int product = value * share + 128;
        return (product + (product >> 8)) >> 8;
    }

    private static int over(int back, int color, int alpha) {
        int total = alpha + (back >>> 24) - scale(back >>> 24, alpha);
        int result = total << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            int below = back >> shift & 0xFF;
            result |= (below + ((color >> shift & 0xFF) - below) * alpha / total) << shift;
        }
        return result;
    }

    /** Moves between two colours of the same alpha. */
    private static int toward(int from, int to, int share) {
        int result = from & ~RGB;
        for (int shift = 0; shift < 24; shift += 8) {
            int start = from >> shift & 0xFF;
            result |= (start + scale((to >> shift & 0xFF) - start, share)) << shift;
        }
        return result;
    }

    private int mix(int back, int top) {
        return switch (this) {
            case HUE -> new Rgb(top).saturated(new Rgb(back).saturation()).lit(new Rgb(back).luminosity());
            case SATURATION ->
                new Rgb(back).saturated(new Rgb(top).saturation()).lit(new Rgb(back).luminosity());
            case COLOR -> new Rgb(top).lit(new Rgb(back).luminosity());
            case LUMINOSITY -> new Rgb(back).lit(new Rgb(top).luminosity());
            default ->
                channel(back & 0xFF, top & 0xFF)
                        | channel(back >> 8 & 0xFF, top >> 8 & 0xFF) << 8
                        | channel(back >> 16 & 0xFF, top >> 16 & 0xFF) << 16;
        };
    }

    private int channel(int back, int top) {
        return switch (this) {
            case MULTIPLY -> scale(back, top);
            case SCREEN -> back + top - scale(back, top);
            case OVERLAY -> HARD_LIGHT.channel(top, back);
            case DARKEN -> Math.min(back, top);
            case LIGHTEN -> Math.max(back, top);
            case COLOR_DODGE -> quotient(back, 255 - top);
            case COLOR_BURN -> 255 - quotient(255 - back, top);
            case HARD_LIGHT -> top < 128 ? scale(back, 2 * top) : SCREEN.channel(back, 2 * top - 255);
            case SOFT_LIGHT -> (int) (softLight(back / 255.0, top / 255.0) * 255 + 0.5);
            case DIFFERENCE -> Math.abs(back - top);
            case EXCLUSION -> back + top - 2 * scale(back, top);
            case ADDITION -> Math.min(255, back + top);
            case SUBTRACT -> Math.max(0, back - top);
            case DIVIDE -> quotient(back, top);
            case NORMAL, HUE, SATURATION, COLOR, LUMINOSITY -> throw new AssertionError(this + " mixes whole colours");
        };
    }

    private static int quotient(int dividend, int divisor) {
        if (dividend == 0) return 0;
        return dividend >= divisor ? 255 : (dividend * 255 + divisor / 2) / divisor;
    }

    private static double softLight(double back, double top) {
        if (top <= 0.5) return back - (1 - 2 * top) * back * (1 - back);
        double lifted = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back);
        return back + (2 * top - 1) * (lifted - back);
    }
}

package dev.tickwork.web.internal.patch.java.lang;

import dev.tickwork.web.internal.bits.NumberReader;

/** Mends {@link Float}. */
public final class TFloat {
    private TFloat() {}

    public static float parseFloat(String text) {
        return NumberReader.readFloat(text);
    }
}

package dev.tickwork.web.internal.patch.java.lang;

import dev.tickwork.web.internal.bits.NumberReader;

/** Mends {@link Double}. */
public final class TDouble {
    private TDouble() {}

    public static double parseDouble(String text) {
        return NumberReader.readDouble(text);
    }
}

package dev.tickwork.web.internal.patch.java.lang;

import dev.tickwork.web.internal.bits.NumberReader;

/** Mends {@link Integer}. */
public final class TInteger {
    private TInteger() {}

    public static int parseInt(String text, int radix) {
        return (int) NumberReader.readWhole(text, radix, Integer.MAX_VALUE);
    }

    public static Integer decode(String text) {
        return (int) NumberReader.decode(text, Integer.MAX_VALUE);
    }

    public static String toUnsignedString(int value, int radix) {
        return original$toUnsignedString(
                value, radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix);
    }

    private static native String original$toUnsignedString(int value, int radix);
}

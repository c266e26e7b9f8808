package dev.tickwork.web.internal.patch.java.lang;

import dev.tickwork.web.internal.bits.NumberReader;
import dev.tickwork.web.internal.bits.SmallLongs;

/** Mends {@link Long}. */
public final class TLong {
    private TLong() {}

    public static Long valueOf(long value) {
        return SmallLongs.box(value);
    }

    public static long parseLong(String text, int radix) {
        return NumberReader.readWhole(text, radix, Long.MAX_VALUE);
    }

    public static Long decode(String text) {
        return NumberReader.decode(text, Long.MAX_VALUE);
    }

    public static String toString(long value, int radix) {
        return original$toString(value, radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix);
    }

    private static native String original$toString(long value, int radix);

    public static String toUnsignedString(long value, int radix) {
        return original$toUnsignedString(
                value, radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix);
    }

    private static native String original$toUnsignedString(long value, int radix);
}

package dev.tickwork.web.internal.patch.com.fasterxml.jackson.core.io;

import java.math.BigDecimal;

/** Leaves out Jackson's fast parser, as {@link TNumberInput} does. */
public final class TBigDecimalParser {
    private TBigDecimalParser() {}

    public static BigDecimal parse(String text) {
        return new BigDecimal(text);
    }

    public static BigDecimal parse(char[] text, int start, int length) {
        return new BigDecimal(text, start, length);
    }

    public static BigDecimal parseWithFastParser(String text) {
        return new BigDecimal(text);
    }

    public static BigDecimal parseWithFastParser(char[] text, int start, int length) {
        return new BigDecimal(text, start, length);
    }
}

package dev.tickwork.web.internal.patch.com.fasterxml.jackson.core.io;

import java.math.BigInteger;

/** Leaves out Jackson's optional fast parser of numbers, which needs var handles. The JDK's gives the same values. */
public final class TNumberInput {
    private TNumberInput() {}

    public static double parseDouble(String text, boolean fast) {
        return Double.parseDouble(text);
    }

    public static double parseDouble(char[] text, int start, int length, boolean fast) {
        return Double.parseDouble(new String(text, start, length));
    }

    public static float parseFloat(String text, boolean fast) {
        return Float.parseFloat(text);
    }

    public static float parseFloat(char[] text, int start, int length, boolean fast) {
        return Float.parseFloat(new String(text, start, length));
    }

    public static BigInteger parseBigInteger(String text, boolean fast) {
        return new BigInteger(text);
    }
}

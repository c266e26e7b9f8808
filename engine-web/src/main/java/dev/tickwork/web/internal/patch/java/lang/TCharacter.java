package dev.tickwork.web.internal.patch.java.lang;

import java.util.Objects;

/** Mends {@link Character}. */
public final class TCharacter {
    private TCharacter() {}

    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    public static boolean isBmpCodePoint(int codePoint) {
        return codePoint == (char) codePoint;
    }

    public static boolean isLowerCase(int c) {
        return c == 'ª' || c == 'º' || original$isLowerCase(c);
    }

    public static boolean isJavaIdentifierStart(int c) {
        return original$isJavaIdentifierStart(c) && !Character.isIdentifierIgnorable(c);
    }

    public static boolean isUnicodeIdentifierStart(int c) {
        return original$isUnicodeIdentifierStart(c) && !Character.isIdentifierIgnorable(c);
    }

    public static boolean isUnicodeIdentifierPart(int c) {
        return c == '·' || original$isUnicodeIdentifierPart(c);
    }

    public static int getNumericValue(int c) {
        if (c >= '¼' && c <= '¾') return -2;
        return "¹²³".indexOf(c) >= 0 ? "¹²³".indexOf(c) + 1 : original$getNumericValue(c);
    }

    /** Superscripts and fractions have a value, but are no digits. */
    public static int digit(int c, int radix) {
        return c >= '²' && c <= '¾' ? -1 : original$digit(c, radix);
    }

    public static int offsetByCodePoints(CharSequence text, int index, int offset) {
        return original$offsetByCodePoints(text, Objects.checkIndex(index, text.length() + 1), offset);
    }

    private static native boolean original$isLowerCase(int c);

    private static native boolean original$isJavaIdentifierStart(int c);

    private static native boolean original$isUnicodeIdentifierStart(int c);

    private static native boolean original$isUnicodeIdentifierPart(int c);

    private static native int original$getNumericValue(int c);

    private static native int original$offsetByCodePoints(CharSequence text, int index, int offset);

    private static native int original$digit(int c, int radix);
}

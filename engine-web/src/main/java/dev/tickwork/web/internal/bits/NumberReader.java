package dev.tickwork.web.internal.bits;

/** Reads numbers as Java specifies: a whole one exactly or not at all, and any other as the nearest float or double. */
public final class NumberReader {
    /** Beyond this, every number is zero or infinite. */
    private static final int MAX_EXPONENT = 100_000_000;

    private final String text;
    private int at;

    private NumberReader(String text) {
        this.text = text;
    }

    /** Reads a whole number from {@code -max - 1} to {@code max}. */
    public static long readWhole(String text, int radix, long max) {
        if (text == null || radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) throw refusal(text);
        NumberReader in = new NumberReader(text);
        return in.readWhole(in.readSign(), radix, max);
    }

    /** Reads a whole number whose prefix gives its radix, as in Java's source. */
    public static long decode(String text, long max) {
        NumberReader in = new NumberReader(text);
        boolean negative = in.readSign();
        boolean octal = in.at + 1 < text.length() && in.skip("0");
        return in.readWhole(negative, in.skip(octal ? "xX" : "#") ? 16 : octal ? 8 : 10, max);
    }

    private long readWhole(boolean negative, int radix, long max) {
        if (at == text.length()) throw refusal(text);
        // Counting down reaches the least number, which has no positive twin.
        long limit = negative ? -max - 1 : -max;
        long value = 0;
        for (int i = at; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0 || value < (limit + digit) / radix) throw refusal(text);
            value = value * radix - digit;
        }
        return negative ? value : -value;
    }

    public static float readFloat(String text) {
        return (float) new NumberReader(text.trim()).read(Precision.SINGLE);
    }

    public static double readDouble(String text) {
        return new NumberReader(text.trim()).read(Precision.DOUBLE);
    }

    private double read(Precision precision) {
        int sign = readSign() ? -1 : 1;
        if (text.length() - at == 3 && text.endsWith("NaN")) return Double.NaN;
        if (text.length() - at == 8 && text.endsWith("Infinity")) return sign * Double.POSITIVE_INFINITY;
        boolean hex = text.startsWith("0x", at) || text.startsWith("0X", at);
        if (hex) at += 2;
        StringBuilder digits = new StringBuilder();
        int point = readDigits(digits, hex);
        if (skip(".")) readDigits(digits, hex);
        boolean scaled = skip(hex ? "pP" : "eE");
        int exponent = scaled ? readExponent() : 0;
        skip("fFdD");
        if (digits.length() == 0 || at < text.length() || (hex && !scaled)) throw refusal(text);
        return sign
                * (hex
                        ? fromHex(digits, 4 * point + exponent, precision)
                        : nearest(new Decimal(digits, point + exponent), precision));
    }

    private boolean skip(String choices) {
        boolean found = at < text.length() && choices.indexOf(text.charAt(at)) >= 0;
        if (found) at++;
        return found;
    }

    private boolean readSign() {
        return !skip("+") && skip("-");
    }

    private int readDigits(StringBuilder digits, boolean hex) {
        while (skip(hex ? "0123456789abcdefABCDEF" : "0123456789")) digits.append(text.charAt(at - 1));
        return digits.length();
    }

    private int readExponent() {
        int sign = readSign() ? -1 : 1;
        int start = at;
        int size = 0;
        while (skip("0123456789")) size = Math.min(10 * size + text.charAt(at - 1) - '0', MAX_EXPONENT);
        if (at == start) throw refusal(text);
        return sign * size;
    }

    /** Keeps no more bits than round once: for a float, no more than a double holds. */
    private static double fromHex(CharSequence digits, int power, Precision precision) {
        long full = 1L << (precision == Precision.SINGLE ? 40 : 56);
        long mantissa = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = Character.digit(digits.charAt(i), 16);
            if (mantissa < full) {
                mantissa = 16 * mantissa + digit;
                power -= 4;
            } else if (digit != 0) {
                mantissa |= 1;
            }
        }
        return mantissa == 0 ? 0 : Binary.nearest(mantissa, power);
    }

    private static double nearest(Decimal number, Precision precision) {
        if (number.exponent < -330) return 0;
        if (number.exponent > 310) return Double.POSITIVE_INFINITY;
        int length = Math.min(number.digits.length(), 18);
        int scale = number.exponent - length;
        double guess = (double) readWhole(number.digits.substring(0, length), 10, Long.MAX_VALUE);
        for (int left = Math.abs(scale); left > 0; ) {
            double factor = 1;
            for (int i = 0; i < 22 && left > 0; i++, left--) factor *= 10;
            guess = scale < 0 ? guess / factor : guess * factor;
        }
        // With so few digits, one operation on exact operands has rounded correctly.
        boolean single = precision == Precision.SINGLE;
        if (length <= (single ? 7 : 15) && Math.abs(scale) <= (single ? 10 : 22)) return guess;

        long bits = single ? Float.floatToRawIntBits((float) guess) : Double.doubleToRawLongBits(guess);
        while (bits < precision.infinity && isPastHalf(number, precision, bits)) bits++;
        while (bits > 0 && !isPastHalf(number, precision, bits - 1)) bits--;
        return single ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
    }

    /** A number exactly halfway goes to the even neighbour. */
    private static boolean isPastHalf(Decimal number, Precision precision, long bits) {
        return number.compareTo(precision.halfAbove(bits)) + (bits & 1) > 0;
    }

    private static NumberFormatException refusal(String text) {
        return new NumberFormatException("For input string: \"" + text + "\"");
    }
}

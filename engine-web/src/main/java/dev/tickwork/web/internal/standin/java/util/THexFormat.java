package dev.tickwork.web.internal.standin.java.util;

/** Numbers as hexadecimal digits, in lower case. */
public final class THexFormat {
    private static final THexFormat PLAIN = new THexFormat();
    private static final String DIGITS = "0123456789abcdef";

    private THexFormat() {}

    public static THexFormat of() {
        return PLAIN;
    }

    public static boolean isHexDigit(int character) {
        return character >= 0 && character < 0x80 && Character.digit(character, 16) >= 0;
    }

    public static int fromHexDigits(CharSequence text, int start, int end) {
        if (end - start > 8) throw new IllegalArgumentException("More than 8 hexadecimal digits: " + (end - start));
        int value = 0;
        for (int i = start; i < end; i++) {
            if (!isHexDigit(text.charAt(i)))
                throw new NumberFormatException("Not a hexadecimal digit: " + text.charAt(i));
            value = value << 4 | Character.digit(text.charAt(i), 16);
        }
        return value;
    }

    public String toHexDigits(long value) {
        return toHexDigits(value, 16);
    }

    public String toHexDigits(long value, int digits) {
        if (digits < 0 || digits > 16) throw new IllegalArgumentException("Not from 0 to 16 digits: " + digits);
        StringBuilder text = new StringBuilder(digits);
        for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4)
            text.append(DIGITS.charAt((int) (value >>> shift) & 15));
        return text.toString();
    }
}

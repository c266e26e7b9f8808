package dev.tickwork.web.internal.bits;

/** Writes floats and doubles with the fewest digits that tell them from their neighbours, as Java 19 specifies. */
public final class NumberWriter {
    private NumberWriter() {}

    public static String write(float value) {
        return write(value, Precision.SINGLE, Float.floatToRawIntBits(Math.abs(value)));
    }

    public static String write(double value) {
        return write(value, Precision.DOUBLE, Double.doubleToRawLongBits(Math.abs(value)));
    }

    private static String write(double value, Precision precision, long bits) {
        if (Double.isNaN(value)) return "NaN";
        StringBuilder text = new StringBuilder(Math.copySign(1, value) < 0 ? "-" : "");
        if (bits == 0 || bits == precision.infinity)
            return text.append(bits == 0 ? "0.0" : "Infinity").toString();
        Decimal number = shortest(precision, bits);
        boolean plain = number.exponent > -3 && number.exponent <= 7;
        int point = plain ? number.exponent : 1;
        append(number, point, Math.max(1, number.digits.length() - point), text);
        if (!plain) text.append('E').append(number.exponent - 1);
        return text.toString();
    }

    /** Writes a finite number's size as {@code %f} does, which rounds its shortest form half up. */
    public static String fixed(double value, int places) {
        Decimal exact = sizeOf(value);
        Decimal number = rounded(exact, exact.exponent + places);
        StringBuilder text = new StringBuilder();
        append(number, number.exponent, places, text);
        return text.toString();
    }

    /** Writes a finite number's size as {@code %e} does. */
    public static String scientific(double value, int places) {
        Decimal number = rounded(sizeOf(value), places + 1);
        int power = value == 0 ? 0 : number.exponent - 1;
        StringBuilder text = new StringBuilder();
        append(number, 1, places, text);
        text.append(power < 0 ? "e-" : "e+").append(Math.abs(power) < 10 ? "0" : "");
        return text.append(Math.abs(power)).toString();
    }

    /** Writes a finite number's size as {@code %g} does, with this many significant digits. */
    public static String general(double value, int digits) {
        int point = value == 0 ? 1 : rounded(sizeOf(value), digits).exponent;
        return point < -3 || point > digits ? scientific(value, digits - 1) : fixed(value, digits - point);
    }

    private static Decimal sizeOf(double value) {
        return value == 0 ? Decimal.of(0, 0) : shortest(Precision.DOUBLE, Double.doubleToRawLongBits(Math.abs(value)));
    }

    private static Decimal rounded(Decimal number, int length) {
        return number.digit(length) >= '5' ? number.up(length) : number.down(length);
    }

    private static void append(Decimal number, int point, int places, StringBuilder text) {
        if (point <= 0) text.append('0');
        for (int i = 0; i < point; i++) text.append(number.digit(i));
        if (places > 0) text.append('.');
        for (int i = 0; i < places; i++) text.append(number.digit(point + i));
    }

    private static Decimal shortest(Precision precision, long bits) {
        Decimal exact = precision.valueOf(bits);
        // No other decimal so short is near enough, and most of a game's numbers are of this kind.
        if (exact.digits.length() <= 6) return exact;
        Decimal low = precision.halfAbove(bits - 1);
        Decimal high = precision.halfAbove(bits);
        int margin = (int) (bits & 1); // A decimal exactly halfway is read as the even neighbour.
        for (int length = 2; ; length++) {
            Decimal down = exact.down(length);
            Decimal up = exact.up(length);
            boolean downFits = down.compareTo(low) >= margin;
            boolean upFits = high.compareTo(up) >= margin;
            if (downFits && upFits) {
                boolean tie = exact.digit(length) == '5' && exact.digits.length() == length + 1;
                return (tie ? (exact.digit(length - 1) & 1) != 0 : exact.digit(length) >= '5') ? up : down;
            }
            if (downFits || upFits) return downFits ? down : up;
        }
    }
}

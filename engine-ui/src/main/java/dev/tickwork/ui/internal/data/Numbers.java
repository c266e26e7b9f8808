package dev.tickwork.ui.internal.data;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads numbers as spreadsheets in any country write them. It takes nothing from this machine's locale, since all
 * machines must get the same values. Its faults are {@link IllegalArgumentException}s whose words follow the cell.
 */
final class Numbers {
    private static final Pattern NUMBER =
            Pattern.compile("'?([-+\u2212\u2013]?) ?([0-9.,' \u2019]*[0-9][.,]?)([eE][-+]?[0-9]{1,3})? ?(%?)");

    /** A number such as 1,234, whose mark could be a decimal one or part the thousands. */
    private static final Pattern EITHER = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");

    private static final Pattern GROUPED = Pattern.compile("[0-9]*|[1-9][0-9]{0,2}(?:[^0-9][0-9]{2,3})*[^0-9][0-9]{3}");
    private static final int MAX_LENGTH = 100;
    private static final double LARGEST_EXACT = 1L << 53;
    private static final char UNKNOWN = 0;

    private final boolean pointIsUsual;
    private boolean sawPoint;
    private boolean sawComma;

    /** {@code pointIsUsual} says that the file is of a kind that has decimal points unless it shows otherwise. */
    Numbers(boolean pointIsUsual) {
        this.pointIsUsual = pointIsUsual;
    }

    /** Learns the file's decimal mark from a cell, if the cell leaves no doubt of it. */
    void study(String cell) {
        Matcher number = matcher(cell);
        if (!number.matches() || EITHER.matcher(number.group(2)).matches()) return;
        char mark = markIn(number.group(2));
        sawPoint |= mark == '.';
        sawComma |= mark == ',';
    }

    private static Matcher matcher(String cell) {
        // Normalizing is for wide digits and odd spaces, but would also turn ten squared into 102.
        boolean refused = cell.length() > MAX_LENGTH
                || cell.chars().anyMatch(letter -> Character.getType(letter) == Character.OTHER_NUMBER);
        return NUMBER.matcher(refused ? "" : Normalizer.normalize(cell, Normalizer.Form.NFKC));
    }

    /** The last mark is the decimal one, unless it comes twice, and so parts the thousands. */
    private static char markIn(String digits) {
        int last = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        if (last < 0) return UNKNOWN;
        char mark = digits.charAt(last);
        return digits.indexOf(mark) == last ? mark : mark == '.' ? ',' : '.';
    }

    private char markOfDoubtful(String digits, boolean whole) {
        char written = markIn(digits);
        if (sawPoint != sawComma) return sawPoint ? '.' : ',';
        if (pointIsUsual && !sawComma && (written == '.' || whole)) return '.';
        // Only one reading gives a whole number.
        if (whole && !digits.endsWith("000")) return written == '.' ? ',' : '.';
        throw new IllegalArgumentException("could be " + digits.replace(String.valueOf(written), "") + " or "
                + digits.replace(',', '.') + "0; write it in one of those ways");
    }

    /** Returns the number as Java writes one. */
    private String plain(String cell, boolean whole) {
        Matcher number = matcher(cell);
        if (!number.matches()) throw new IllegalArgumentException("is not a number");
        String digits = number.group(2);
        char mark = EITHER.matcher(digits).matches() ? markOfDoubtful(digits, whole) : markIn(digits);
        int at = mark == UNKNOWN ? -1 : digits.indexOf(mark);
        String units = at < 0 ? digits : digits.substring(0, at);
        String fraction = at < 0 ? "" : digits.substring(at + 1);
        if (!GROUPED.matcher(units).matches() || !fraction.matches("[0-9]*")) {
            throw new IllegalArgumentException("is not a number");
        }
        int exponent =
                number.group(3) == null ? 0 : Integer.parseInt(number.group(3).substring(1));
        if (!number.group(4).isEmpty()) exponent -= 2;
        return (number.group(1).isEmpty() || number.group(1).equals("+") ? "" : "-")
                + (units.isEmpty() ? "0" : units.replaceAll("[^0-9]", ""))
                + (fraction.matches("0*") ? "" : "." + fraction)
                + (exponent == 0 ? "" : "e" + exponent);
    }

    long whole(String cell, long min, long max) {
        String plain = plain(cell, true);
        String expected = "is not a whole number from " + min + " to " + max;
        long value;
        try {
            value = Long.parseLong(plain);
        } catch (NumberFormatException e) {
            double near = Double.parseDouble(plain);
            value = (long) near;
            if (value != near || Math.abs(near) > LARGEST_EXACT) throw new IllegalArgumentException(expected, e);
        }
        if (value < min || value > max) throw new IllegalArgumentException(expected);
        return value;
    }

    double toDouble(String cell) {
        double value = Double.parseDouble(plain(cell, false));
        if (Double.isInfinite(value)) throw new IllegalArgumentException("is too large for a double");
        return value;
    }

    float toFloat(String cell) {
        float value = Float.parseFloat(plain(cell, false));
        if (Float.isInfinite(value)) throw new IllegalArgumentException("is too large for a float");
        return value;
    }
}

package dev.tickwork.web.internal.patch.java.util;

import dev.tickwork.web.internal.bits.NumberWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.IllegalFormatConversionException;
import org.jspecify.annotations.Nullable;

/** Mends the numbers of {@link java.util.Formatter}. They are written as in {@code Locale.ROOT}, whatever the locale. */
public final class TFormatter {
    private TFormatter() {}

    static final class FormatWriter {
        private static final String ALL_FLAGS = "--#+ 0,(<";

        Appendable out = new StringBuilder();

        @Nullable
        Object[] args = {};

        int argumentIndex;
        int defaultArgumentIndex;
        int width;
        int precision;
        int flags;

        private void formatValue(char conversion) throws IOException {
            if ("eEgG".indexOf(conversion) >= 0) {
                formatFloat(conversion, conversion < 'a');
                return;
            }
            if (conversion != '%' && conversion != 'n') {
                original$formatValue(conversion);
                return;
            }
            // An argument has been counted off already, and these two take none.
            defaultArgumentIndex--;
            out.append(conversion == 'n' ? '\n' : '%');
        }

        private void formatDecimalInt(char conversion, boolean upperCase) throws IOException {
            verifyIntFlags();
            Object value = args[argumentIndex];
            if (value == null) {
                formatGivenString(false, "null");
            } else if (value instanceof Number && !(value instanceof Float || value instanceof Double)) {
                writeNumber(value.toString().replace("-", ""), value.toString().startsWith("-"), true);
            } else {
                throw new IllegalFormatConversionException(conversion, value.getClass());
            }
        }

        private void formatFloat(char conversion, boolean upperCase) throws IOException {
            verifyFloatFlags();
            Object given = args[argumentIndex];
            if (given == null) {
                formatGivenString(upperCase, "null");
                return;
            }
            if (!(given instanceof Float || given instanceof Double || given instanceof BigDecimal)) {
                throw new IllegalFormatConversionException(conversion, given.getClass());
            }
            double value = ((Number) given).doubleValue();
            int places = precision < 0 ? 6 : precision;
            precision = -1; // Otherwise it would cut the text short.
            if (Double.isNaN(value)) {
                formatGivenString(upperCase, "NaN");
            } else {
                boolean finite = Double.isFinite(value);
                String size = finite ? digitsOf(value, conversion, places) : upperCase ? "INFINITY" : "Infinity";
                writeNumber(upperCase ? size.replace('e', 'E') : size, Double.compare(value, 0) < 0, finite);
            }
        }

        private String digitsOf(double value, char conversion, int places) {
            if (conversion == 'f') return NumberWriter.fixed(value, places);
            return conversion == 'e' || conversion == 'E'
                    ? NumberWriter.scientific(value, places)
                    : NumberWriter.general(value, Math.max(1, places));
        }

        private void writeNumber(String size, boolean negative, boolean inDigits) throws IOException {
            StringBuilder text = new StringBuilder(size);
            if (inDigits && has(',')) {
                int whole = 0;
                while (whole < size.length() && size.charAt(whole) >= '0' && size.charAt(whole) <= '9') whole++;
                for (int i = whole - 3; i > 0; i -= 3) text.insert(i, ',');
            }
            String sign = negative ? (has('(') ? "(" : "-") : has('+') ? "+" : has(' ') ? " " : "";
            if (sign.equals("(")) text.append(')');
            while (inDigits && has('0') && sign.length() + text.length() < width) text.insert(0, '0');
            formatGivenString(false, sign + text);
        }

        private boolean has(char flag) {
            return (flags >> ALL_FLAGS.indexOf(flag) & 1) != 0;
        }

        private native void original$formatValue(char conversion) throws IOException;

        private native void formatGivenString(boolean upperCase, String text) throws IOException;

        private native void verifyIntFlags();

        private native void verifyFloatFlags();
    }
}

package dev.tickwork.samples.web.bits.cases;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Predicate;

/**
 * A number as text. Java 17 gives a few numbers more digits than they need, which Java 19 corrected, so the JVM's side
 * works out what the later specification asks for.
 */
public final class Shortest {
    private static final boolean ON_A_JVM = System.getProperty("java.class.path") != null;

    private Shortest() {}

    public static String of(float value) {
        if (!ON_A_JVM || value == 0 || !Float.isFinite(value)) return Float.toString(value);
        return specified(new BigDecimal(value), text -> Float.parseFloat(text) == value);
    }

    public static String of(double value) {
        if (!ON_A_JVM || value == 0 || !Double.isFinite(value)) return Double.toString(value);
        return specified(new BigDecimal(value), text -> Double.parseDouble(text) == value);
    }

    private static String specified(BigDecimal exact, Predicate<String> readsBack) {
        for (int length = 2; ; length++) {
            for (RoundingMode way : new RoundingMode[] {RoundingMode.HALF_EVEN, RoundingMode.DOWN, RoundingMode.UP}) {
                BigDecimal rounded = exact.round(new MathContext(length, way)).stripTrailingZeros();
                if (readsBack.test(rounded.toString())) return written(rounded);
            }
        }
    }

    private static String written(BigDecimal number) {
        int exponent = number.precision() - number.scale() - 1;
        boolean plain = exponent >= -3 && exponent < 7;
        String text = (plain ? number : number.movePointLeft(exponent)).toPlainString();
        return (text.contains(".") ? text : text + ".0") + (plain ? "" : "E" + exponent);
    }
}

package dev.tickwork.benchmarks.runner;

import java.util.Locale;

/** Numbers as text, the same in every locale. */
final class Figures {
    private Figures() {}

    /** For people: about three significant digits, and a dash for what is unknown. */
    static String time(double value) {
        if (Double.isNaN(value)) return "-";
        return value >= 100 ? count(value) : String.format(Locale.ROOT, value >= 10 ? "%.1f" : "%.2f", value);
    }

    /** For people: a whole number with its thousands marked. */
    static String count(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%,d", Math.round(value));
    }

    /** For people and scripts: two decimals. */
    static String ratio(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}

package dev.tickwork.samples.web.bits;

import dev.tickwork.samples.web.bits.cases.Operands;

/**
 * One thing to compare.
 *
 * @param code Java statements that return its result, and take their operands from {@code o}
 */
record Operation(String name, int cases, String code) {
    /** Enough to pair every edge value, and as many again at random. */
    static final int NUMERIC = 2 * Operands.PAIRS;

    static final int STRUCTURAL = 150;

    static Operation of(String name, int cases, String expression) {
        return new Operation(name, cases, "return " + expression + ";");
    }
}

package dev.tickwork.web.internal.bits;

/** The layout of a float or a double. A number's bits, less its sign, count up through the numbers in order. */
enum Precision {
    SINGLE(23, -149, 0x7f800000L),
    DOUBLE(52, Binary.LEAST_POWER, 0x7ff0000000000000L);

    final long infinity;
    private final int fractionBits;
    private final int leastPower;

    Precision(int fractionBits, int leastPower, long infinity) {
        this.fractionBits = fractionBits;
        this.leastPower = leastPower;
        this.infinity = infinity;
    }

    Decimal valueOf(long bits) {
        return Decimal.of(mantissa(bits), power(bits));
    }

    /** Returns the point halfway to the next number. */
    Decimal halfAbove(long bits) {
        return Decimal.of(2 * mantissa(bits) + 1, power(bits) - 1);
    }

    private long mantissa(long bits) {
        return bits - ((long) (power(bits) - leastPower) << fractionBits);
    }

    private int power(long bits) {
        return leastPower + Math.max((int) (bits >> fractionBits) - 1, 0);
    }
}

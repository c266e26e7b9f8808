package dev.tickwork.web.internal.patch.java.util;

/** Mends {@link java.util.Random}. */
public class TRandom {
    private TRandom() {}

    /** Scales for a power of two. Otherwise it takes a remainder, and draws again in the last, incomplete run of them. */
    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if (Integer.bitCount(bound) == 1) return next(31) >> Integer.numberOfLeadingZeros(bound);
        long completeRuns = (1L << 31) / bound * bound;
        int drawn = next(31);
        while (drawn >= completeRuns) drawn = next(31);
        return drawn % bound;
    }

    protected native int next(int bits);
}

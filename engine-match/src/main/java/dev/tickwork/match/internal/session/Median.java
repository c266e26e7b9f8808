package dev.tickwork.match.internal.session;

/** The median of many small whole numbers, in constant memory. */
public final class Median {
    private static final int LARGEST = 4095;

    private final int[] counts = new int[LARGEST + 1];
    private long total;

    public void add(long value) {
        counts[(int) Math.max(0, Math.min(LARGEST, value))]++;
        total++;
    }

    /** Returns 0 before the first value. */
    public int get() {
        int value = 0;
        for (long seen = counts[0]; 2 * seen < total; seen += counts[value]) {
            value++;
        }
        return value;
    }
}

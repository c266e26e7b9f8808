package dev.tickwork.net.internal.match;

/** The median of many small whole numbers, in constant memory. */
final class Median {
    private static final int LARGEST = 4095;

    private final int[] counts = new int[LARGEST + 1];
    private long total;

    void add(long value) {
        counts[(int) Math.max(0, Math.min(LARGEST, value))]++;
        total++;
    }

    /** Returns 0 before the first value. */
    int get() {
        int value = 0;
        for (long seen = counts[0]; 2 * seen < total; seen += counts[value]) {
            value++;
        }
        return value;
    }
}

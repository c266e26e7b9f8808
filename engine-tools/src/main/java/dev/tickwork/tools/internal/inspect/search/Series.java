package dev.tickwork.tools.internal.inspect.search;

import java.util.Arrays;

/** A value along a run, in bounded memory: the least and the most in each stretch. Two threads may fill it. */
public final class Series {
    private static final int STRETCHES = 4096;

    private final int start;
    private final double[] least = new double[STRETCHES];
    private final double[] most = new double[STRETCHES];

    /** A stretch is two to this power positions long. */
    private int shift;

    public Series(int start) {
        this.start = start;
        blankFrom(0);
    }

    /** Adds a value, unless it is not finite. */
    public synchronized void add(int position, double value) {
        if (position < start || !Double.isFinite(value)) return;
        while ((position - start) >> shift >= STRETCHES) halve();
        int stretch = (position - start) >> shift;
        least[stretch] = Math.min(least[stretch], value);
        most[stretch] = Math.max(most[stretch], value);
    }

    private void halve() {
        for (int i = 0; i < STRETCHES / 2; i++) {
            least[i] = Math.min(least[2 * i], least[2 * i + 1]);
            most[i] = Math.max(most[2 * i], most[2 * i + 1]);
        }
        blankFrom(STRETCHES / 2);
        shift++;
    }

    private void blankFrom(int stretch) {
        Arrays.fill(least, stretch, STRETCHES, Double.POSITIVE_INFINITY);
        Arrays.fill(most, stretch, STRETCHES, Double.NEGATIVE_INFINITY);
    }

    /** Puts the least and the most between two positions into {@code range}, and returns whether there are any. */
    public synchronized boolean rangeOf(int first, int last, double[] range) {
        range[0] = Double.POSITIVE_INFINITY;
        range[1] = Double.NEGATIVE_INFINITY;
        for (int i = Math.max(0, first - start) >> shift; i <= (last - start) >> shift && i < STRETCHES; i++) {
            range[0] = Math.min(range[0], least[i]);
            range[1] = Math.max(range[1], most[i]);
        }
        return range[0] <= range[1];
    }
}

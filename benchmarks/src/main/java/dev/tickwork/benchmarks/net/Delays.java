package dev.tickwork.benchmarks.net;

import java.util.ArrayList;
import java.util.List;

/** The times from a key going down to its showing, on the player's own machine and on the others. */
public final class Delays implements Turns {
    static final int PLAYERS = 4;

    /** Milliseconds. The spread is the standard deviation. */
    public record Summary(double mean, double spread, double median, double percentile99, int count) {
        static Summary of(List<Double> samples) {
            double[] sorted =
                    samples.stream().mapToDouble(Double::doubleValue).sorted().toArray();
            if (sorted.length == 0) throw new IllegalStateException("No input was seen to arrive");
            double mean = samples.stream().mapToDouble(Double::doubleValue).sum() / sorted.length;
            double squares = samples.stream()
                    .mapToDouble(each -> (each - mean) * (each - mean))
                    .sum();
            double rare = sorted[(int) Math.ceil(0.99 * sorted.length) - 1];
            return new Summary(
                    mean, Math.sqrt(squares / sorted.length), sorted[sorted.length / 2], rare, sorted.length);
        }
    }

    private final long[][] pressedAt = new long[PLAYERS][4];
    private final List<Double> own = new ArrayList<>();
    private final List<Double> others = new ArrayList<>();

    Delays() {}

    @Override
    public synchronized void pressed(int seat, int turn, long nanos) {
        pressedAt[seat][turn] = nanos;
    }

    @Override
    public synchronized void shown(int seat, int turn, boolean onOwnMachine, long nanos) {
        (onOwnMachine ? own : others).add((nanos - pressedAt[seat][turn]) / 1e6);
    }

    synchronized void forget() {
        own.clear();
        others.clear();
    }

    synchronized Summary own() {
        return Summary.of(own);
    }

    synchronized Summary others() {
        return Summary.of(others);
    }
}

package dev.tickwork.benchmarks;

import java.util.Arrays;
import java.util.SplittableRandom;

/** A repeating schedule of random choices, made beforehand so that choosing is not timed. */
public final class Picks {
    // Long enough that a branch predictor cannot learn it.
    private static final int ROUNDS = 64;

    private final int[][] rounds = new int[ROUNDS][];
    private int round;

    /** Each round has {@code count} different numbers below {@code bound}. */
    public Picks(int count, int bound) {
        SplittableRandom random = new SplittableRandom(1);
        int[] all = new int[bound];
        Arrays.setAll(all, i -> i);
        for (int r = 0; r < ROUNDS; r++) {
            for (int i = 0; i < count; i++) {
                int other = random.nextInt(i, bound);
                int chosen = all[other];
                all[other] = all[i];
                all[i] = chosen;
            }
            rounds[r] = Arrays.copyOf(all, count);
        }
    }

    /** Returns the next round, which the caller must not change. */
    public int[] next() {
        round = (round + 1) % ROUNDS;
        return rounds[round];
    }
}

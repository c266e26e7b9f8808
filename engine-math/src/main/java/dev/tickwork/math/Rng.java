package dev.tickwork.math;

import java.util.List;

/**
 * A seeded source of random numbers that can be part of a game's state. A seed gives the same numbers on every JVM and
 * in every release. It is not for secrets.
 *
 * <p>The algorithm is SplitMix64 (Steele, Lea and Flood, 2014): its whole state is one long, any value is a valid
 * state, and neighbouring seeds give unrelated numbers.
 */
public final class Rng {
    private static final long LOW_32_BITS = 0xFFFFFFFFL;

    private long state;

    public Rng(long seed) {
        state = seed;
    }

    /** Returns 64 random bits. */
    public long nextLong() {
        state += 0x9E3779B97F4A7C15L;
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** Returns a number from 0 up to but not including {@code bound}, which must be positive. */
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    /** Returns a number from {@code origin} up to but not including {@code bound}, each equally likely. */
    public int nextInt(int origin, int bound) {
        long span = (long) bound - origin;
        if (span <= 0) {
            throw new IllegalArgumentException("bound " + bound + " must be greater than " + origin);
        }
        // Lemire's method: the high half of a product is the result, and the low half shows the rare biased draws.
        while (true) {
            long product = (nextLong() >>> 32) * span;
            long low = product & LOW_32_BITS;
            if (low >= span || low >= (1L << 32) % span) {
                return origin + (int) (product >>> 32);
            }
        }
    }

    /** Returns a number from 0 up to but not including 1. */
    public float nextFloat() {
        return (int) (nextLong() >>> 40) * 0x1p-24f;
    }

    /** Returns a number from {@code min} up to but not including {@code max}, or {@code min} if they are equal. */
    public float nextFloat(float min, float max) {
        if (!Float.isFinite(min) || !Float.isFinite(max) || min > max) {
            throw new IllegalArgumentException("need finite min <= max, got " + min + " and " + max);
        }
        float value = (float) (min + ((double) max - min) * nextFloat());
        return value < max ? value : Math.max(min, Math.nextDown(max));
    }

    public boolean nextBoolean() {
        return nextLong() < 0;
    }

    /** Returns true with the given probability: never at 0, always at 1. It draws one number either way. */
    public boolean chance(float probability) {
        return nextFloat() < probability;
    }

    /** Returns one of {@code items}, which must not be empty. */
    public <T> T pick(List<T> items) {
        return items.get(pickIndex(items.size()));
    }

    /** Returns one of {@code items}, which must not be empty. */
    public <T> T pick(T[] items) {
        return items[pickIndex(items.length)];
    }

    /** Puts {@code items} in a random order, each order equally likely. */
    public <T> void shuffle(List<T> items) {
        for (int i = items.size() - 1; i > 0; i--) {
            int other = nextInt(i + 1);
            items.set(i, items.set(other, items.get(i)));
        }
    }

    /** Puts {@code items} in a random order, each order equally likely. */
    public <T> void shuffle(T[] items) {
        for (int i = items.length - 1; i > 0; i--) {
            int other = nextInt(i + 1);
            T moved = items[other];
            items[other] = items[i];
            items[i] = moved;
        }
    }

    private int pickIndex(int count) {
        if (count == 0) {
            throw new IllegalArgumentException("there is nothing to pick from");
        }
        return nextInt(count);
    }
}

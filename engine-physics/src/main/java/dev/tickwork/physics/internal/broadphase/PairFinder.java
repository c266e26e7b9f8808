package dev.tickwork.physics.internal.broadphase;

import java.util.Arrays;
import java.util.Objects;

/**
 * Finds all overlapping pairs. Boxes are radix-sorted by their left side and dealt, in that order, into horizontal
 * strips about two boxes high; a sweep along each strip then meets little but true neighbours. Strips wrap around a
 * table, so there are no bounds.
 */
public final class PairFinder {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;
    // An entry is a box in a strip: left, top, right, bottom (as ordered ints), first strip and id.
    private static final int STRIDE = 6;
    // The pairs for each box in a tight throng, with some to spare.
    private static final int PACKED_PAIRS = 6;

    private int[] histogram = {};
    private long[] keys = {};
    private long[] spareKeys = {};
    private int[] stripEnds = {};
    private int[] entries = {};
    private int[] pairs = {};
    private int pairCount;
    private float stripsPerPixel;
    private int mostCompared;

    public int id(int pair, int which) {
        return pairs[Objects.checkIndex(pair, pairCount) * 2 + which];
    }

    /** Returns the pairs' ids, two for each, in an array that the next search reuses. */
    public int[] ids() {
        return pairs;
    }

    public int find(float[] bounds, int[] members, int count) {
        return find(bounds, members, count, Integer.MAX_VALUE / STRIDE / 2);
    }

    /**
     * Finds pairs in bounded time. Within a strip, a box is compared with up to {@code mostCompared} others for each
     * strip's height of its own width, so a heap on one spot has only some of its pairs found.
     */
    public int find(float[] bounds, int[] members, int count, int mostCompared) {
        pairCount = 0;
        if (count < 2) return 0;
        if (keys.length < count) allocate(members.length);
        float stripsPerPixel = 1 / Math.max(1, 2 * sortByLeft(bounds, members, count));
        this.stripsPerPixel = stripsPerPixel;
        this.mostCompared = mostCompared;
        int strips = Integer.highestOneBit(count);
        deal(bounds, count, stripsPerPixel, strips - 1);
        for (int strip = 0, start = 0; strip < strips; start = stripEnds[strip++]) {
            if (stripEnds[strip] - start > STRIDE) sweep(start, stripEnds[strip], strip, strips - 1);
        }
        return pairCount;
    }

    /** Makes the room that this many boxes need when they are packed like a crowd, so that the search need not grow. */
    public void reserve(int capacity) {
        allocate(capacity);
        entries = new int[2 * STRIDE * capacity];
        pairs = new int[2 * PACKED_PAIRS * capacity];
    }

    private void allocate(int capacity) {
        histogram = new int[3 * DIGITS];
        keys = new long[capacity];
        spareKeys = new long[capacity];
        stripEnds = new int[capacity];
        pairs = new int[capacity * 4];
    }

    /** Leaves the ids in the low halves of {@link #spareKeys}, from left to right, and returns the mean height. */
    private float sortByLeft(float[] bounds, int[] members, int count) {
        int[] histogram = this.histogram;
        Arrays.fill(histogram, 0);
        double heights = 0;
        for (int i = 0; i < count; i++) {
            int id = members[i];
            int key = ordered(bounds[id * 4]) ^ Integer.MIN_VALUE;
            heights += bounds[id * 4 + 3] - bounds[id * 4 + 1];
            keys[i] = (long) key << 32 | id;
            histogram[key & (DIGITS - 1)]++;
            histogram[DIGITS + ((key >>> DIGIT_BITS) & (DIGITS - 1))]++;
            histogram[2 * DIGITS + (key >>> (2 * DIGIT_BITS))]++;
        }
        sortByDigit(keys, spareKeys, count, 0);
        sortByDigit(spareKeys, keys, count, 1);
        sortByDigit(keys, spareKeys, count, 2);
        return (float) (heights / count);
    }

    private void sortByDigit(long[] from, long[] to, int count, int digit) {
        int[] histogram = this.histogram;
        int base = digit * DIGITS;
        for (int i = base, start = 0; i < base + DIGITS; i++) {
            int size = histogram[i];
            histogram[i] = start;
            start += size;
        }
        int shift = 32 + digit * DIGIT_BITS;
        for (int i = 0; i < count; i++) to[histogram[base + ((int) (from[i] >>> shift) & (DIGITS - 1))]++] = from[i];
    }

    private void deal(float[] bounds, int count, float stripsPerPixel, int wrap) {
        int[] ends = stripEnds;
        Arrays.fill(ends, 0, wrap + 1, 0);
        for (int i = 0; i < count; i++) {
            int id = (int) spareKeys[i];
            int first = (int) (bounds[id * 4 + 1] * stripsPerPixel);
            int more = Math.min((int) (bounds[id * 4 + 3] * stripsPerPixel) - first, wrap);
            keys[i] = (long) first << 32 | more;
            // Whether a box reaches a second strip is a coin toss, so that much is done without a branch.
            ends[first & wrap] += STRIDE;
            ends[(first + 1) & wrap] += STRIDE & (-more >> 31);
            for (int k = 2; k <= more; k++) ends[(first + k) & wrap] += STRIDE;
        }
        int total = 0;
        for (int strip = 0; strip <= wrap; strip++) {
            int size = ends[strip];
            ends[strip] = total;
            total += size;
        }
        if (entries.length < total + STRIDE) entries = new int[total + total / 2 + STRIDE];
        for (int i = 0; i < count; i++) {
            int id = (int) spareKeys[i];
            int first = (int) (keys[i] >> 32);
            int more = (int) keys[i];
            int left = ordered(bounds[id * 4]);
            int top = ordered(bounds[id * 4 + 1]);
            int right = ordered(bounds[id * 4 + 2]);
            int bottom = ordered(bounds[id * 4 + 3]);
            int at = ends[first & wrap];
            ends[first & wrap] = at + STRIDE;
            write(at, left, top, right, bottom, first, id);
            // A box with no second strip writes its first entry twice.
            int second = -more >> 31;
            int secondAt = ends[(first + 1) & wrap];
            ends[(first + 1) & wrap] = secondAt + (STRIDE & second);
            write((secondAt & second) | (at & ~second), left, top, right, bottom, first, id);
            for (int k = 2; k <= more; k++) {
                write(ends[(first + k) & wrap], left, top, right, bottom, first, id);
                ends[(first + k) & wrap] += STRIDE;
            }
        }
    }

    private void write(int at, int left, int top, int right, int bottom, int firstStrip, int id) {
        int[] entries = this.entries;
        entries[at + 5] = id;
        entries[at] = left;
        entries[at + 1] = top;
        entries[at + 2] = right;
        entries[at + 3] = bottom;
        entries[at + 4] = firstStrip;
    }

    private void sweep(int start, int end, int strip, int wrap) {
        int[] entries = this.entries;
        int[] pairs = this.pairs;
        int used = pairCount * 2;
        for (int i = start; i < end; i += STRIDE) {
            if (pairs.length - used < end - i) pairs = Arrays.copyOf(pairs, (used + end - i) * 2);
            long left = entries[i];
            long top = entries[i + 1];
            int right = entries[i + 2];
            long bottom = entries[i + 3];
            int firstStrip = entries[i + 4];
            int id = entries[i + 5];
            int last = end - i <= mostCompared * STRIDE || entries[i + mostCompared * STRIDE] >= right
                    ? end
                    : lastCompared(i, end);
            for (int j = i + STRIDE; j < last && entries[j] < right; j += STRIDE) {
                // Negative when they overlap and this strip holds the top of the overlap, so each pair counts once.
                long keep = (entries[j + 1] - bottom)
                        & (top - entries[j + 3])
                        & (left - entries[j + 2])
                        & (((Math.max(firstStrip, entries[j + 4]) & wrap) ^ strip) - 1);
                pairs[used] = id;
                pairs[used + 1] = entries[j + 5];
                used += (int) (keep >>> 63) * 2;
            }
        }
        this.pairs = pairs;
        pairCount = used / 2;
    }

    private int lastCompared(int at, int end) {
        float width = unordered(entries[at + 2]) - unordered(entries[at]);
        long compared = mostCompared * (1 + (long) (width * stripsPerPixel));
        return (int) Math.min(end, at + (1 + compared) * STRIDE);
    }

    private static float unordered(int ordered) {
        return Float.intBitsToFloat(ordered ^ (ordered >> 31 >>> 1));
    }

    /** Returns an int that compares as the float does. */
    private static int ordered(float value) {
        int bits = Float.floatToRawIntBits(value + 0f);
        return bits ^ (bits >> 31 >>> 1);
    }
}

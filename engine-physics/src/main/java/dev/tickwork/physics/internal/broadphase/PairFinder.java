package dev.tickwork.physics.internal.broadphase;

import java.util.Arrays;
import java.util.Objects;

/**
 * Finds all overlapping pairs. Boxes are radix-sorted by their left side and dealt, in that order, into horizontal
 * strips about two boxes high; a sweep along each strip then meets little but true neighbours. Strips wrap around a
 * table, so there are no bounds.
 *
 * <p>Replays of crowds depend on the order of the pairs: by strip, then by the first box's place in it, then by the
 * second's. No bound may be -0, and each id is below the length of {@code members}.
 */
public final class PairFinder {
    private static final int DIGIT_BITS = 11;
    private static final int DIGITS = 1 << DIGIT_BITS;
    // The pairs for each box in a tight throng, with some to spare.
    private static final int PACKED_PAIRS = 6;

    private int[] histogram = {};

    /** Each box's left side above its id, from left to right. */
    private long[] sorted = {};

    /** By id, a box's first strip above the number of further ones. Until it is filled, the sort borrows it. */
    private long[] spans = {};

    /** The boxes of one strip after another, each as its first strip above its id. */
    private long[] entries = {};

    private int[] stripEnds = {};

    /** The entries of the strip being swept that reach past the next one's left side. No other starts a pair. */
    private int[] leaders = {};

    private long[] pairs = {};
    private int pairCount;
    private float stripsPerPixel;
    private int wrap;
    private int mostCompared;

    /** Returns the id of a pair's box that lies further left. */
    public static int first(long pair) {
        return (int) pair;
    }

    public static int second(long pair) {
        return (int) (pair >> 32);
    }

    public long pair(int index) {
        return pairs[Objects.checkIndex(index, pairCount)];
    }

    /** Returns the pairs in an array that the next search reuses. */
    public long[] pairs() {
        return pairs;
    }

    public int find(float[] bounds, int[] members, int count) {
        return find(bounds, members, count, Integer.MAX_VALUE);
    }

    /**
     * Finds pairs in bounded time. Within a strip, a box is compared with up to {@code mostCompared} others for each
     * strip's height of its own width, so a heap on one spot has only some of its pairs found.
     */
    public int find(float[] bounds, int[] members, int count, int mostCompared) {
        pairCount = 0;
        if (count < 2) return 0;
        if (sorted.length < members.length) allocate(members.length);
        this.mostCompared = mostCompared;
        stripsPerPixel = 1 / Math.max(1, 2 * sortByLeft(bounds, members, count));
        wrap = Integer.highestOneBit(count) - 1;
        measureStrips(bounds, members, count);
        deal(count);
        for (int strip = 0, start = 0; strip <= wrap; start = stripEnds[strip++]) {
            if (stripEnds[strip] - start > 1) sweep(bounds, start, stripEnds[strip], strip);
        }
        return pairCount;
    }

    /** Makes the room that this many boxes need when they are packed like a crowd, so that the search need not grow. */
    public void reserve(int capacity) {
        allocate(capacity);
        entries = new long[2 * capacity];
        pairs = new long[PACKED_PAIRS * capacity];
    }

    private void allocate(int capacity) {
        histogram = new int[3 * DIGITS];
        sorted = new long[capacity];
        spans = new long[capacity];
        stripEnds = new int[capacity];
        leaders = new int[capacity];
        pairs = new long[2 * capacity];
    }

    /** Fills {@link #sorted}, and returns the mean height. */
    private float sortByLeft(float[] bounds, int[] members, int count) {
        int[] histogram = this.histogram;
        long[] spare = spans;
        Arrays.fill(histogram, 0);
        double heights = 0;
        for (int i = 0; i < count; i++) {
            int id = members[i];
            int key = sortKey(bounds[id * 4]);
            heights += bounds[id * 4 + 3] - bounds[id * 4 + 1];
            spare[i] = (long) key << 32 | id;
            histogram[key & (DIGITS - 1)]++;
            histogram[DIGITS + ((key >>> DIGIT_BITS) & (DIGITS - 1))]++;
            histogram[2 * DIGITS + (key >>> (2 * DIGIT_BITS))]++;
        }
        sortByDigit(spare, sorted, count, 0);
        sortByDigit(sorted, spare, count, 1);
        sortByDigit(spare, sorted, count, 2);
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

    /** Fills {@link #spans}, and leaves each strip empty at the place where its entries will start. */
    private void measureStrips(float[] bounds, int[] members, int count) {
        int[] ends = stripEnds;
        Arrays.fill(ends, 0, wrap + 1, 0);
        for (int i = 0; i < count; i++) {
            int id = members[i];
            int first = (int) (bounds[id * 4 + 1] * stripsPerPixel);
            int more = Math.min((int) (bounds[id * 4 + 3] * stripsPerPixel) - first, wrap);
            spans[id] = (long) first << 32 | more;
            // Whether a box reaches a second strip is a coin toss, so that much is done without a branch.
            ends[first & wrap]++;
            ends[(first + 1) & wrap] += -more >>> 31;
            for (int k = 2; k <= more; k++) ends[(first + k) & wrap]++;
        }
        int total = 0;
        for (int strip = 0; strip <= wrap; strip++) {
            int size = ends[strip];
            ends[strip] = total;
            total += size;
        }
        if (entries.length < total) entries = new long[total + total / 2];
    }

    private void deal(int count) {
        int[] ends = stripEnds;
        long[] entries = this.entries;
        for (int i = 0; i < count; i++) {
            int id = (int) sorted[i];
            int first = (int) (spans[id] >> 32);
            int more = (int) spans[id];
            long entry = (long) first << 32 | id;
            int at = ends[first & wrap]++;
            entries[at] = entry;
            // A box with no second strip writes its first entry twice.
            int second = -more >> 31;
            int secondAt = ends[(first + 1) & wrap];
            ends[(first + 1) & wrap] = secondAt - second;
            entries[(secondAt & second) | (at & ~second)] = entry;
            for (int k = 2; k <= more; k++) entries[ends[(first + k) & wrap]++] = entry;
        }
    }

    private void sweep(float[] bounds, int start, int end, int strip) {
        for (int leader = 0, count = findLeaders(bounds, start, end); leader < count; leader++) {
            int i = leaders[leader];
            if (pairs.length - pairCount < end - i) pairs = Arrays.copyOf(pairs, (pairCount + end - i) * 2);
            pairUp(bounds, i, end - i <= mostCompared ? end : comparedUntil(bounds, i, end), strip);
        }
    }

    /** Fills {@link #leaders} and returns how many. With no branch, the waits for the boxes' memory overlap. */
    private int findLeaders(float[] bounds, int start, int end) {
        int count = 0;
        float right = bounds[(int) entries[start] * 4 + 2];
        for (int i = start + 1; i < end; i++) {
            int at = (int) entries[i] * 4;
            leaders[count] = i - 1;
            count += below(bounds[at], right) >>> 31;
            right = bounds[at + 2];
        }
        return count;
    }

    private int comparedUntil(float[] bounds, int i, int end) {
        int at = (int) entries[i] * 4;
        if (bounds[(int) entries[i + mostCompared] * 4] >= bounds[at + 2]) return end;
        long compared = mostCompared * (1 + (long) ((bounds[at + 2] - bounds[at]) * stripsPerPixel));
        return (int) Math.min(end, i + 1 + compared);
    }

    /** Lists the pairs that an entry makes with those after it. */
    private void pairUp(float[] bounds, int i, int end, int strip) {
        long[] entries = this.entries;
        long[] pairs = this.pairs;
        int used = pairCount;
        int id = (int) entries[i];
        int firstStrip = (int) (entries[i] >> 32);
        float bottom = bounds[id * 4 + 3];
        float left = bounds[id * 4];
        float top = bounds[id * 4 + 1];
        float right = bounds[id * 4 + 2];
        for (int j = i + 1; j < end; j++) {
            long entry = entries[j];
            int at = (int) entry * 4;
            if (below(bounds[at], right) >= 0) break;
            // Negative when they overlap and this strip holds the top of the overlap, so each pair counts once.
            int keep = below(top, bounds[at + 3])
                    & below(bounds[at + 1], bottom)
                    & below(left, bounds[at + 2])
                    & (((Math.max(firstStrip, (int) (entry >> 32)) & wrap) ^ strip) - 1);
            pairs[used] = entry << 32 | id;
            used += keep >>> 31;
        }
        pairCount = used;
    }

    /** Returns a negative number if {@code a < b}. */
    private static int below(float a, float b) {
        return Float.floatToRawIntBits(a - b);
    }

    /** Returns bits that compare, unsigned, as the float does. */
    private static int sortKey(float value) {
        int bits = Float.floatToRawIntBits(value);
        return bits ^ (bits >> 31 | Integer.MIN_VALUE);
    }
}

package dev.tickwork.memory.internal;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Writes a delta, as docs/state-format.md specifies it: stretches of new bytes, each followed by a copy from the base. */
public final class DeltaWriter {
    static final int VERSION = 1;

    /** How many equal bytes make a copy worth its step, where the last copy suggests it and where the index does. */
    private static final int NEAR_MATCH = 4, FAR_MATCH = 12;

    /** Numbers change their lengths, so the bytes after one lie a little off from where they did. */
    private static final int[] SLIPS = {0, 1, -1, 2, -2};

    /** The index is not asked until this many new bytes have gone by, as most changes are a field or two. */
    private static final int NEAR_ONLY = 12;

    private static final int INDEX_STRIDE = 8;
    private static final int COPIES_BETWEEN_DOUBTS = 16;
    private static final int LONG_MATCH = 256;

    /** What a delta may copy beyond twice its base, which lets a small state grow freely. */
    private static final int FREE_COPIES = 4 << 20;

    private final byte[] base;
    private final byte[] target;
    private final int[] index;
    private final Numbers steps = new Numbers(Integer.MAX_VALUE / 2);
    private final byte[] fresh;
    private int freshCount;

    /** The place in the base less the place in the target, for the last copy. */
    private int offset;

    private DeltaWriter(byte[] base, byte[] target) {
        this.base = base;
        this.target = target;
        fresh = new byte[target.length];
        index = new int[Math.max(2, Integer.highestOneBit(base.length / INDEX_STRIDE) << 1)];
        for (int at = 0; at + FAR_MATCH <= base.length; at += INDEX_STRIDE) index[placeOf(base, at)] = at;
    }

    public static byte[] write(byte[] base, byte[] target) {
        return new DeltaWriter(base, target).write();
    }

    /** Returns how many bytes a delta may copy in all. Without a bound, a few steps could multiply a base a thousandfold. */
    static int mostCopied(byte[] base) {
        return (int) Math.min(2L * base.length + FREE_COPIES, Format.MAX_BYTES);
    }

    static int checksumOf(byte[] bytes) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, bytes.length);
        return (int) checksum.getValue();
    }

    private int placeOf(byte[] bytes, int at) {
        int hash = 0;
        for (int i = 0; i < FAR_MATCH; i++) hash = 257 * hash + bytes[at + i];
        return (hash * 0x9E37_79B9) >>> Integer.numberOfLeadingZeros(index.length - 1);
    }

    private byte[] write() {
        int done = 0;
        int copies = 0;
        int copyRoom = mostCopied(base);
        for (int at = 0; at < target.length && copyRoom > 0; ) {
            int from = findCopy(at, at - done);
            if (from < 0) {
                // Where nothing has matched for long, look less often. An odd stride still meets the index's.
                at += 1 + 2 * Math.min((at - done) >> 10, 15);
                continue;
            }
            if (++copies % COPIES_BETWEEN_DOUBTS == 0) from = longestCopy(from, at);
            for (; at > done && from > 0 && base[from - 1] == target[at - 1]; from--) at--;
            int length = matching(from, at, copyRoom);
            copyRoom -= length;
            step(done, at, length, from - at);
            at += length;
            done = at;
        }
        if (done < target.length) step(done, target.length, 0, offset);
        return ByteBuffer.allocate(1 + 2 * Integer.BYTES + steps.size + freshCount)
                .put((byte) VERSION)
                .putInt(checksumOf(target))
                .putInt(steps.size)
                .put(steps.bytes, 0, steps.size)
                .put(fresh, 0, freshCount)
                .array();
    }

    /** Returns where in the base the target's bytes at a place are, or -1. */
    private int findCopy(int at, int unmatched) {
        for (int slip : SLIPS) {
            if (matching(at + offset + slip, at, NEAR_MATCH) == NEAR_MATCH) return at + offset + slip;
        }
        if (unmatched < NEAR_ONLY || at + FAR_MATCH > target.length) return -1;
        int from = index[placeOf(target, at)];
        return matching(from, at, FAR_MATCH) == FAR_MATCH ? from : -1;
    }

    /** In a row of like objects, a copy from the wrong one matches a little each time. Only the index can tell. */
    private int longestCopy(int near, int at) {
        int best = near;
        int bestLength = matching(near, at, LONG_MATCH) + FAR_MATCH;
        for (int ahead = 0; ahead < 2 * INDEX_STRIDE && at + ahead + FAR_MATCH <= target.length; ahead++) {
            int from = index[placeOf(target, at + ahead)] - ahead;
            int length = matching(from, at, LONG_MATCH);
            if (length > bestLength) {
                best = from;
                bestLength = length;
            }
        }
        return best;
    }

    private int matching(int from, int at, int most) {
        int limit = from < 0 ? 0 : Math.min(most, Math.min(base.length - from, target.length - at));
        int length = 0;
        while (length < limit && base[from + length] == target[at + length]) length++;
        return length;
    }

    private void step(int freshStart, int freshEnd, int copied, int newOffset) {
        System.arraycopy(target, freshStart, fresh, freshCount, freshEnd - freshStart);
        freshCount += freshEnd - freshStart;
        int move = newOffset - offset;
        steps.number(freshEnd - freshStart);
        steps.number(copied);
        steps.number(Integer.toUnsignedLong(move << 1 ^ move >> 31));
        offset = newOffset;
    }
}

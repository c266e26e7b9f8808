package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Applies an untrusted delta. It checks every step before it allocates the result. */
public final class DeltaReader {
    private static final int HEAD_BYTES = 1 + 2 * Integer.BYTES;

    private final byte[] base;
    private final byte[] delta;
    private final int stepsEnd;
    private int at;

    private DeltaReader(byte[] base, byte[] delta, int stepsEnd) {
        this.base = base;
        this.delta = delta;
        this.stepsEnd = stepsEnd;
    }

    public static byte[] read(byte[] base, byte[] delta) {
        if (delta.length < HEAD_BYTES) throw damaged();
        ByteBuffer head = ByteBuffer.wrap(delta);
        int version = head.get() & 0xFF;
        if (version != DeltaWriter.VERSION) {
            throw new StateException(
                    "",
                    "the state's delta is in format " + version + ", and this engine reads " + DeltaWriter.VERSION,
                    "open it with a newer release");
        }
        int checksum = head.getInt();
        int stepBytes = head.getInt();
        if (stepBytes < 0 || stepBytes > head.remaining()) throw damaged();
        DeltaReader reader = new DeltaReader(base, delta, HEAD_BYTES + stepBytes);
        byte[] target = new byte[reader.run(null)];
        reader.run(target);
        if (DeltaWriter.checksumOf(target) != checksum) throw damaged();
        return target;
    }

    /** Goes through the steps, filling the target if there is one, and returns its length. */
    private int run(byte @Nullable [] target) {
        int freshAt = stepsEnd;
        int length = 0;
        long offset = 0;
        long copiedInAll = 0;
        for (at = HEAD_BYTES; at < stepsEnd; ) {
            long fresh = number();
            long copied = number();
            long move = number();
            offset += move >>> 1 ^ -(move & 1);
            long from = length + fresh + offset;
            if (fresh > delta.length - freshAt || (copied > 0 && (from < 0 || from + copied > base.length))) {
                throw damaged();
            }
            Format.checkLimit(length + fresh + copied, Format.MAX_BYTES, "bytes");
            copiedInAll += copied;
            Format.checkLimit(copiedInAll, DeltaWriter.mostCopied(base), "bytes copied from the state before it");
            if (target != null) {
                System.arraycopy(delta, freshAt, target, length, (int) fresh);
                if (copied > 0) System.arraycopy(base, (int) from, target, length + (int) fresh, (int) copied);
            }
            freshAt += (int) fresh;
            length += (int) (fresh + copied);
        }
        if (freshAt != delta.length) throw damaged();
        return length;
    }

    private long number() {
        long value = 0;
        for (int shift = 0; shift < 35 && at < stepsEnd; shift += 7) {
            byte next = delta[at++];
            value |= (next & 0x7FL) << shift;
            if (next >= 0) return value;
        }
        throw damaged();
    }

    private static StateException damaged() {
        return Format.damaged("its delta was altered, or is not from the state before it");
    }
}

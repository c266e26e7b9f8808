package dev.tickwork.match.internal.wire;

import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.memory.States;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Packs states for the wire. A state is cut into blocks, and each is deflated with the same stretch of the keyframe as
 * its dictionary. Unlike an exclusive-or, that still finds what is unchanged after a field grows and shifts the rest.
 */
public final class Snapshots {
    /** The largest state, unpacked, in bytes. */
    public static final int MAX_BYTES = Math.max(64 << 20, States.MAX_BYTES);

    // Deflate looks back 32 kB: one block, and half a block of shift either way.
    private static final int BLOCK = 16 << 10;
    private static final int SHIFT = BLOCK / 2;
    private static final byte[] NO_BASE = {};

    private Snapshots() {}

    public static State keyframe(long tick, byte[] state) {
        return new State(tick, true, 0, state.length, pack(state, NO_BASE));
    }

    public static State delta(long tick, byte[] state, long baseTick, byte[] base) {
        return new State(tick, false, baseTick, state.length, pack(state, base));
    }

    private static byte[] pack(byte[] state, byte[] base) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        byte[] buffer = new byte[4096];
        Deflater deflater = new Deflater(Deflater.DEFAULT_COMPRESSION, true);
        try {
            for (int start = 0; start < state.length; start += BLOCK) {
                deflater.reset();
                deflater.setDictionary(dictionary(base, start));
                deflater.setInput(state, start, Math.min(BLOCK, state.length - start));
                deflater.finish();
                while (!deflater.finished()) {
                    out.write(buffer, 0, deflater.deflate(buffer));
                }
            }
        } finally {
            deflater.end();
        }
        return out.toByteArray();
    }

    /** Returns the state in a keyframe. */
    public static byte[] unpack(State keyframe) {
        return unpack(keyframe, NO_BASE);
    }

    /** Returns the state in a delta, given its keyframe's, or throws {@link ProtocolException}. */
    public static byte[] unpack(State snapshot, byte[] base) {
        // It grows as blocks prove real, so a false size costs no memory.
        ByteArrayOutputStream state = new ByteArrayOutputStream();
        byte[] block = new byte[BLOCK + 1];
        ByteBuffer in = ByteBuffer.wrap(snapshot.packed());
        Inflater inflater = new Inflater(true);
        try {
            for (int start = 0; start < snapshot.size(); start += BLOCK) {
                inflater.reset();
                inflater.setDictionary(dictionary(base, start));
                inflater.setInput(in);
                int length = inflater.inflate(block);
                if (!inflater.finished() || length != Math.min(BLOCK, snapshot.size() - start)) {
                    throw new ProtocolException("it sent a snapshot of the wrong length");
                }
                state.write(block, 0, length);
            }
        } catch (DataFormatException e) {
            throw new ProtocolException("it sent a damaged snapshot");
        } finally {
            inflater.end();
        }
        return state.toByteArray();
    }

    private static ByteBuffer dictionary(byte[] base, int start) {
        int from = Math.min(base.length, Math.max(0, start - SHIFT));
        return ByteBuffer.wrap(base, from, Math.min(base.length, start + BLOCK + SHIFT) - from);
    }
}

package dev.tickwork.replay.internal.format;

import dev.tickwork.core.Simulation;
import dev.tickwork.memory.Delta;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Makes one replay's keyframes and jumps, each whole or as a delta from the last whole one. Their {@link Chunk#body} does
 * the work, on any one thread, and must be asked for in their order.
 */
public final class StatePacker {
    private final AtomicLong waiting = new AtomicLong();
    private final AtomicLong packed = new AtomicLong();
    private int lastSize;
    private byte @Nullable [] base;

    // The last whole state and the deltas since: how many they are, and their sizes before they were packed.
    private int count;
    private long sizes;

    /** Returns a keyframe or a jump that holds the simulation's state. */
    public Chunk state(byte type, Simulation simulation) {
        ByteBuffer head = ByteBuffer.allocate(2 * Long.BYTES);
        head.putLong(simulation.tick()).putLong(simulation.check());
        byte[] state = simulation.toBytes();
        lastSize = state.length;
        waiting.addAndGet(state.length);
        return new Chunk(type, state.length, () -> pack(head.array(), state));
    }

    /** Returns the size of the last state given. */
    public int lastSize() {
        return lastSize;
    }

    /** Returns the size of the states that are not packed yet. */
    public long waitingBytes() {
        return waiting.get();
    }

    /** Returns what the others take in the file. */
    public long packedBytes() {
        return packed.get();
    }

    private byte[] pack(byte[] head, byte[] state) {
        byte[] delta = base == null ? state : Delta.between(base, state);
        // Deltas grow as the game leaves their base behind. Once one would raise the average, a new base pays.
        boolean whole = delta.length >= state.length || (long) delta.length * count > sizes;
        if (whole) {
            base = state;
            count = 0;
            sizes = 0;
        }
        byte[] chosen = whole ? state : delta;
        count++;
        sizes += chosen.length;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(head);
        out.write(whole ? Format.WHOLE : Format.DELTA);
        Packing.pack(chosen, out);
        packed.addAndGet(out.size());
        waiting.addAndGet(-state.length);
        return out.toByteArray();
    }
}

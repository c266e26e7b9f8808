package dev.tickwork.match.internal.transfer;

import dev.tickwork.core.Simulation;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.memory.Delta;
import dev.tickwork.memory.StateException;
import java.util.zip.CRC32;

/** The bytes of the state at tick 0, which every machine can build. Later states travel as differences from them. */
public final class BaseState {
    private static final byte[] NOTHING = {};

    private final byte[] bytes;
    private final long digest;

    /** A state that is ready to send. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and too large to copy.
    public record Packed(long tick, long check, boolean usesBase, byte[] difference) {
        public Offer offer(long id) {
            return new Offer(id, tick, check, usesBase, difference.length);
        }
    }

    public BaseState(Simulation fresh) {
        bytes = bytesOf(fresh);
        CRC32 crc = new CRC32();
        crc.update(bytes, 0, bytes.length);
        digest = (long) bytes.length << 32 | crc.getValue();
    }

    private static byte[] bytesOf(Simulation fresh) {
        try {
            return fresh.toBytes();
        } catch (StateException e) {
            // A server can run a game that cannot be written. Whoever needs its state is then told why.
            return NOTHING;
        }
    }

    /** Returns a number that two machines share if their bases are the same. */
    public long digest() {
        return digest;
    }

    /** Packs the present state for a machine with this digest, or throws {@link StateException}. */
    public Packed pack(Simulation simulation, long theirs) {
        boolean shared = theirs == digest;
        byte[] difference = Delta.between(shared ? bytes : NOTHING, simulation.toBytes());
        return new Packed(simulation.tick(), simulation.check(), shared, difference);
    }

    byte[] unpack(Offer offer, byte[] difference) {
        try {
            return Delta.apply(offer.usesBase() ? bytes : NOTHING, difference);
        } catch (StateException e) {
            throw new ProtocolException("it sent a damaged state");
        }
    }
}

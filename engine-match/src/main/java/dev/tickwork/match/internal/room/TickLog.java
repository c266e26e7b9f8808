package dev.tickwork.match.internal.room;

import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Version2;
import dev.tickwork.match.internal.wire.Version2Decoder;
import dev.tickwork.match.internal.wire.Version2Encoder;
import java.util.ArrayList;
import java.util.List;

/** A room's recent final ticks, for members that fall behind. Each is encoded once, however many it goes to. */
final class TickLog {
    /** Long messages from many seats shorten the log, though never to less than a relay runs on unacknowledged. */
    private static final int MAX_BYTES = 2 << 20;

    private final int seats;
    private final boolean hasChecks;
    private final int shortest;
    private final Entry[] entries;
    private List<InputFrame> lastInputs;
    private long newest;

    /** The tick before the first that is at hand. */
    private long oldest;

    private long bytes;

    /** A tick as an update's first, and as one that follows another. Only protocol 1 needs the hash. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Entry(byte[] first, byte[] following, long hash) {
        int size() {
            return first.length + following.length;
        }
    }

    /** Starts after {@code tick}, which ran on {@code lastInputs}. */
    TickLog(long tick, List<InputFrame> lastInputs, boolean hasChecks, Timing timing) {
        this.lastInputs = lastInputs;
        this.hasChecks = hasChecks;
        seats = lastInputs.size();
        shortest = timing.ticks(2.5);
        entries = new Entry[timing.logLength()];
        newest = tick;
        oldest = tick;
    }

    long newest() {
        return newest;
    }

    List<InputFrame> lastInputs() {
        return lastInputs;
    }

    long bytes() {
        return bytes;
    }

    boolean hasChecks() {
        return hasChecks;
    }

    /** Adds the next tick, whose frames nobody may change after. */
    Settled add(List<InputFrame> inputs, long check, long hash) {
        while (newest - oldest >= entries.length || (bytes > MAX_BYTES && newest - oldest > shortest)) {
            bytes -= entry(++oldest).size();
            entries[slot(oldest)] = null;
        }
        Settled tick = new Settled(++newest, Version2.shortCheck(check), inputs);
        Entry entry = new Entry(
                Version2Encoder.tick(tick, null, hasChecks), Version2Encoder.tick(tick, lastInputs, hasChecks), hash);
        entries[slot(newest)] = entry;
        bytes += entry.size();
        lastInputs = inputs;
        return tick;
    }

    /** Returns whether every tick after this one is still at hand. */
    boolean reaches(long tick) {
        return tick >= oldest;
    }

    /** Returns a tick's bytes, as the first of an update or as a later one. */
    byte[] bytesOf(long tick, boolean isFirst) {
        return isFirst ? entry(tick).first() : entry(tick).following();
    }

    /** Returns the ticks after one that it {@link #reaches}, with their hashes, as many as a message holds. */
    List<Settled> after(long tick) {
        List<Settled> ticks = new ArrayList<>();
        for (long next = tick + 1; next <= newest && ticks.size() < Message.MAX_TICKS; next++) {
            Entry entry = entry(next);
            ticks.add(new Settled(next, entry.hash(), Version2Decoder.inputsOf(entry.first(), next, seats, hasChecks)));
        }
        return ticks;
    }

    private Entry entry(long tick) {
        return entries[slot(tick)];
    }

    private int slot(long tick) {
        return (int) (tick % entries.length);
    }
}

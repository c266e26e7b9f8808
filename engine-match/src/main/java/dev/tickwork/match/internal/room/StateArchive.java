package dev.tickwork.match.internal.room;

import dev.tickwork.core.Simulation;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Reads a room's state for sending: the present one, or at a host a recent one, so that a desync can name its field. */
final class StateArchive {
    private static final long MAX_BYTES = 32 << 20;

    private final Simulation confirmed;
    private final int mostTicks;

    /** The state after each recent tick, ending with the present. */
    private final ArrayDeque<Snapshot> recent = new ArrayDeque<>();

    private final ArrayDeque<Snapshot> spare = new ArrayDeque<>();
    private long bytes;
    private String obstacle = "";

    /** It keeps the states of up to {@code mostTicks} ticks, and fewer if they change much. */
    StateArchive(Simulation confirmed, int mostTicks) {
        this.confirmed = confirmed;
        this.mostTicks = mostTicks;
    }

    /** Notes the tick that the confirmed simulation has just run, and returns its check. */
    long add() {
        if (recent.size() == mostTicks) {
            dropOldest();
        }
        Snapshot snapshot = spare.isEmpty() ? new Snapshot() : spare.pop();
        long check = confirmed.saveAndCheck(snapshot);
        bytes += recent.isEmpty() ? snapshot.sizeInBytes() : snapshot.sizeBeyond(recent.getLast());
        recent.addLast(snapshot);
        while (bytes > MAX_BYTES && recent.size() > 1) {
            dropOldest();
        }
        return check;
    }

    private void dropOldest() {
        Snapshot oldest = recent.removeFirst();
        Snapshot next = recent.getFirst();
        bytes -= oldest.sizeInBytes() + next.sizeBeyond(oldest) - next.sizeInBytes();
        oldest.clear();
        spare.push(oldest);
    }

    /** Returns what {@code packer} makes of the present state, or null if it cannot be written. */
    <T> @Nullable T present(Function<Simulation, T> packer) {
        try {
            return packer.apply(confirmed);
        } catch (StateException e) {
            obstructed(String.valueOf(e.getMessage()));
            return null;
        }
    }

    /** Like {@link #present}, for the state exactly as it was after a tick. It is null too if that is too long ago. */
    <T> @Nullable T past(long tick, Function<Simulation, T> packer) {
        long age = confirmed.tick() - tick;
        if (age < 0 || age >= recent.size()) {
            return null;
        }
        confirmed.restore(List.copyOf(recent).get(recent.size() - 1 - (int) age));
        try {
            return present(packer);
        } finally {
            confirmed.restore(recent.getLast());
        }
    }

    void obstructed(String reason) {
        if (obstacle.isEmpty()) {
            LoggerFactory.getLogger(StateArchive.class)
                    .warn("The match goes on, but nobody can join it while its state cannot be sent: {}", reason);
        }
        obstacle = reason;
    }

    /** Completes "dropped because ..." for a member who needs a state that could not be sent. */
    String excuse() {
        return "it needs the state, which cannot be sent: " + obstacle.replaceFirst("\\.$", "");
    }
}

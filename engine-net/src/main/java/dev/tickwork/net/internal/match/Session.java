package dev.tickwork.net.internal.match;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Driver;
import dev.tickwork.core.internal.Host;
import dev.tickwork.memory.StateException;
import dev.tickwork.net.Match;
import dev.tickwork.net.internal.wire.Message;
import dev.tickwork.net.internal.wire.Message.Roster;
import dev.tickwork.net.internal.wire.Transport;
import dev.tickwork.replay.internal.RunLog;
import org.jspecify.annotations.Nullable;

/** One machine's part in a match. It knows no sockets and no clock but the run's. */
public abstract sealed class Session implements Driver, Match permits Authority, Follower {
    /** A longer gap between frames is this machine's own stall, which must not count against anyone else. */
    private static final long LONGEST_FRAME = 250 * Timing.MILLIS;

    final Host host;
    final Simulation confirmed;
    final Transport transport;
    final Preferences preferences;
    final Timing timing;
    final Pacer pacer;
    final Median pings = new Median();
    private final long epoch;
    private long lastFrame;
    private long awake;

    Session(Host host, Simulation confirmed, Transport transport, Preferences preferences) {
        this.host = host;
        this.confirmed = confirmed;
        this.transport = transport;
        this.preferences = preferences;
        timing = new Timing(host.definition().ticksPerSecond());
        pacer = new Pacer(host.timeline(), timing);
        epoch = host.clock().nanos();
    }

    /** Begins to leave. {@link #isWindingDown} turns false once the others have what they need. */
    public abstract void leave();

    /** Returns who is in the room. */
    public abstract Roster roster();

    /** Returns what holds the match up, in words for the player, or null if nothing does. */
    public abstract @Nullable String trouble();

    abstract void frame(int ticksDue);

    @Override
    public final void advance(int ticksDue) {
        long now = now();
        awake += Math.min(now - lastFrame, LONGEST_FRAME);
        lastFrame = now;
        frame(ticksDue);
    }

    /** Returns nanoseconds since the session began. */
    final long now() {
        return host.clock().nanos() - epoch;
    }

    /** Returns the nanoseconds for which this machine has been running frames. Time-outs count these. */
    final long awake() {
        return awake;
    }

    @Override
    public final boolean isNetworked() {
        return true;
    }

    @Override
    public final Simulation confirmed() {
        return confirmed;
    }

    @Override
    public final long confirmedTick() {
        return confirmed.tick();
    }

    @Override
    public final int players() {
        return roster().players().size();
    }

    @Override
    public final int spectators() {
        return roster().spectators();
    }

    @Override
    public final int pingMillis() {
        return pings.get();
    }

    @Override
    public final long bytesSent() {
        return transport.bytesSent();
    }

    @Override
    public final long bytesReceived() {
        return transport.bytesReceived();
    }

    /** Returns what a player is called on screen and in the log. */
    public static String label(String name, int seat) {
        return !name.isEmpty() ? name : seat == Message.NO_SEAT ? "A spectator" : "Player " + (seat + 1);
    }

    /** Writes this machine's replay, and returns the exception that ends its run. */
    final DesyncException desync(long tick, String field, String who) {
        String message = "Desync at tick " + tick + ": " + who + " and the host differ"
                + (field.isEmpty() ? "." : " in " + field + ".");
        RunLog log = host.plugin(RunLog.class);
        if (log != null) {
            try {
                message += "\nThis machine's replay is in "
                        + log.writeReplay(seat() < 0 ? "desync" : "desync-seat" + seat());
            } catch (TickworkException | StateException e) {
                message += "\nNo replay was written: " + e.getMessage();
            }
        }
        return new DesyncException(tick, field.isEmpty() ? null : field, message);
    }
}

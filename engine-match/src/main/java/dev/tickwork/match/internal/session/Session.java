package dev.tickwork.match.internal.session;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunLog;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.wire.Message.Player;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.memory.StateException;
import dev.tickwork.time.Clock;
import dev.tickwork.time.Timeline;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One machine's part in a match. It knows no sockets and no clock but the run's. */
public abstract class Session implements Driver, MatchStatus {
    /** A longer gap between frames is this machine's own stall, which must not count against anyone else. */
    private static final long LONGEST_FRAME = 250 * Timing.MILLIS;

    public final Run run;
    public final Stepper stepper;
    public final Notices notices;
    public final Simulation confirmed;
    public final Transport transport;
    public final Preferences preferences;
    public final Timing timing;
    public final Pacer pacer;
    public final Median pings = new Median();
    private final Clock clock;
    private final @Nullable RunLog runLog;
    private final long epoch;
    private long lastFrame;
    private long awake;
    private boolean isWilling;
    private boolean wantsToStart;

    /** What a session needs of the engine. There is no log without engine-replay. */
    public record Roles(
            Run run,
            Stepper stepper,
            Notices notices,
            Clock clock,
            Timeline timeline,
            @Nullable RunLog log) {}

    protected Session(Roles roles, Simulation confirmed, Transport transport, Preferences preferences) {
        run = roles.run();
        stepper = roles.stepper();
        notices = roles.notices();
        clock = roles.clock();
        runLog = roles.log();
        this.confirmed = confirmed;
        this.transport = transport;
        this.preferences = preferences;
        timing = new Timing(confirmed.definition().ticksPerSecond());
        pacer = new Pacer(roles.timeline(), timing);
        epoch = clock.nanos();
        isWilling = preferences.startsReady();
    }

    /** Begins to leave. {@link #isWindingDown} turns false once the others have what they need. */
    public abstract void leave();

    /** Returns who is in the room. */
    public abstract PlayerList playerList();

    /** Returns null for a server, which has no players and predicts nothing. */
    protected abstract @Nullable Predictor predictor();

    protected abstract void frame(int ticksDue);

    @Override
    public final void advance(int ticksDue) {
        long now = now();
        awake += Math.min(now - lastFrame, LONGEST_FRAME);
        lastFrame = now;
        frame(ticksDue);
    }

    /** Returns nanoseconds since the session began. */
    public final long now() {
        return clock.nanos() - epoch;
    }

    /** Returns the nanoseconds for which this machine has been running frames. Time-outs count these. */
    public final long awake() {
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
    public final String address() {
        return transport.address();
    }

    @Override
    public final @Nullable String roomCode() {
        return transport.roomCode();
    }

    @Override
    public float progress() {
        return -1;
    }

    @Override
    public final void setReady(boolean ready) {
        isWilling = ready;
        wantsToStart &= ready;
    }

    @Override
    public final void start() {
        isWilling = true;
        wantsToStart = canStart();
    }

    /** Returns whether the player will not wait for the room to fill. */
    public final boolean wantsToStart() {
        return wantsToStart;
    }

    /** Returns whether the player wants the match to start. */
    public final boolean isWilling() {
        return isWilling;
    }

    @Override
    public final long localSeats() {
        Predictor predictor = predictor();
        return predictor == null ? 0 : predictor.own().seats();
    }

    @Override
    public final int seat() {
        Predictor predictor = predictor();
        return predictor == null || predictor.own().seatCount() == 0
                ? -1
                : predictor.own().firstSeat();
    }

    @Override
    public final long rollbacks() {
        Predictor predictor = predictor();
        return predictor == null ? 0 : predictor.rollbacks();
    }

    @Override
    public final long repeatedTicks() {
        Predictor predictor = predictor();
        return predictor == null ? 0 : predictor.repeatedTicks();
    }

    @Override
    public final List<Player> players() {
        return Collections.unmodifiableList(playerList().players());
    }

    @Override
    public final int playersNeeded() {
        return playerList().needed();
    }

    @Override
    public final int spectators() {
        return playerList().spectators();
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

    /** Tells the run why it ends, and returns the exception to throw. */
    public static <E extends TickworkException> E fail(Run run, Ending.Reason reason, E failure) {
        run.end(new Ending(reason, String.valueOf(failure.getMessage()), failure));
        return failure;
    }

    /** Writes this machine's replay, and returns the exception that ends its run. {@code who} names both sides. */
    public final DesyncException desync(long tick, String field, String who) {
        String message =
                "Desync at tick " + tick + ": " + who + " differ" + (field.isEmpty() ? "." : " in " + field + ".");
        if (runLog != null) {
            try {
                message += "\nThis machine's replay is in "
                        + runLog.writeReplay(seat() < 0 ? "desync" : "desync-seat" + seat());
            } catch (TickworkException | StateException e) {
                message += "\nNo replay was written: " + e.getMessage();
            }
        }
        return new DesyncException(tick, field.isEmpty() ? null : field, message);
    }
}

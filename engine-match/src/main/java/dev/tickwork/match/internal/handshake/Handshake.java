package dev.tickwork.match.internal.handshake;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Ask;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import dev.tickwork.time.Clock;
import org.jspecify.annotations.Nullable;

/** Asks a room what it plays, which must be known before the game can be built. It does a little in each frame. */
public final class Handshake implements Transport.Receiver {
    /** What is left of five seconds once a JVM has started and stopped. */
    private static final long PATIENCE = 3500 * Timing.MILLIS;

    /** A room that has begun its greeting may be far away, or still loading its game. */
    private static final long PATIENCE_ONCE_GREETED = 15 * Timing.SECONDS;

    /** Time that this thread spends starved of the processor does not count, since a room beside it is starved too. */
    private static final long LONGEST_FRAME = 35 * Timing.MILLIS;

    /** What a frame counts for on a clock that stands still, so that a test which holds the clock cannot hang here. */
    private static final long FROZEN_FRAME = 5 * Timing.MILLIS;

    private static final long REDIAL = 150 * Timing.MILLIS;

    /** A room that dislikes the password hangs up. So does one that is just closing, so once proves little. */
    private static final int HANG_UPS = 3;

    private final Transport transport;
    private final Clock clock;
    private final String address;
    private @Nullable Link link;
    private @Nullable Room room;
    private long lastFrame;
    private long waited;
    private long dialledAt = -REDIAL;
    private boolean greeted;
    private int hangUps;
    private int version = Message.VERSION;

    public Handshake(Transport transport, Clock clock) {
        this.transport = transport;
        this.clock = clock;
        address = transport.address();
        lastFrame = clock.nanos();
    }

    /** Returns the room's answer, or null while it is awaited. Throws a {@link MatchException} if none will come. */
    public @Nullable Room poll() {
        long now = clock.nanos();
        waited += now == lastFrame ? FROZEN_FRAME : Math.min(LONGEST_FRAME, now - lastFrame);
        lastFrame = now;
        transport.poll(this);
        if (room == null) {
            ask();
        } else if (link != null) {
            transport.drop(link);
        }
        return room;
    }

    /** Returns the protocol version that the room answered in. */
    public int version() {
        return version;
    }

    private void ask() {
        greeted |= link != null && link.isGreeted();
        boolean outOfTime = waited > (greeted ? PATIENCE_ONCE_GREETED : PATIENCE);
        if (hangUps >= (outOfTime ? 1 : HANG_UPS)) {
            throw new MatchException(
                    transport.reasonForHangUp(), address + " refused the connection. " + transport.advice(true));
        }
        if (outOfTime) {
            throw new MatchException(
                    Reason.UNREACHABLE, "Nobody answers at " + address + ". " + transport.advice(false));
        }
        if (link == null && waited - dialledAt >= REDIAL) {
            dialledAt = waited;
            link = transport.dial(Lag.NONE);
            transport.send(link, Encoder.encode(new Ask(version)));
        }
    }

    @Override
    public void received(Link from, byte[] bytes, long ageNanos) {
        Message message;
        try {
            message = Decoder.reply(bytes);
        } catch (ProtocolException e) {
            throw new MatchException(
                    Reason.OTHER_PROTOCOL, address + " is not a Tickwork room: " + e.reason() + ".", e);
        }
        if (message instanceof Room answer) {
            room = answer;
        } else if (message instanceof Refused refused && refused.asksForVersion1() && version > 1) {
            version = 1;
            transport.drop(from);
            link = null;
        } else if ((message instanceof Refused refused ? refused.typed() : message) instanceof Declined declined) {
            throw new MatchException(declined.reason(), address + ": " + declined.text());
        }
    }

    @Override
    public void closed(Link from, String reason) {
        if (!reason.equals(Transport.CLOSED)) {
            throw new MatchException(Reason.OTHER_PROTOCOL, address + " is not a Tickwork room: " + reason + ".");
        }
        link = null;
        hangUps++;
    }
}

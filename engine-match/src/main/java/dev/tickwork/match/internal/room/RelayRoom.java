package dev.tickwork.match.internal.room;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Ask;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.OtherVersion;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.internal.wire.Version2.Open;
import dev.tickwork.match.internal.wire.Version2.Opening;
import dev.tickwork.match.internal.wire.Version2Decoder;
import dev.tickwork.match.spi.Relay;
import dev.tickwork.match.spi.Sender;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** A {@link Relay}'s links and its clock. It limits what each link sends, and waits for the opener to describe the game. */
public final class RelayRoom implements Sender {
    private static final int MAX_LINKS = 2 * Members.MAX_MEMBERS;
    private static final int MAX_DESCRIPTION_BYTES = 256 << 10;
    private static final int MAX_TICKS_PER_SECOND = 240;

    // An honest member sends one message a tick, and up to 150 more a second while it is catching up.
    private static final int MESSAGES_PER_SECOND = 200;
    private static final int MESSAGE_BURST = 2000;

    /** How long an empty room waits for its opener, or for a player who dropped out. */
    private static final long EMPTY_LIMIT = 30 * Timing.SECONDS;

    private static final long LONGEST_PAUSE = 25 * Timing.MILLIS;

    /** A longer gap between calls is the hub's own stall, which must not count against any member. */
    private static final long LONGEST_GAP = 250 * Timing.MILLIS;

    private final Sender sender;
    private final RandomGenerator secrets;
    private final long epoch;
    private final Map<Link, Caller> callers = new LinkedHashMap<>();
    private @Nullable RelayMatch match;
    private long now;
    private long awake;
    private long occupiedAt;
    private boolean isClosed;

    private static final class Caller {
        double allowance = MESSAGE_BURST;
        long countedAt;

        /** What has come of the description, if this is the opener's link and the game is not known yet. */
        @Nullable
        ByteArrayOutputStream description;

        /** Its question, which waits for the description. */
        byte @Nullable [] question;
    }

    public RelayRoom(Sender sender, RandomGenerator secrets, long nowNanos) {
        this.sender = sender;
        this.secrets = secrets;
        epoch = nowNanos;
    }

    public void openedBy(Link link) {
        Caller caller = callerOn(link);
        if (caller != null && match == null) {
            caller.description = new ByteArrayOutputStream();
        }
    }

    public void received(Link link, byte[] bytes, long nowNanos) {
        setTime(nowNanos);
        Caller caller = callerOn(link);
        if (caller == null) {
            return;
        }
        try {
            charge(caller, bytes);
            if (match == null) {
                await(caller, bytes);
            } else {
                match.requests.received(link, bytes, now);
            }
        } catch (ProtocolException e) {
            expel(link, e.reason());
        }
    }

    /** Drops a link, for a reason that completes "dropped because ...". */
    public void expel(Link link, String reason) {
        if (match == null) {
            refuse(link, Declined.dropped(reason));
        } else {
            match.requests.expel(link, reason);
        }
    }

    private @Nullable Caller callerOn(Link link) {
        Caller caller = callers.get(link);
        if (caller == null && isClosed) {
            refuse(link, new Declined(MatchException.Reason.MATCH_OVER, "The match is over."));
        } else if (caller == null && callers.size() >= MAX_LINKS) {
            refuse(link, new Declined(MatchException.Reason.ROOM_FULL, "The room is full."));
        } else if (caller == null) {
            caller = new Caller();
            callers.put(link, caller);
        }
        return caller;
    }

    private void charge(Caller caller, byte[] bytes) {
        int rate = MESSAGES_PER_SECOND + (match == null ? 0 : 2 * match.room.timing.ticksPerSecond());
        caller.allowance = Math.min(MESSAGE_BURST, caller.allowance + (now - caller.countedAt) * 1e-9 * rate) - 1;
        caller.countedAt = now;
        if (caller.allowance < 0) {
            throw new ProtocolException("it sent more than " + rate + " messages a second");
        }
        if (bytes.length > Transport.MAX_REQUEST_BYTES) {
            throw new ProtocolException("it sent a message of more than " + Transport.MAX_REQUEST_BYTES + " bytes");
        }
    }

    /** Leaves a link's last message out of its rate, since the room asked for it. */
    void refund(Link link) {
        Objects.requireNonNull(callers.get(link)).allowance++;
    }

    private void await(Caller caller, byte[] bytes) {
        Message message = Decoder.request(bytes);
        if (message instanceof Open open && caller.description != null) {
            if (caller.description.size() + open.piece().length > MAX_DESCRIPTION_BYTES) {
                throw new ProtocolException("its game takes more than " + MAX_DESCRIPTION_BYTES + " bytes to describe");
            }
            // Only one description is gathered at a time, however many links the opener has.
            callers.values().stream()
                    .filter(other -> !other.equals(caller) && other.description != null)
                    .filter(other -> Objects.requireNonNull(other.description).size() > 0)
                    .forEach(other -> other.description = null);
            caller.description.writeBytes(open.piece());
            if (open.isLast()) {
                begin(Version2Decoder.opening(caller.description.toByteArray()));
            }
        } else if ((message instanceof Ask || message instanceof OtherVersion) && caller.question == null) {
            caller.question = Encoder.encode(message);
        } else {
            throw new ProtocolException("it did not wait for the room to open");
        }
    }

    private void begin(Opening opening) {
        int rate = opening.room().ticksPerSecond();
        if (opening.room().kind() != Kind.RELAY) {
            throw new ProtocolException("it described another kind of room");
        }
        if (rate < 1 || rate > MAX_TICKS_PER_SECOND) {
            throw new ProtocolException("a hub runs 1 to " + MAX_TICKS_PER_SECOND + " ticks a second, not " + rate);
        }
        RelayMatch begun = new RelayMatch(this, this, opening, secrets);
        match = begun;
        occupiedAt = awake;
        new LinkedHashMap<>(callers).forEach((link, caller) -> {
            caller.description = null;
            if (caller.question != null) {
                begun.requests.received(link, caller.question, now);
            }
        });
    }

    public void closed(Link link, long nowNanos) {
        setTime(nowNanos);
        if (callers.remove(link) != null && match != null) {
            match.requests.closed(link, Transport.CLOSED);
        }
    }

    public long advance(long nowNanos) {
        setTime(nowNanos);
        if (isClosed) {
            return epoch + now + LONGEST_PAUSE;
        }
        long nextTick = match == null ? Long.MAX_VALUE : match.advance();
        boolean isEmpty = match == null || match.room.members.remote() == 0;
        occupiedAt = isEmpty ? occupiedAt : awake;
        boolean isDeserted =
                isEmpty && (awake - occupiedAt > EMPTY_LIMIT || (match != null && match.expectsNobodyBack()));
        if (isDeserted || (match != null && match.endedLongAgo())) {
            close(new Declined(MatchException.Reason.MATCH_OVER, "The match is over."));
        }
        return epoch + Math.min(nextTick, now + LONGEST_PAUSE);
    }

    public Relay.Summary summary() {
        if (match == null) {
            return new Relay.Summary("", 0, 0, 0, false);
        }
        Sequencer room = match.room;
        Room game = room.description;
        return new Relay.Summary(
                game.game(),
                room.members.unavailableSeats(awake),
                game.config().seats(),
                room.members.remote(),
                room.hasStarted());
    }

    public long bytesHeld() {
        if (match != null) {
            return match.room.bytesHeld();
        }
        return callers.values().stream()
                .mapToLong(caller -> caller.description == null ? 0 : caller.description.size())
                .sum();
    }

    public boolean isOver() {
        return isClosed;
    }

    public void close(Declined why) {
        isClosed = true;
        if (match != null) {
            match.requests.refuseAll(why);
        }
        List.copyOf(callers.keySet()).forEach(link -> refuse(link, why));
    }

    private void refuse(Link link, Declined why) {
        sender.send(link, Encoder.encode(why));
        drop(link);
    }

    private void setTime(long nowNanos) {
        long passed = Math.max(0, nowNanos - epoch - now);
        now += passed;
        awake += Math.min(passed, LONGEST_GAP);
    }

    long now() {
        return now;
    }

    long awake() {
        return awake;
    }

    @Override
    public void send(Link link, byte[] message) {
        sender.send(link, message);
    }

    @Override
    public void sendDatagram(Link link, byte[] message) {
        sender.sendDatagram(link, message);
    }

    @Override
    public void drop(Link link) {
        callers.remove(link);
        sender.drop(link);
    }
}

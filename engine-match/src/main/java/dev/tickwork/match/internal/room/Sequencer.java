package dev.tickwork.match.internal.room;

import dev.tickwork.core.Config;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.spi.Mesh;
import dev.tickwork.match.spi.Sender;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The part of every room that needs no game: who is in, when the match starts, and each tick's inputs. */
final class Sequencer {
    /** Long enough for everyone to hear when the first tick is, so that all begin together. */
    private static final long COUNTDOWN = 500 * Timing.MILLIS;

    /** How long a relay keeps the seats of a player who dropped out. */
    private static final long RESERVATION = 20 * Timing.SECONDS;

    /** What the room plays, less its options and assets, which a stranger could make take twenty times their bytes. */
    final Room description;

    /** The whole description, as whoever asks gets it. */
    final byte[] encodedDescription;

    final int needed;
    final Timing timing;
    final Members members;
    final TickLog log;
    private final Referee referee;
    private final Sender sender;
    private boolean started;
    private long vacatedSeats;

    /** When tick 0 was, or would have been. It slips where the match has lost more time than is worth making up. */
    private long origin;

    /** The match starts once {@code needed} players are ready. */
    Sequencer(Referee referee, Sender sender, Room description, int needed, TickLog log, RandomGenerator secrets) {
        this.referee = referee;
        this.sender = sender;
        this.description = withoutTables(description);
        encodedDescription = Encoder.encode(description);
        this.needed = needed;
        this.log = log;
        timing = new Timing(description.ticksPerSecond());
        members = new Members(log.lastInputs().size(), timing, secrets, sender instanceof Mesh mesh ? mesh : null);
    }

    private static Room withoutTables(Room room) {
        Config config = Config.of(room.config().seed(), room.config().seats(), Map.of());
        return new Room(
                room.id(),
                room.kind(),
                room.game(),
                room.gameVersion(),
                room.ticksPerSecond(),
                room.build(),
                room.lag(),
                config,
                Map.of());
    }

    /** Returns roughly the memory that the members have made the room keep. */
    long bytesHeld() {
        long bytes = encodedDescription.length + log.bytes();
        for (Member member : members.all()) {
            bytes += member.posts.bytes();
            for (Place place : member.places) {
                bytes += place.inputs.bytes() + (place.arrival == null ? 0 : place.arrival.size());
            }
        }
        return bytes;
    }

    long tick() {
        return log.newest();
    }

    boolean hasStarted() {
        return started;
    }

    Phase phase() {
        return referee.end() != null ? Phase.ENDED : started ? Phase.PLAYING : Phase.LOBBY;
    }

    long origin() {
        return origin;
    }

    /** Returns the tick that is due now, with a fraction. */
    double dueTick() {
        return timing.ticksIn(referee.now() - origin);
    }

    /** Moves the origin so that {@code tick} is due now. */
    void slipTo(long tick) {
        origin = referee.now() - timing.nanosOf((double) tick);
    }

    /** Seats players who wait for a seat, and starts the match if enough are ready. Returns whether it has just started. */
    boolean gather() {
        for (Member member : members.all()) {
            // Peers hold keys by each other's first seats, so only at a relay can a spectator move up.
            if (member.isSeated() || description.kind() == Kind.RELAY) {
                members.offerSeats(member, referee.awake());
            }
        }
        if (phase() != Phase.LOBBY || (members.readyPlayers() < needed && !leaderStarts())) {
            return false;
        }
        started = true;
        origin = referee.now() + COUNTDOWN - timing.nanosOf((double) tick());
        for (Member member : members.all()) {
            member.places.stream().filter(Place::isReady).forEach(place -> place.inputs.enter());
            member.lastHeard = referee.awake();
        }
        return true;
    }

    /** A room is led by its host, or at a relay by whoever has the lowest seat. A server waits for what it was told to. */
    private boolean leaderStarts() {
        for (int seat = 0; seat < log.lastInputs().size(); seat++) {
            Place place = members.in(seat);
            if (place != null && (description.kind() == Kind.RELAY || place.member.link == null)) {
                return place.member.wantsToStart && place.isReady();
            }
        }
        return false;
    }

    /** Queues a seat's frames. The caller moves {@link Member#newestInput} on. */
    void queue(Place place, List<InputFrame> frames) {
        place.inputs.add(frames, place.member.link == null ? Long.MAX_VALUE : tick() + timing.horizon());
        referee.heard(place.member, place.seat, frames);
    }

    /** Returns the inputs of the next tick, from what has come. */
    List<InputFrame> takeInputs() {
        long tick = tick() + 1;
        List<InputFrame> last = log.lastInputs();
        List<InputFrame> inputs = new ArrayList<>(last.size());
        for (int seat = 0; seat < last.size(); seat++) {
            Place place = members.in(seat);
            InputFrame input = new InputFrame();
            // A seat that changes hands is empty for a tick, so that the game sees one leave and the other join.
            boolean changesHands =
                    (vacatedSeats >> seat & 1) != 0 && last.get(seat).isPresent();
            if (place == null || changesHands || !place.isIntroduced) {
                input.copyFrom(last.get(seat));
                input.clear();
                input.setPresent(false);
                input.setTick(tick);
            } else {
                place.take(tick, input);
            }
            inputs.add(input);
        }
        vacatedSeats = 0;
        for (Member member : members.all()) {
            member.posts.stamp(tick, member.places, inputs);
        }
        return inputs;
    }

    /** Returns the list of players as a member gets it. */
    PlayerList playerListFor(Member member) {
        boolean isPeer = description.isPeerToPeer() && member.isSeated() && member.join.simulates();
        return members.playerList(needed, isPeer ? member : null);
    }

    void send(Member member, Message message) {
        if (member.link != null) {
            sender.send(member.link, Encoder.encode(message));
        }
    }

    /** Removes a member without a word, so that it may connect again. */
    void dismiss(Member member, String reason) {
        boolean reserves = started && description.kind() == Kind.RELAY;
        remove(member, " was dropped because " + reason, reserves ? referee.awake() + RESERVATION : Timing.NEVER);
    }

    /** Tells a member why it must go, and removes it. */
    void expel(Member member, MatchException.Reason kind, String reason) {
        Refused refusal = Refused.dropped(reason);
        send(member, member.speaksVersion1() ? refusal : new Declined(kind, refusal.reason()));
        remove(member, " was dropped because " + reason, Timing.NEVER);
    }

    void remove(Member member, String how, long reservedUntil) {
        members.remove(member, referee.awake(), reservedUntil);
        member.places.forEach(place -> vacatedSeats |= 1L << place.seat);
        if (member.link != null) {
            sender.drop(member.link);
        }
        referee.departed(member, member.label() + how);
    }
}

package dev.tickwork.match.internal.client;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Simulation;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.transfer.BaseState;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Leave;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.internal.wire.Version2.Reading;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A machine that has joined a room: a client of a server or a relay, a peer, or a spectator. */
public final class Client extends Session implements Transport.Receiver {
    // Readings of the room's clock cost both ends time, so a player asks for 15 a second.
    private static final long PLAYER_READINGS = 60 * Timing.MILLIS;
    private static final long SPECTATOR_READINGS = 250 * Timing.MILLIS;
    private static final long URGENT_READINGS = 12 * Timing.MILLIS;
    private static final long TROUBLE_SHOWN = 600 * Timing.MILLIS;

    final boolean isPeer;
    final boolean isAtRelay;
    final Predictor predictor;
    final Confirmer confirmer;
    final RoomConnection connection;
    final RoomClock clock;
    final DesyncReporter desyncReporter;
    private final Invitation invitation;
    private final PeerLinks peers;
    private final Dialect dialect;
    private PlayerList playerList = new PlayerList(1, 0, List.of());
    private Phase phase = Phase.LOBBY;
    private long frameStart;
    private @Nullable End end;
    private boolean wasWelcomed;

    /** Whether this machine's players have gone into the game, after which they cannot be unready. */
    private boolean hasEntered;

    private boolean isReceiving;
    private boolean done;

    // On the awake time.
    private long readingAskedAt = Timing.NEVER;
    private long agreedAt;
    private long movedAt;

    /** {@code confirmed} is a copy of the run's simulation. */
    public Client(
            Roles roles,
            Simulation confirmed,
            Transport transport,
            Preferences preferences,
            Predictor predictor,
            BaseState base,
            Invitation invitation) {
        super(roles, confirmed, transport, preferences);
        this.invitation = invitation;
        isPeer = invitation.room().isPeerToPeer();
        isAtRelay = invitation.room().kind() == Kind.RELAY;
        this.predictor = predictor;
        predictor.takeSeats(List.of(), 0);
        confirmer = new Confirmer(this);
        connection = new RoomConnection(this, invitation, base.digest());
        peers = new PeerLinks(this, predictor);
        clock = new RoomClock(timing);
        desyncReporter = new DesyncReporter(this, confirmer, connection);
        dialect = invitation.version() == 1 ? new Version1Dialect(this) : new Version2Dialect(this, base, isAtRelay);
    }

    @Override
    protected void frame(int ticksDue) {
        if (done) {
            return;
        }
        frameStart = now();
        poll();
        confirmer.confirm();
        if (confirmer.strayedAt() == 0) {
            agreedAt = awake();
        }
        if (end != null && end.desyncTick() != 0) {
            leave();
            throw desync(end.desyncTick(), end.field(), isAtRelay ? end.who() : end.who() + " and the host");
        }
        if (isPeer && confirmer.strayedAt() != 0) {
            desyncReporter.pursue(sinceAgreed());
        }
        boolean hasAll = end != null && confirmer.hasState() && confirmed.tick() >= end.tick();
        if (confirmer.strayedAt() == 0 && (hasAll || run.isOver())) {
            if (!run.isOver()) {
                String news = "The " + invitation.role() + " ended the match";
                notices.announce(news);
                run.end(new Ending(Ending.Reason.FINISHED, news + ".", null));
            }
            leave();
            return;
        }
        connection.maintain();
        show(ticksDue);
        if (connection.isJoined()) {
            List<Track> tracks = predictor.own().takeTracks();
            if (dialect.send(tracks) && isPeer) {
                peers.send(Message.runsOf(predictor.own().firstSeat(), tracks));
            }
        }
        predictor.worked(now() - frameStart);
    }

    private void poll() {
        try {
            transport.poll(this);
        } catch (MatchException e) {
            // One from this machine's own handling has already told the run why it ends.
            throw isReceiving ? e : connection.fail(e);
        }
    }

    private void show(int ticksDue) {
        long before = predictor.tick();
        if (hasStarted()) {
            hasEntered |=
                    isWilling() || playerList.players().stream().anyMatch(it -> it.seat() == seat() && it.isReady());
            predictor.setCollecting(hasEntered);
            boolean plays = seat() >= 0 && hasEntered;
            long limit = Math.min(run.lastTick(), end == null ? Long.MAX_VALUE : end.tick());
            double wanted;
            if (!plays) {
                wanted = clock.watchedTick(now());
                limit = confirmed.tick();
            } else if (isPeer) {
                wanted = clock.peerTick(now());
                limit = Math.min(limit, predictor.completeThrough(takenSeats()) + preferences.window());
            } else {
                wanted = clock.inputTick(now()) - preferences.inputDelay();
            }
            int steps = pacer.steps(ticksDue, before, wanted);
            if (isPeer && plays && !confirmed.lastInput(seat()).isPresent()) {
                // The host does not wait for a newcomer until its first input. On a quick link each tick could be
                // final a moment before it is due here, and then there would never be a tick to give input for.
                steps = (int) Math.max(steps, Math.min(timing.maxLead(), confirmed.tick() + 1 - before));
            }
            predictor.advance(steps, limit);
        }
        if (phase != Phase.PLAYING || predictor.tick() != before) {
            movedAt = awake();
        }
    }

    private long takenSeats() {
        long seats = 0;
        for (Message.Player player : playerList.players()) {
            seats |= 1L << player.seat();
        }
        return seats;
    }

    private boolean canPlay() {
        return confirmer.hasState() && clock.isKnown();
    }

    boolean saysReady() {
        return canPlay() && isReady();
    }

    /** Returns whether it is time to ask for a reading of the room's clock, and if so notes that it was. */
    boolean asksForReading(boolean isUrgent) {
        long interval =
                isUrgent || !clock.isKnown() ? URGENT_READINGS : seat() < 0 ? SPECTATOR_READINGS : PLAYER_READINGS;
        boolean asks = awake() - readingAskedAt >= interval;
        readingAskedAt = asks ? awake() : readingAskedAt;
        return asks;
    }

    @Override
    public void received(Link link, byte[] bytes, long ageNanos) {
        if (!connection.heard(link)) {
            peers.received(link, bytes);
            return;
        }
        isReceiving = true;
        try {
            Message message = Decoder.reply(bytes);
            if ((message instanceof Refused refused ? refused.typed() : message) instanceof Declined declined) {
                throw connection.fail(new MatchException(declined.reason(), address() + ": " + declined.text()));
            }
            dialect.received(message, frameStart - ageNanos);
        } catch (ProtocolException e) {
            throw connection.fail(new MatchException(
                    MatchException.Reason.DROPPED,
                    "The " + invitation.role() + " at " + address() + " was dropped because " + e.reason() + ".",
                    e));
        }
        isReceiving = false;
    }

    @Override
    public void closed(Link link, String reason) {
        connection.closed(link);
        peers.closed(link);
    }

    void welcomed(List<Integer> seats, long tick) {
        predictor.takeSeats(seats, tick);
        if (wasWelcomed) {
            notices.announce("Connected again");
        } else if (seats.isEmpty() && !preferences.spectates()) {
            notices.announce("Every seat is taken, so you are watching");
        }
        wasWelcomed = true;
    }

    /** Moves on to a phase. Word of an earlier one may come late, and is ignored. */
    void enter(Phase next) {
        phase = next.compareTo(phase) > 0 ? next : phase;
    }

    void read(Reading reading, long arrived) {
        clock.sample(reading, phase == Phase.PLAYING, arrived);
        // A reading that queued behind the pieces of a state says nothing of the link.
        if (dialect.progress() <= 0) {
            pings.add(clock.pingMillis());
        }
    }

    /** Takes a list of players, or word of the end. */
    void takeNews(Message news) {
        if (news instanceof End how) {
            end = how;
        } else if (news instanceof PlayerList next) {
            if (phase == Phase.PLAYING && !playerList.players().isEmpty()) {
                announceMissing(playerList, next, " left");
                announceMissing(next, playerList, " joined");
            }
            playerList = next;
            peers.update(next.players());
        }
    }

    private void announceMissing(PlayerList these, PlayerList from, String verb) {
        for (Message.Player player : these.players()) {
            boolean isOwn = (localSeats() >> player.seat() & 1) != 0;
            if (!isOwn && from.players().stream().noneMatch(other -> other.seat() == player.seat())) {
                notices.announce(player.name() + verb);
            }
        }
    }

    boolean agreesWith(Settled tick) {
        return dialect.confirmed(tick);
    }

    Phase phase() {
        return phase;
    }

    boolean hasEnded() {
        return end != null;
    }

    /** Returns the nanoseconds since this machine last agreed with the room. */
    long sinceAgreed() {
        return awake() - agreedAt;
    }

    /** Returns whose state this machine's is held to. */
    String others() {
        return isAtRelay ? "the others" : "the " + invitation.role();
    }

    @Override
    public void leave() {
        if (!done) {
            done = true;
            connection.send(new Leave());
            predictor.showConfirmed();
        }
    }

    @Override
    public boolean isWindingDown() {
        return !done;
    }

    @Override
    public PlayerList playerList() {
        return playerList;
    }

    @Override
    public @Nullable String trouble() {
        if (done || !connection.wasEverJoined()) {
            return null;
        }
        if (!connection.isJoined()) {
            return "Connection lost. Trying again";
        }
        if (connection.silence() > TROUBLE_SHOWN) {
            return "No answer from the " + invitation.role();
        }
        return isPeer && hasStarted() && awake() - movedAt > TROUBLE_SHOWN ? "Waiting for the other players" : null;
    }

    @Override
    public float progress() {
        return done ? -1 : dialect.progress();
    }

    @Override
    public boolean isReady() {
        return isWilling() || hasEntered;
    }

    @Override
    public boolean canStart() {
        List<Message.Player> players = playerList.players();
        return isAtRelay
                && phase == Phase.LOBBY
                && !players.isEmpty()
                && (localSeats() >> players.get(0).seat() & 1) != 0;
    }

    @Override
    public boolean hasStarted() {
        return phase != Phase.LOBBY && canPlay();
    }

    @Override
    protected Predictor predictor() {
        return predictor;
    }

    @Override
    public long corrections() {
        return confirmer.corrections();
    }
}

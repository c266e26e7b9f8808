package dev.tickwork.match.internal.client;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Ack;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Leave;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Message.Ticks;
import dev.tickwork.match.internal.wire.Message.Welcome;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A machine that has joined a room: a server's client, a peer or a spectator. */
public final class Client extends Session implements Transport.Receiver {
    // Acknowledgements are cumulative, and every message costs both ends time, so a player asks for 15 a second.
    private static final long PLAYER_ACKS = 60 * Timing.MILLIS;
    private static final long SPECTATOR_ACKS = 250 * Timing.MILLIS;
    private static final long URGENT_ACKS = 12 * Timing.MILLIS;
    private static final long FEED_LATE = 200 * Timing.MILLIS;
    private static final long SNAPSHOT_LATE = 700 * Timing.MILLIS;
    private static final long TROUBLE_SHOWN = 600 * Timing.MILLIS;

    private final Invitation invitation;
    private final boolean isPeer;
    private final Predictor predictor;
    private final Confirmer confirmer;
    private final RoomConnection connection;
    private final PeerLinks peers;
    private final RoomClock clock;
    private final DesyncReporter desyncReporter;
    private PlayerList playerList = new PlayerList(1, 0, List.of());
    private Phase phase = Phase.LOBBY;
    private int seat = Message.NO_SEAT;
    private long frameStart;
    private @Nullable End end;
    private boolean done;

    // On the awake time.
    private long ackAskedAt = Timing.NEVER;
    private long agreedAt;
    private long movedAt;

    /** {@code confirmed} is a copy of the run's simulation. */
    public Client(
            Roles roles,
            Simulation confirmed,
            Transport transport,
            Preferences preferences,
            Predictor predictor,
            Invitation invitation) {
        super(roles, confirmed, transport, preferences);
        this.invitation = invitation;
        isPeer = invitation.room().isPeerToPeer();
        this.predictor = predictor;
        predictor.takeSeat(seat, 0);
        confirmer = new Confirmer(run, stepper, confirmed, predictor, timing);
        connection = new RoomConnection(this, invitation);
        peers = new PeerLinks(this, predictor);
        clock = new RoomClock(timing);
        desyncReporter = new DesyncReporter(this, confirmer, connection);
    }

    @Override
    protected void frame(int ticksDue) {
        if (done) {
            return;
        }
        frameStart = now();
        transport.poll(this);
        confirmer.confirm();
        if (confirmer.strayedAt() == 0) {
            agreedAt = awake();
        }
        if (end != null && end.desyncTick() != 0) {
            leave();
            throw desync(end.desyncTick(), end.field(), end.who());
        }
        if (isPeer && confirmer.strayedAt() != 0) {
            desyncReporter.pursue(awake() - agreedAt);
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
            send();
        }
    }

    private void show(int ticksDue) {
        long before = run.simulation().tick();
        if (phase != Phase.LOBBY && isReady()) {
            long limit = Math.min(run.lastTick(), end == null ? Long.MAX_VALUE : end.tick());
            double wanted;
            if (seat == Message.NO_SEAT) {
                wanted = clock.watchedTick(now());
                limit = confirmed.tick();
            } else if (isPeer) {
                wanted = clock.peerTick(now());
                limit = Math.min(limit, predictor.completeThrough(takenSeats()) + preferences.window());
            } else {
                wanted = clock.inputTick(now()) - preferences.inputDelay();
            }
            int steps = pacer.steps(ticksDue, before, wanted);
            if (isPeer && seat != Message.NO_SEAT && !confirmed.lastInput(seat).isPresent()) {
                // The host does not wait for a newcomer until its first input. On a quick link each tick could be
                // final a moment before it is due here, and then there would never be a tick to give input for.
                steps = (int) Math.max(steps, Math.min(timing.maxLead(), confirmed.tick() + 1 - before));
            }
            predictor.advance(steps, limit);
        }
        if (phase != Phase.PLAYING || run.simulation().tick() != before) {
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

    private boolean isReady() {
        return confirmer.hasState() && clock.isKnown();
    }

    private void send() {
        boolean strayed = !isPeer && confirmer.strayedAt() != 0;
        boolean unfed = phase != Phase.LOBBY && (connection.feedSilence() > FEED_LATE || end != null);
        int flags = isReady() ? 0 : Input.NOT_READY;
        if (!confirmer.hasState() || (strayed && (unfed || awake() - agreedAt > SNAPSHOT_LATE))) {
            flags |= Input.WANTS_STATE;
        } else if (unfed || confirmer.hasGap()) {
            flags |= Input.WANTS_TICKS;
        }
        long interval = flags != 0 ? URGENT_ACKS : seat == Message.NO_SEAT ? SPECTATOR_ACKS : PLAYER_ACKS;
        boolean asks = awake() - ackAskedAt >= interval;
        ackAskedAt = asks ? awake() : ackAskedAt;
        List<InputFrame> frames = predictor.takeUnsent();
        if (asks || !frames.isEmpty()) {
            long has = confirmer.hasState() ? confirmed.tick() : 0;
            connection.send(new Input(
                    flags | (asks ? 0 : Input.QUIET), RoomClock.stamp(now()), clock.pingMillis(), has, frames));
            peers.send(frames);
        }
    }

    @Override
    public void received(Link link, byte[] bytes, long ageNanos) {
        if (!connection.heard(link)) {
            peers.received(link, bytes);
            return;
        }
        try {
            Message message = Decoder.reply(bytes);
            if (message instanceof Ticks ticks) {
                connection.fed();
                take(ticks);
            } else if (message instanceof State snapshot && !isPeer) {
                confirmer.published(snapshot);
            } else if (message instanceof Ack ack) {
                acknowledged(ack, frameStart - ageNanos);
            } else if (message instanceof Welcome welcome) {
                welcomed(welcome);
            } else if (message instanceof Refused refused) {
                throw connection.fail(transport.address() + ": " + refused.reason(), null);
            }
        } catch (ProtocolException e) {
            throw connection.fail(
                    "The " + invitation.role() + " at " + transport.address() + " was dropped because " + e.reason()
                            + ".",
                    e);
        }
    }

    @Override
    public void closed(Link link, String reason) {
        connection.closed(link);
        peers.closed(link);
    }

    private void welcomed(Welcome welcome) {
        if (welcome.seat() != Message.NO_SEAT
                && welcome.seat() >= confirmed.config().seats()) {
            throw new ProtocolException("it gave out a seat that the game lacks");
        }
        if (connection.wasEverJoined()) {
            notices.announce("Connected again");
        } else if (welcome.seat() == Message.NO_SEAT && !preferences.spectates()) {
            notices.announce("Every seat is taken, so you are watching");
        }
        seat = welcome.seat();
        connection.welcomed(welcome);
        confirmer.welcomed(welcome);
        predictor.takeSeat(seat, welcome.tick());
    }

    private void acknowledged(Ack ack, long arrived) {
        phase = ack.phase();
        if (ack.stamp() != 0) {
            clock.sample(ack, arrived);
            pings.add(clock.pingMillis());
        } else if (desyncReporter.awaitsState()) {
            desyncReporter.compare(ack.parts());
            return;
        }
        for (Message part : ack.parts()) {
            if (part instanceof Ticks ticks) {
                take(ticks);
            } else if (part instanceof State keyframe) {
                confirmer.confirm();
                if (!isPeer || confirmer.strayedAt() == 0) {
                    confirmer.sent(keyframe);
                }
            } else if (part instanceof PlayerList next) {
                update(next);
            } else if (part instanceof End how) {
                end = how;
            }
        }
    }

    private void take(Ticks ticks) {
        confirmer.add(ticks.ticks());
        predictor.hear(ticks.hostSeat(), ticks.hostFrames());
    }

    private void update(PlayerList next) {
        if (phase == Phase.PLAYING && !playerList.players().isEmpty()) {
            announceMissing(playerList, next, " left");
            announceMissing(next, playerList, " joined");
        }
        playerList = next;
        peers.update(next.players());
    }

    private void announceMissing(PlayerList these, PlayerList from, String verb) {
        for (Message.Player player : these.players()) {
            if (player.seat() != seat && from.players().stream().noneMatch(other -> other.seat() == player.seat())) {
                notices.announce(player.label() + verb);
            }
        }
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
        return isPeer && awake() - movedAt > TROUBLE_SHOWN ? "Waiting for the other players" : null;
    }

    @Override
    public boolean hasStarted() {
        return phase != Phase.LOBBY && isReady();
    }

    @Override
    public int seat() {
        return seat == Message.NO_SEAT ? -1 : seat;
    }

    @Override
    public long rollbacks() {
        return predictor.rollbacks();
    }

    @Override
    public long repeatedTicks() {
        return predictor.repeatedTicks();
    }

    @Override
    public long corrections() {
        return confirmer.corrections();
    }
}

package dev.tickwork.match.internal.room;

import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.transfer.BaseState;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Arrival;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.internal.wire.Version2.WantState;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A room that runs the game. A server settles a tick when its time comes, with the input that it has. A peer-to-peer
 * host settles it once every player's input has come, and until then predicts like any other peer.
 */
public final class Authority extends Session implements Transport.Receiver {
    private static final Logger LOG = LoggerFactory.getLogger(Authority.class);

    private static final long STALL_SHOWN = 300 * Timing.MILLIS;
    private static final long STALL_LIMIT = 2 * Timing.SECONDS;

    private final Shutdown shutdown = new Shutdown(this);
    private final Sequencer room;
    private final Members members;
    private final RequestHandler requests;
    private final UpdateSender updates;
    private final StateArchive archive;
    private final StateServer states;
    private final Version1Server version1;
    private final @Nullable Predictor predictor;
    private final @Nullable Member own;
    private long frameStart;
    private @Nullable Member laggard;
    private long stalledSince;

    /** A server has no predictor. The match starts once {@code needed} players are ready. */
    public Authority(
            Roles roles,
            Simulation confirmed,
            Transport transport,
            Preferences preferences,
            @Nullable Predictor predictor,
            BaseState base,
            Room description,
            int needed,
            RandomGenerator secrets) {
        super(roles, confirmed, transport, preferences);
        this.predictor = predictor;
        Referee referee = new GameReferee();
        TickLog log = new TickLog(confirmed.tick(), lastInputsOf(confirmed), true, timing);
        room = new Sequencer(referee, transport, description, needed, log, secrets);
        members = room.members;
        requests = new RequestHandler(room, referee, transport);
        updates = new UpdateSender(room, referee, transport);
        archive = new StateArchive(confirmed, timing.maxLead());
        states = new StateServer(room, referee, archive, base);
        version1 = new Version1Server(room, referee, transport, confirmed, archive);
        own = predictor == null
                ? null
                : members.add(null, preferences.join(description, Message.VERSION, 0, 0, 1, 0), 0);
        if (predictor != null && own != null) {
            predictor.takeSeats(own.seats(), confirmed.tick());
        }
    }

    private static List<InputFrame> lastInputsOf(Simulation simulation) {
        List<InputFrame> inputs = new ArrayList<>();
        for (int seat = 0; seat < simulation.config().seats(); seat++) {
            InputFrame copy = new InputFrame();
            copy.copyFrom(simulation.lastInput(seat));
            inputs.add(copy);
        }
        return inputs;
    }

    @Override
    public boolean isServer() {
        return predictor == null;
    }

    @Override
    protected void frame(int ticksDue) {
        frameStart = now();
        transport.poll(this);
        requests.dropSilent();
        if (predictor != null && own != null) {
            seatOwnPlayers(predictor, own);
        }
        if (room.gather()) {
            started();
        }
        List<Track> ownTracks = room.hasStarted() && !shutdown.haltsPlay() ? play(ticksDue) : List.of();
        if (run.isOver()) {
            leave();
        }
        version1.publish(own == null ? Message.NO_SEAT : own.seat(), ownTracks);
        states.frame();
        updates.send(ownTracks);
        if (predictor != null && shutdown.haltsPlay()) {
            predictor.showConfirmed();
        } else if (predictor != null) {
            predictor.worked(now() - frameStart);
        }
        shutdown.frame(members.remote() == 0);
    }

    @Override
    public void received(Link link, byte[] message, long ageNanos) {
        requests.received(link, message, frameStart - ageNanos);
    }

    @Override
    public void closed(Link link, String reason) {
        requests.closed(link, reason);
    }

    private void seatOwnPlayers(Predictor peer, Member host) {
        if (host.isSeated() && !shutdown.haltsPlay()) {
            host.seatsWanted = peer.own().playersWanted();
            members.offerSeats(host, awake());
        }
        if (host.places.size() > peer.own().seatCount()) {
            peer.addSeats(host.seats(), confirmed.tick());
        }
        for (Arrival arrival : peer.own().takeArrivals()) {
            members.introduce(host.places.get(arrival.player()), arrival);
        }
        members.setReady(host, isReady());
        host.wantsToStart = wantsToStart();
    }

    @Override
    public boolean isReady() {
        return isWilling() || room.hasStarted();
    }

    @Override
    public boolean canStart() {
        return localSeats() != 0 && room.phase() == Phase.LOBBY;
    }

    private void started() {
        for (Member member : members.all()) {
            member.awaited = predictor != null && member.isSeated() && member.ready && member.join.simulates();
        }
        LOG.info(
                "The match starts with {} of {} seats taken",
                members.readyPlayers(),
                confirmed.config().seats());
    }

    /** Runs the ticks that are due, and returns a playing host's new input. */
    private List<Track> play(int ticksDue) {
        long reached = predictor == null ? confirmed.tick() : predictor.tick();
        if (room.dueTick() - (double) reached > timing.ticks(predictor == null ? 1 : 0.5) + 1) {
            room.slipTo(reached);
        }
        int steps = pacer.steps(ticksDue, reached, room.dueTick());
        if (predictor != null && own != null) {
            return playAsPeer(predictor, own, steps);
        }
        for (int i = 0; i < steps && !run.isOver(); i++) {
            List<InputFrame> inputs = fillInputs();
            stepper.stepConfirmed();
            room.log.add(inputs, confirmed.check(), version1.hash());
        }
        return List.of();
    }

    private List<Track> playAsPeer(Predictor peer, Member host, int steps) {
        settleComplete(peer);
        long awaited = 0;
        for (Member member : members.all()) {
            for (Place place : member.places) {
                awaited |= member.awaited ? 1L << place.seat : 0;
            }
        }
        peer.advance(steps, Math.min(run.lastTick(), peer.completeThrough(awaited) + preferences.window()));
        peer.own().takePosts().forEach(host.posts::add);
        List<Track> tracks = peer.own().takeTracks();
        for (Track track : tracks) {
            room.queue(Objects.requireNonNull(members.in(track.seat())), track.frames());
            host.newestInput = track.frames().get(track.frames().size() - 1).tick();
        }
        settleComplete(peer);
        if (laggard != null && laggard.link != null && awake() - stalledSince > STALL_LIMIT) {
            room.dismiss(laggard, "its input stopped coming");
        }
        return tracks;
    }

    private void settleComplete(Predictor peer) {
        while (confirmed.tick() < peer.tick() && !run.isOver()) {
            Member missing = missingFromNextTick();
            if (missing != null) {
                stalledSince = laggard == null ? awake() : stalledSince;
                laggard = missing;
                return;
            }
            laggard = null;
            List<InputFrame> inputs = fillInputs();
            stepper.step(confirmed);
            peer.settled(room.log.add(inputs, archive.add(), version1.hash()));
            stepper.settle(confirmed);
        }
    }

    private @Nullable Member missingFromNextTick() {
        long next = confirmed.tick() + 1;
        return members.find(member -> member.awaited && member.newestInput < next);
    }

    private List<InputFrame> fillInputs() {
        List<InputFrame> inputs = room.takeInputs();
        for (int seat = 0; seat < inputs.size(); seat++) {
            confirmed.input(seat).copyFrom(inputs.get(seat));
        }
        return inputs;
    }

    @Override
    public void leave() {
        shutdown.begin();
    }

    @Override
    public boolean isWindingDown() {
        return !shutdown.isDone();
    }

    @Override
    public PlayerList playerList() {
        return members.playerList(room.needed, null);
    }

    @Override
    public @Nullable String trouble() {
        boolean stalled = room.phase() == Phase.PLAYING && awake() - stalledSince > STALL_SHOWN;
        return stalled && laggard != null ? "Waiting for " + laggard.label() : null;
    }

    @Override
    public boolean hasStarted() {
        return room.hasStarted();
    }

    @Override
    protected @Nullable Predictor predictor() {
        return predictor;
    }

    @Override
    public long corrections() {
        return 0;
    }

    /** What the game adds to the room's dealings with its members. */
    private final class GameReferee implements Referee {
        @Override
        public long now() {
            return Authority.this.now();
        }

        @Override
        public long awake() {
            return Authority.this.awake();
        }

        @Override
        public long check() {
            return confirmed.check();
        }

        @Override
        public @Nullable End end() {
            return shutdown.end();
        }

        @Override
        public @Nullable Declined objection(Join join) {
            if (join.version() == 1 && join.simulates() && confirmed.usesPayloads()) {
                return new Declined(
                        MatchException.Reason.OTHER_PROTOCOL,
                        "This game sends messages, which need protocol version 2, and this program speaks version 1.");
            }
            return null;
        }

        @Override
        public @Nullable String problemWith(Payload payload) {
            return confirmed.problemWith(payload);
        }

        @Override
        public void arrived(Member member) {
            if (member.speaksVersion1()) {
                version1.welcome(member);
            }
            tell(member, member.label() + " joined");
        }

        @Override
        public void departed(Member member, String news) {
            states.forget(member);
            if (predictor != null) {
                member.seats().forEach(predictor::forget);
            }
            if (member.equals(laggard)) {
                // Whoever else is missing from the same tick has been missing for as long.
                laggard = missingFromNextTick();
            }
            tell(member, news);
        }

        private void tell(Member member, String news) {
            if (shutdown.haltsPlay() || !member.isSeated()) {
                LOG.debug("{}", news);
            } else if (room.hasStarted()) {
                notices.announce(news);
            } else {
                LOG.info("{}", news);
            }
        }

        @Override
        public void heard(Member member, int seat, List<InputFrame> frames) {
            if (predictor != null && member.join.simulates()) {
                member.awaited = true;
                predictor.hear(seat, frames);
            }
        }

        @Override
        public void pinged(int millis) {
            pings.add(millis);
        }

        @Override
        public void serve(Member member, Message message, long arrived) {
            if (message instanceof Input input) {
                version1.take(member, input, arrived);
            } else if (message instanceof Desync report) {
                disputed(member, report, arrived);
            } else if (message instanceof WantState want) {
                member.wantState(want.minTick(), awake());
            } else if (message instanceof Got got) {
                states.got(member, got);
            } else {
                throw new ProtocolException("it sent a message that is meant for a hub");
            }
        }

        private void disputed(Member member, Desync report, long arrived) {
            if (predictor == null || ++member.desyncReports > 2 || report.tick() == 0 || report.tick() > room.tick()) {
                throw new ProtocolException("it reported a desync that cannot be");
            }
            shutdown.disputed(member, report);
            if (member.speaksVersion1()) {
                version1.answer(member, report, arrived);
            } else if (!report.compared()) {
                states.sendPast(member, report.tick());
            }
        }
    }
}

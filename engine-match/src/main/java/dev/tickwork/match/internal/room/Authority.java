package dev.tickwork.match.internal.room;

import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.prediction.Predictor;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.PlayerList;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Message.Ticks;
import dev.tickwork.match.spi.Feed;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Mesh;
import dev.tickwork.match.spi.Transport;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The machine that says what is final. A server settles a tick when its time comes, with the input that it has. A
 * peer-to-peer host settles it once every player's input has come, and until then predicts like any other peer.
 */
public final class Authority extends Session {
    private static final Logger LOG = LoggerFactory.getLogger(Authority.class);

    /** Long enough for everyone to hear when the first tick is, so that all begin together. */
    private static final long COUNTDOWN = 500 * Timing.MILLIS;

    private static final long STALL_SHOWN = 300 * Timing.MILLIS;
    private static final long STALL_LIMIT = 2 * Timing.SECONDS;

    final Shutdown shutdown = new Shutdown(this);
    private final Members members;
    private final boolean isServer;
    private final TickLog tickLog;
    private final RequestHandler requests;
    private final int needed;
    private final @Nullable Predictor predictor;
    private final @Nullable Member own;
    private boolean started;

    /** When tick 0 was, or would have been. It slips where the match has lost more time than is worth making up. */
    private long origin;

    private long frameStart;
    private long published;
    private long vacatedSeats;
    private @Nullable Member laggard;
    private long stalledSince;

    /** A server has no predictor. The match starts once {@code needed} players are ready. */
    public Authority(
            Roles roles,
            Simulation confirmed,
            Transport transport,
            Preferences preferences,
            @Nullable Predictor predictor,
            Room room,
            int needed,
            RandomGenerator secrets) {
        super(roles, confirmed, transport, preferences);
        this.needed = needed;
        this.predictor = predictor;
        members =
                new Members(confirmed.config().seats(), timing, secrets, transport instanceof Mesh mesh ? mesh : null);
        isServer = !room.isPeerToPeer();
        tickLog = new TickLog(confirmed, timing, room.isPeerToPeer());
        requests =
                new RequestHandler(this, members, tickLog, room, transport instanceof Feed feed ? feed.feedPort() : 0);
        published = confirmed.tick();
        if (predictor != null) {
            own = members.add(
                    null, new Join(room.game(), preferences.name(), preferences.spectates(), true, 0, 0, 0, Lag.NONE));
            members.markReady(own);
            predictor.takeSeat(own.seat, confirmed.tick());
        } else {
            own = null;
        }
    }

    @Override
    public boolean isServer() {
        return isServer;
    }

    @Override
    protected void frame(int ticksDue) {
        frameStart = now();
        transport.poll(requests);
        requests.dropSilent();
        if (phase() == Phase.LOBBY && members.readyPlayers() >= needed) {
            start();
        }
        if (started && !shutdown.haltsPlay()) {
            play(ticksDue);
        }
        if (run.isOver()) {
            leave();
        }
        if (predictor != null && shutdown.haltsPlay()) {
            predictor.showConfirmed();
        }
        shutdown.frame(members.remote() == 0);
    }

    private void start() {
        started = true;
        origin = now() + COUNTDOWN - timing.nanosOf((double) confirmed.tick());
        for (Member member : members.all()) {
            if (member.isSeated() && member.ready) {
                member.inputs.enter();
                member.awaited = predictor != null && member.join.simulates();
            }
            member.lastHeard = awake();
        }
        LOG.info(
                "The match starts with {} of {} seats taken",
                members.readyPlayers(),
                confirmed.config().seats());
    }

    private void play(int ticksDue) {
        long shown = run.simulation().tick();
        if (timing.ticksIn(now() - origin) - (double) shown > timing.ticks(predictor == null ? 1 : 0.5) + 1) {
            origin = now() - timing.nanosOf((double) shown);
        }
        int steps = pacer.steps(ticksDue, shown, timing.ticksIn(now() - origin));
        if (predictor == null) {
            for (int i = 0; i < steps && !run.isOver(); i++) {
                fillInputs();
                stepper.stepConfirmed();
                tickLog.add();
            }
            publish(List.of());
        } else {
            playAsPeer(predictor, steps);
        }
    }

    private void playAsPeer(Predictor peer, int steps) {
        settleComplete(peer);
        long awaited = 0;
        for (Member member : members.all()) {
            awaited |= member.awaited ? 1L << member.seat : 0;
        }
        peer.advance(steps, Math.min(run.lastTick(), peer.completeThrough(awaited) + preferences.window()));
        List<InputFrame> frames = peer.takeUnsent();
        if (own != null && !frames.isEmpty()) {
            own.inputs.add(frames, Long.MAX_VALUE);
        }
        settleComplete(peer);
        publish(frames);
        if (laggard != null && laggard.link != null && awake() - stalledSince > STALL_LIMIT) {
            requests.dismiss(laggard, "its input stopped coming");
        }
    }

    private void settleComplete(Predictor peer) {
        while (confirmed.tick() < run.simulation().tick() && !run.isOver()) {
            long next = confirmed.tick() + 1;
            Member missing = members.find(member -> member.awaited && member.inputs.newest() < next);
            if (missing != null) {
                stalledSince = laggard == null ? awake() : stalledSince;
                laggard = missing;
                return;
            }
            laggard = null;
            fillInputs();
            stepper.step(confirmed);
            peer.settled(tickLog.add());
            stepper.settle(confirmed);
        }
    }

    private void fillInputs() {
        for (int seat = 0; seat < confirmed.config().seats(); seat++) {
            Member member = members.in(seat);
            InputFrame input = confirmed.input(seat);
            // A seat that changes hands is empty for a tick, so that the game sees one leave and the other join.
            boolean changesHands =
                    (vacatedSeats >> seat & 1) != 0 && confirmed.lastInput(seat).isPresent();
            if (member == null || changesHands) {
                input.copyFrom(confirmed.lastInput(seat));
                input.clear();
                input.setPresent(false);
            } else {
                member.inputs.take(confirmed.tick() + 1, input);
            }
        }
        vacatedSeats = 0;
    }

    private void publish(List<InputFrame> ownFrames) {
        List<InputFrame> frames = ownFrames;
        boolean advanced = published < confirmed.tick();
        while (published < confirmed.tick() || !frames.isEmpty()) {
            List<Settled> ticks = tickLog.after(published);
            published += ticks.size();
            broadcast(new Ticks(ticks, own == null ? Message.NO_SEAT : own.seat, frames));
            frames = List.of();
        }
        State snapshot = advanced && predictor == null ? tickLog.dueSnapshot() : null;
        if (snapshot != null) {
            broadcast(snapshot);
        }
    }

    private void broadcast(Message message) {
        byte[] bytes = Encoder.encode(message);
        if (transport instanceof Feed feed) {
            feed.publish(bytes);
            return;
        }
        for (Member member : members.all()) {
            if (member.link != null) {
                transport.send(member.link, bytes);
            }
        }
    }

    void heard(Member member, List<InputFrame> frames) {
        if (phase() != Phase.PLAYING) {
            return;
        }
        member.inputs.add(frames, confirmed.tick() + timing.horizon());
        if (predictor != null && member.join.simulates()) {
            member.awaited = true;
            predictor.hear(member.seat, frames);
        }
    }

    void arrived(Member member) {
        tell(member, member.label() + " joined");
    }

    void departed(Member member, String news) {
        if (member.isSeated()) {
            vacatedSeats |= 1L << member.seat;
        }
        if (predictor != null) {
            predictor.forget(member.seat);
        }
        if (member.equals(laggard)) {
            // Whoever else is missing from the same tick has been missing for as long.
            long next = confirmed.tick() + 1;
            laggard = members.find(other -> other.awaited && other.inputs.newest() < next);
        }
        tell(member, news);
    }

    private void tell(Member member, String news) {
        if (shutdown.haltsPlay() || !member.isSeated()) {
            LOG.debug("{}", news);
        } else if (started) {
            notices.announce(news);
        } else {
            LOG.info("{}", news);
        }
    }

    @Override
    public void leave() {
        shutdown.begin();
    }

    @Override
    public boolean isWindingDown() {
        return !shutdown.isDone();
    }

    Phase phase() {
        return shutdown.end() != null ? Phase.ENDED : started ? Phase.PLAYING : Phase.LOBBY;
    }

    int needed() {
        return needed;
    }

    long origin() {
        return origin;
    }

    long frameStart() {
        return frameStart;
    }

    @Override
    public PlayerList playerList() {
        return members.playerList(needed, null);
    }

    @Override
    public @Nullable String trouble() {
        boolean stalled = phase() == Phase.PLAYING && awake() - stalledSince > STALL_SHOWN;
        return stalled && laggard != null ? "Waiting for " + laggard.label() : null;
    }

    @Override
    public boolean hasStarted() {
        return started;
    }

    @Override
    public int seat() {
        return own != null && own.isSeated() ? own.seat : -1;
    }

    @Override
    public long rollbacks() {
        return predictor == null ? 0 : predictor.rollbacks();
    }

    @Override
    public long repeatedTicks() {
        return predictor == null ? 0 : predictor.repeatedTicks();
    }

    @Override
    public long corrections() {
        return 0;
    }
}

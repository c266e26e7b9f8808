package dev.tickwork.net.internal.match;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.Host;
import dev.tickwork.input.InputFrame;
import dev.tickwork.net.internal.wire.Encoder;
import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Message;
import dev.tickwork.net.internal.wire.Message.Join;
import dev.tickwork.net.internal.wire.Message.Phase;
import dev.tickwork.net.internal.wire.Message.Room;
import dev.tickwork.net.internal.wire.Message.Roster;
import dev.tickwork.net.internal.wire.Message.Settled;
import dev.tickwork.net.internal.wire.Message.State;
import dev.tickwork.net.internal.wire.Message.Ticks;
import dev.tickwork.net.internal.wire.Transport;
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

    final Ending ending = new Ending(this);
    private final Members members;
    private final Archive archive;
    private final Reception reception;
    private final int port;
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

    /** The ports that a room listens on. */
    public record Ports(int requests, int feed) {}

    /** For a server, {@code confirmed} is the run's own simulation; for a host, a copy of it. */
    public Authority(
            Host host,
            Simulation confirmed,
            Transport transport,
            Preferences preferences,
            Room room,
            Ports ports,
            RandomGenerator secrets) {
        super(host, confirmed, transport, preferences);
        port = ports.requests();
        members = new Members(confirmed.config().seats(), timing, secrets);
        archive = new Archive(confirmed, timing, room.isPeerToPeer());
        reception = new Reception(this, members, archive, room, ports.feed());
        published = confirmed.tick();
        if (room.isPeerToPeer()) {
            own = members.add(
                    null, new Join(room.game(), preferences.name(), preferences.spectates(), true, 0, 0, 0, Lag.NONE));
            members.markReady(own);
            predictor = new Predictor(host, confirmed, timing, preferences.inputDelay());
            predictor.takeSeat(own.seat, confirmed.tick());
        } else {
            own = null;
            predictor = null;
        }
    }

    @Override
    void frame(int ticksDue) {
        frameStart = now();
        transport.poll(reception);
        reception.dropSilent();
        if (phase() == Phase.LOBBY && members.readyPlayers() >= host.players()) {
            start();
        }
        if (started && !ending.haltsPlay()) {
            play(ticksDue);
        }
        if (host.isOver()) {
            leave();
        }
        if (predictor != null && ending.haltsPlay()) {
            predictor.showConfirmed();
        }
        ending.frame(members.remote() == 0);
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
        long shown = host.simulation().tick();
        if (timing.ticksIn(now() - origin) - (double) shown > timing.ticks(predictor == null ? 1 : 0.5) + 1) {
            origin = now() - timing.nanosOf((double) shown);
        }
        int steps = pacer.steps(ticksDue, shown, timing.ticksIn(now() - origin));
        if (predictor == null) {
            for (int i = 0; i < steps && !host.isOver(); i++) {
                fillInputs();
                host.stepConfirmed();
                archive.add();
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
        peer.advance(steps, Math.min(host.lastTick(), peer.completeThrough(awaited) + preferences.window()));
        List<InputFrame> frames = peer.takeUnsent();
        if (own != null && !frames.isEmpty()) {
            own.inputs.add(frames, Long.MAX_VALUE);
        }
        settleComplete(peer);
        publish(frames);
        if (laggard != null && laggard.link != null && awake() - stalledSince > STALL_LIMIT) {
            reception.dismiss(laggard, "its input stopped coming");
        }
    }

    private void settleComplete(Predictor peer) {
        while (confirmed.tick() < host.simulation().tick() && !host.isOver()) {
            long next = confirmed.tick() + 1;
            Member missing = members.find(member -> member.awaited && member.inputs.newest() < next);
            if (missing != null) {
                stalledSince = laggard == null ? awake() : stalledSince;
                laggard = missing;
                return;
            }
            laggard = null;
            fillInputs();
            host.step(confirmed);
            peer.settled(archive.add());
            host.settle(confirmed);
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
            List<Settled> ticks = archive.after(published);
            published += ticks.size();
            transport.publish(Encoder.encode(new Ticks(ticks, own == null ? Message.NO_SEAT : own.seat, frames)));
            frames = List.of();
        }
        State snapshot = advanced && predictor == null ? archive.dueSnapshot() : null;
        if (snapshot != null) {
            transport.publish(Encoder.encode(snapshot));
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
        if (ending.haltsPlay() || !member.isSeated()) {
            LOG.debug("{}", news);
        } else if (started) {
            host.announce(news);
        } else {
            LOG.info("{}", news);
        }
    }

    @Override
    public void leave() {
        ending.begin();
    }

    @Override
    public boolean isWindingDown() {
        return !ending.isDone();
    }

    Phase phase() {
        return ending.end() != null ? Phase.ENDED : started ? Phase.PLAYING : Phase.LOBBY;
    }

    long origin() {
        return origin;
    }

    long frameStart() {
        return frameStart;
    }

    @Override
    public Roster roster() {
        return members.roster(host.players(), null);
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
    public int port() {
        return port;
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

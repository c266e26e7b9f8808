package dev.tickwork.match.internal.room;

import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Ack;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Message.Ticks;
import dev.tickwork.match.internal.wire.Message.Welcome;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.spi.Feed;
import dev.tickwork.match.spi.Transport;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** Serves a room's members of protocol 1, and its feed. Their hashes and snapshots cost nothing until one comes. */
final class Version1Server {
    private static final long BETWEEN_KEYFRAMES = Timing.SECONDS;

    private final Sequencer room;
    private final Referee referee;
    private final Transport transport;
    private final Simulation confirmed;
    private final Keyframes keyframes;
    private final int feedPort;

    /** The ticks after this one have hashes. It is -1 while nobody has needed any. */
    private long hashedAfter = -1;

    private long published;

    Version1Server(Sequencer room, Referee referee, Transport transport, Simulation confirmed, StateArchive archive) {
        this.room = room;
        this.referee = referee;
        this.transport = transport;
        this.confirmed = confirmed;
        keyframes = new Keyframes(archive, room.timing);
        feedPort = transport instanceof Feed feed ? feed.feedPort() : 0;
    }

    void welcome(Member member) {
        wake();
        room.send(member, new Welcome(member.seat(), member.token, feedPort, room.tick(), confirmed.hash()));
    }

    private void wake() {
        if (hashedAfter < 0) {
            hashedAfter = room.tick();
            published = room.tick();
        }
    }

    /** Returns the hash for the tick that the simulation has just run and the log is about to get, or 0. */
    long hash() {
        if (transport instanceof Feed feed && feed.hasSubscribers()) {
            wake();
        }
        return hashedAfter < 0 ? 0 : confirmed.hash();
    }

    void take(Member member, Input input, long arrived) {
        if (input.confirmed() > room.tick()) {
            throw new ProtocolException("it claimed to have tick " + input.confirmed() + ", which is in the future");
        }
        if (!input.has(Input.NOT_READY)) {
            room.members.setReady(member, true);
        }
        if (!input.frames().isEmpty()) {
            queue(member, input.frames());
        }
        if (!input.has(Input.QUIET)) {
            if (input.pingMillis() > 0) {
                referee.pinged(input.pingMillis());
            }
            acknowledge(member, input.stamp(), arrived, news(member, input));
        }
    }

    /** Takes frames for consecutive ticks, or a single one for tick 0, which means as soon as possible. */
    private void queue(Member member, List<InputFrame> frames) {
        if (!member.isSeated()) {
            throw new ProtocolException("it sent input without a seat");
        }
        if (room.phase() != Phase.PLAYING) {
            return;
        }
        long first = frames.get(0).tick();
        long last = frames.get(frames.size() - 1).tick();
        if (last != 0 && first <= member.newestInput) {
            throw new ProtocolException("it repeated its input for tick " + first);
        }
        room.queue(member.places.get(0), frames);
        member.newestInput = Math.max(member.newestInput, last);
    }

    void answer(Member member, Desync report, long arrived) {
        State state = report.compared() ? null : keyframes.past(report.tick());
        acknowledge(member, 0, arrived, state == null ? List.of() : List.of(state));
    }

    private List<Message> news(Member member, Input input) {
        Delivery delivery = member.delivery;
        List<Message> parts = new ArrayList<>();
        if (delivery.playerListSent != room.members.version()) {
            delivery.playerListSent = room.members.version();
            parts.add(room.playerListFor(member));
        }
        // Replies arrive in order or not at all, so nothing that one held is sent twice.
        long has = Math.max(input.confirmed(), delivery.assured);
        boolean reaches = room.log.reaches(has) && (has >= hashedAfter || !member.join.simulates());
        if (input.has(Input.WANTS_STATE) || (input.has(Input.WANTS_TICKS) && !reaches)) {
            if (referee.awake() - member.stateSentAt >= BETWEEN_KEYFRAMES) {
                member.stateSentAt = referee.awake();
                delivery.assured = room.tick();
                parts.add(keyframes.present(room.tick()));
            }
        } else if (input.has(Input.WANTS_TICKS) && has < room.tick()) {
            List<Settled> ticks = room.log.after(has);
            delivery.assured = has + ticks.size();
            parts.add(new Ticks(ticks, Message.NO_SEAT, List.of()));
        }
        End end = referee.end();
        if (end != null) {
            parts.add(end);
        }
        return parts;
    }

    private void acknowledge(Member member, long stamp, long arrived, List<Message> parts) {
        long held = referee.now() - arrived;
        room.send(
                member,
                new Ack(
                        stamp,
                        held / 1000,
                        arrived / 1000,
                        room.origin() / 1000,
                        room.phase(),
                        room.tick(),
                        member.newestInput,
                        parts));
    }

    /** Publishes the new final ticks, the new input of a playing host's first seat, and a server's snapshots. */
    void publish(int hostSeat, List<Track> hostTracks) {
        if (hashedAfter < 0) {
            return;
        }
        boolean advanced = published < room.tick();
        ArrayDeque<List<InputFrame>> runs = new ArrayDeque<>(Message.runsOf(hostSeat, hostTracks));
        while (published < room.tick() || !runs.isEmpty()) {
            List<Settled> ticks = room.log.after(published);
            published += ticks.size();
            broadcast(new Ticks(ticks, hostSeat, runs.isEmpty() ? List.of() : runs.removeFirst()));
        }
        State snapshot = advanced && !room.description.isPeerToPeer() ? keyframes.dueSnapshot(room.tick()) : null;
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
        for (Member member : room.members.all()) {
            if (member.link != null && member.speaksVersion1()) {
                transport.send(member.link, bytes);
            }
        }
    }
}

package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Ack;
import dev.tickwork.match.internal.wire.Message.Ask;
import dev.tickwork.match.internal.wire.Message.Bye;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Hint;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Leave;
import dev.tickwork.match.internal.wire.Message.OtherVersion;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Message.Ticks;
import dev.tickwork.match.internal.wire.Message.Welcome;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers a room's requests. Whoever breaks the protocol is told why and dropped, and the match goes on. */
final class RequestHandler implements Transport.Receiver {
    private static final Logger LOG = LoggerFactory.getLogger(RequestHandler.class);
    private static final long SILENCE_IN_LOBBY = 15 * Timing.SECONDS;
    private static final long SILENCE_IN_PLAY = 5 * Timing.SECONDS;
    private static final long BETWEEN_KEYFRAMES = Timing.SECONDS;

    private final Authority room;
    private final Members members;
    private final TickLog tickLog;
    private final Room description;
    private final int feedPort;

    /** When each link that has not joined asked what the room plays. */
    private final Map<Link, Long> visitors = new HashMap<>();

    RequestHandler(Authority room, Members members, TickLog tickLog, Room description, int feedPort) {
        this.room = room;
        this.members = members;
        this.tickLog = tickLog;
        this.description = description;
        this.feedPort = feedPort;
    }

    @Override
    public void received(Link link, byte[] bytes, long ageNanos) {
        Member member = members.on(link);
        try {
            Message message = Decoder.request(bytes);
            if (member == null) {
                greet(link, message);
            } else {
                member.lastHeard = room.awake();
                serve(member, link, message, ageNanos);
            }
        } catch (ProtocolException e) {
            refuse(link, Refused.dropped(e.reason()));
            closed(link, e.reason());
        }
    }

    @Override
    public void closed(Link link, String reason) {
        visitors.remove(link);
        Member member = members.on(link);
        if (member == null) {
            LOG.debug("{} was dropped because {}", link.address(), reason);
        } else {
            dismiss(member, reason);
        }
    }

    /** Drops those who have been silent too long. A transport's own heartbeats may miss some frozen processes. */
    void dropSilent() {
        long limit = room.hasStarted() ? SILENCE_IN_PLAY : SILENCE_IN_LOBBY;
        for (Member member : members.all()) {
            if (member.link != null && room.awake() - member.lastHeard > limit) {
                dismiss(member, "it fell silent");
            }
        }
        visitors.entrySet().removeIf(visitor -> {
            boolean stale = room.awake() - visitor.getValue() > SILENCE_IN_LOBBY;
            if (stale) {
                room.transport.drop(visitor.getKey());
            }
            return stale;
        });
    }

    /** Removes a member without a word, so that it may connect again. */
    void dismiss(Member member, String reason) {
        remove(member, " was dropped because " + reason);
    }

    private void remove(Member member, String how) {
        members.remove(member);
        if (member.link != null) {
            room.transport.drop(member.link);
        }
        room.departed(member, member.label() + how);
    }

    private void greet(Link link, Message message) {
        if (message instanceof OtherVersion other) {
            refuse(
                    link,
                    new Refused("The room speaks protocol version " + Message.VERSION + ", and this program version "
                            + other.version() + "."));
        } else if (message instanceof Join join) {
            visitors.remove(link);
            admit(link, join);
        } else if (!(message instanceof Ask)) {
            throw new ProtocolException("it has not joined");
        } else if (visitors.put(link, room.awake()) == null) {
            send(link, description);
        } else {
            throw new ProtocolException("it repeated its question");
        }
    }

    private void admit(Link link, Join join) {
        Member former = members.find(member -> member.token == join.token());
        if (former != null) {
            dismiss(former, "it connected again");
        }
        String objection = objection(join);
        if (objection != null) {
            refuse(link, new Refused(objection));
            return;
        }
        Member member = members.add(link, join);
        member.lastHeard = room.awake();
        send(link, new Welcome(member.seat, member.token, feedPort, room.confirmed.tick(), room.confirmed.hash()));
        room.arrived(member);
    }

    private @Nullable String objection(Join join) {
        if (!join.game().equals(description.game())) {
            return "The room plays another game: " + description.game() + ".";
        }
        if (join.room() != 0 && join.room() != description.id()) {
            return "The match is gone, and another has its port.";
        }
        if (room.phase() == Phase.ENDED && join.token() == 0) {
            return "The match is over.";
        }
        if (members.remote() >= Members.MAX_MEMBERS) {
            return "The room is full.";
        }
        if (!join.name().isEmpty() && members.find(member -> member.join.name().equals(join.name())) != null) {
            return "Someone called " + join.name()
                    + " is in the room. Choose another --name, or try again in a few seconds.";
        }
        return null;
    }

    private void serve(Member member, Link link, Message message, long ageNanos) {
        if (message instanceof Input input) {
            take(member, input);
            if (!input.has(Input.QUIET)) {
                acknowledge(link, input.stamp(), ageNanos, member, news(member, input));
            }
        } else if (message instanceof Desync desync) {
            if (!description.isPeerToPeer()
                    || ++member.desyncReports > 2
                    || desync.tick() == 0
                    || desync.tick() > room.confirmed.tick()) {
                throw new ProtocolException("it reported a desync that cannot be");
            }
            room.shutdown.disputed(member, desync);
            State state = desync.compared() ? null : tickLog.keyframeAt(desync.tick());
            acknowledge(link, 0, ageNanos, member, state == null ? List.of() : List.of(state));
        } else if (message instanceof Leave) {
            send(link, new Bye());
            remove(member, " left");
        } else {
            throw new ProtocolException(
                    message instanceof Hint ? "it sent a peer's message to the room" : "it repeated its handshake");
        }
    }

    private void take(Member member, Input input) {
        if (input.confirmed() > room.confirmed.tick()) {
            throw new ProtocolException("it claimed to have tick " + input.confirmed() + ", which is in the future");
        }
        if (!input.has(Input.NOT_READY)) {
            members.markReady(member);
        }
        if (input.pingMillis() > 0 && !input.has(Input.QUIET)) {
            room.pings.add(input.pingMillis());
        }
        if (input.frames().isEmpty()) {
            return;
        }
        if (!member.isSeated()) {
            throw new ProtocolException("it sent input without a seat");
        }
        room.heard(member, input.frames());
    }

    private List<Message> news(Member member, Input input) {
        List<Message> parts = new ArrayList<>();
        if (member.playerListSent != members.version()) {
            member.playerListSent = members.version();
            boolean isPeer = description.isPeerToPeer() && member.isSeated() && member.join.simulates();
            parts.add(members.playerList(room.needed(), isPeer ? member : null));
        }
        // Replies arrive in order or not at all, so nothing that one held is sent twice.
        long has = Math.max(input.confirmed(), member.ticksSent);
        if (input.has(Input.WANTS_STATE) || (input.has(Input.WANTS_TICKS) && !tickLog.reaches(has))) {
            if (room.awake() - member.stateSentAt >= BETWEEN_KEYFRAMES) {
                member.stateSentAt = room.awake();
                member.ticksSent = room.confirmed.tick();
                parts.add(keyframe());
            }
        } else if (input.has(Input.WANTS_TICKS) && has < room.confirmed.tick()) {
            List<Settled> ticks = tickLog.after(has);
            member.ticksSent = has + ticks.size();
            parts.add(new Ticks(ticks, Message.NO_SEAT, List.of()));
        }
        End end = room.shutdown.end();
        if (end != null) {
            parts.add(end);
        }
        return parts;
    }

    private State keyframe() {
        State keyframe = tickLog.keyframe();
        if (keyframe == null) {
            throw new ProtocolException("it needs the state, which cannot be sent: "
                    + tickLog.obstacle().replaceFirst("\\.$", ""));
        }
        return keyframe;
    }

    private void acknowledge(Link link, long stamp, long ageNanos, Member member, List<Message> parts) {
        long arrived = room.frameStart() - ageNanos;
        long held = room.now() - arrived;
        send(
                link,
                new Ack(
                        stamp,
                        held / 1000,
                        arrived / 1000,
                        room.origin() / 1000,
                        room.phase(),
                        room.confirmed.tick(),
                        member.inputs.newest(),
                        parts));
    }

    private void refuse(Link link, Refused refusal) {
        visitors.remove(link);
        send(link, refusal);
        room.transport.drop(link);
    }

    private void send(Link link, Message message) {
        room.transport.send(link, Encoder.encode(message));
    }
}

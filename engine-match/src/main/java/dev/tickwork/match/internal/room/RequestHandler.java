package dev.tickwork.match.internal.room;

import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Decoder;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Ask;
import dev.tickwork.match.internal.wire.Message.Bye;
import dev.tickwork.match.internal.wire.Message.Hint;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Leave;
import dev.tickwork.match.internal.wire.Message.OtherVersion;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2;
import dev.tickwork.match.internal.wire.Version2.Admitted;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.internal.wire.Version2.Open;
import dev.tickwork.match.spi.Sender;
import dev.tickwork.match.spi.Transport.Link;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets machines into a room, and hands on what they send. Whoever breaks the protocol is told why and dropped. */
final class RequestHandler {
    private static final Logger LOG = LoggerFactory.getLogger(RequestHandler.class);
    private static final long SILENCE_IN_LOBBY = 15 * Timing.SECONDS;
    private static final long SILENCE_IN_PLAY = 5 * Timing.SECONDS;

    private final Sequencer room;
    private final Referee referee;
    private final Sender sender;
    private final Members members;
    private final InputReceiver inputs;

    /** When each link that has not joined asked what the room plays. */
    private final Map<Link, Long> visitors = new HashMap<>();

    RequestHandler(Sequencer room, Referee referee, Sender sender) {
        this.room = room;
        this.referee = referee;
        this.sender = sender;
        members = room.members;
        inputs = new InputReceiver(room, referee);
    }

    /** Takes a message that came at {@code arrived} on the room's clock. */
    void received(Link link, byte[] bytes, long arrived) {
        Member member = members.on(link);
        try {
            Message message = Decoder.request(bytes);
            if (member == null) {
                greet(link, message);
            } else {
                member.lastHeard = referee.awake();
                serve(member, message, arrived);
            }
        } catch (ProtocolException e) {
            expel(link, e.reason());
        }
    }

    void expel(Link link, String reason) {
        Member member = members.on(link);
        if (member == null) {
            LOG.debug("{} was dropped because {}", link.address(), reason);
            refuse(link, Refused.dropped(reason));
        } else {
            room.expel(member, Reason.DROPPED, reason);
        }
    }

    void closed(Link link, String reason) {
        visitors.remove(link);
        Member member = members.on(link);
        if (member == null) {
            LOG.debug("{} was dropped because {}", link.address(), reason);
        } else {
            room.dismiss(member, reason);
        }
    }

    /** Drops those who have been silent too long. A transport's own heartbeats may miss some frozen processes. */
    void dropSilent() {
        long awake = referee.awake();
        long limit = room.hasStarted() ? SILENCE_IN_PLAY : SILENCE_IN_LOBBY;
        for (Member member : members.all()) {
            if (member.link != null && awake - member.lastHeard > limit) {
                room.dismiss(member, "it fell silent");
            }
        }
        if (!visitors.isEmpty()) {
            visitors.entrySet().removeIf(visitor -> {
                boolean stale = awake - visitor.getValue() > SILENCE_IN_LOBBY;
                if (stale) {
                    sender.drop(visitor.getKey());
                }
                return stale;
            });
        }
    }

    /** Turns everyone away, members and visitors alike. */
    void refuseAll(Declined why) {
        List.copyOf(visitors.keySet()).forEach(link -> refuse(link, why));
        for (Member member : members.all()) {
            room.send(member, why);
            room.remove(member, " was sent away", Timing.NEVER);
        }
    }

    private void greet(Link link, Message message) {
        boolean isRelay = room.description.kind() == Kind.RELAY;
        if (message instanceof OtherVersion other) {
            refuse(link, Refused.otherVersion(other.version()));
        } else if (message instanceof Join join) {
            visitors.remove(link);
            admit(link, join);
        } else if (message instanceof Open && isRelay) {
            // The opener describes the game again if it lost its first link before it was let in.
            visitors.putIfAbsent(link, referee.awake());
        } else if (!(message instanceof Ask ask)) {
            throw new ProtocolException("it has not joined");
        } else if (ask.version() == 1 && isRelay) {
            refuse(link, Refused.otherVersion(1));
        } else if (visitors.put(link, referee.awake()) == null) {
            sender.send(link, room.encodedDescription);
        } else {
            throw new ProtocolException("it repeated its question");
        }
    }

    private void admit(Link link, Join join) {
        Member former = members.find(member -> member.token == join.token());
        if (former != null) {
            room.dismiss(former, "it connected again");
        }
        // Anyone can give a name, but only the player who dropped out has the token.
        boolean isAwaited = members.keepsSeatFor(join, referee.awake());
        Member namesake = namesakeOf(join);
        if (isAwaited && namesake != null) {
            room.expel(namesake, Reason.NAME_TAKEN, "the player who had its name came back");
        }
        Declined objection = objection(join, isAwaited);
        if (objection != null) {
            refuse(link, join.version() == 1 ? new Refused(objection.text()) : objection);
            return;
        }
        Member member = members.add(link, join, referee.awake());
        member.lastHeard = referee.awake();
        if (!member.speaksVersion1()) {
            member.delivery.seatsSent = member.places.size();
            room.send(
                    member,
                    new Admitted(member.token, room.tick(), referee.check(), member.posts.used(), member.seats()));
        }
        referee.arrived(member);
    }

    private @Nullable Member namesakeOf(Join join) {
        return join.name().isEmpty()
                ? null
                : members.find(member -> member.join.name().equals(join.name()));
    }

    private @Nullable Declined objection(Join join, boolean isAwaited) {
        Room description = room.description;
        if (!join.game().equals(description.game())) {
            return new Declined(Reason.OTHER_GAME, "The room plays another game: " + description.game() + ".");
        }
        if (join.room() != 0 && join.room() != description.id()) {
            return new Declined(Reason.MATCH_OVER, "The match is gone, and another has its port.");
        }
        if (room.phase() == Phase.ENDED && join.token() == 0) {
            return new Declined(Reason.MATCH_OVER, "The match is over.");
        }
        if (members.remote() >= Members.MAX_MEMBERS && !isAwaited) {
            return new Declined(Reason.ROOM_FULL, "The room is full.");
        }
        if (namesakeOf(join) != null) {
            return new Declined(
                    Reason.NAME_TAKEN,
                    "Someone called " + join.name()
                            + " is in the room. Choose another --name, or try again in a few seconds.");
        }
        return referee.objection(join);
    }

    private void serve(Member member, Message message, long arrived) {
        if (message instanceof Leave) {
            member.hasLeft = true;
            room.send(member, new Bye());
            room.remove(member, " left", Timing.NEVER);
        } else if (message instanceof Hint) {
            throw new ProtocolException("it sent a peer's message to the room");
        } else if (message instanceof Ask
                || message instanceof Join
                || message instanceof OtherVersion
                || message instanceof Open) {
            throw new ProtocolException("it repeated its handshake");
        } else if (member.speaksVersion1() ? message instanceof Version2 : message instanceof Input) {
            throw new ProtocolException("it sent a message of another protocol version");
        } else if (!inputs.take(member, message, arrived)) {
            referee.serve(member, message, arrived);
        }
    }

    private void refuse(Link link, Message refusal) {
        visitors.remove(link);
        sender.send(link, Encoder.encode(refusal));
        sender.drop(link);
    }
}

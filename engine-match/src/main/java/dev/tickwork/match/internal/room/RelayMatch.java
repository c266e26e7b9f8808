package dev.tickwork.match.internal.room;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Desync;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.Refused;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Check;
import dev.tickwork.match.internal.wire.Version2.Declined;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.match.internal.wire.Version2.Opening;
import dev.tickwork.match.internal.wire.Version2.Piece;
import dev.tickwork.match.internal.wire.Version2.Strayed;
import dev.tickwork.match.internal.wire.Version2.WantState;
import dev.tickwork.match.spi.Sender;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The match in a relay, from when the opener has described it. It settles each tick at its deadline, and runs none. */
final class RelayMatch implements Referee, Tally.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(RelayMatch.class);

    /** How long two machines that disagree get to find the field. */
    private static final long VERDICT_LIMIT = 4 * Timing.SECONDS;

    /** How long a room whose match has ended waits for its members to go. */
    private static final long FAREWELL_LIMIT = 10 * Timing.SECONDS;

    /** The clock stops this far beyond the last tick that anyone has, so that whoever comes back can catch up. */
    private static final double UNHEARD_SECONDS = 2;

    final Sequencer room;
    final RequestHandler requests;
    private final RelayRoom relay;
    private final UpdateSender updates;
    private final Tally tally;
    private final StateExchange states;
    private long furthestHeld;
    private @Nullable Dispute dispute;
    private @Nullable End end;
    private long endedAt;
    private boolean lastHasLeft;

    private record Dispute(long tick, Member one, Member other, long since) {}

    RelayMatch(RelayRoom relay, Sender sender, Opening opening, RandomGenerator secrets) {
        this.relay = relay;
        Room description = opening.room();
        List<InputFrame> absent = Stream.generate(InputFrame::new)
                .limit(description.config().seats())
                .toList();
        TickLog log = new TickLog(0, absent, false, new Timing(description.ticksPerSecond()));
        room = new Sequencer(this, sender, description, opening.needed(), log, secrets);
        requests = new RequestHandler(room, this, sender);
        updates = new UpdateSender(room, this, sender);
        tally = new Tally(room, opening.check(), this);
        states = new StateExchange(room, this, tally);
    }

    /** Does what is due, and returns when the next tick is, or a far time if the clock stands. */
    long advance() {
        requests.dropSilent();
        room.gather();
        if (dispute == null) {
            tally.settle(awake());
        } else if (end == null && awake() - dispute.since() > VERDICT_LIMIT) {
            declare(dispute, "");
        }
        states.advance();
        boolean runs = room.phase() == Phase.PLAYING && settleDueTicks();
        updates.send(List.of());
        return runs ? room.origin() + room.timing.nanosOf(room.tick() + 1.0) + 1 : Long.MAX_VALUE;
    }

    /** Returns false if the clock stands, since nobody who has the state is keeping up. */
    private boolean settleDueTicks() {
        for (Member member : room.members.all()) {
            if (member.holdsGoodState()) {
                furthestHeld = Math.max(furthestHeld, member.delivery.acknowledged);
            }
        }
        long furthest = furthestHeld + Math.max(room.timing.maxLead(), room.timing.ticks(UNHEARD_SECONDS));
        if (room.tick() >= furthest || room.dueTick() - (double) room.tick() > room.timing.ticks(1) + 1) {
            room.slipTo(room.tick());
        }
        long due = Math.min(furthest, (long) room.dueTick());
        while (room.tick() < due) {
            room.log.add(room.takeInputs(), 0, 0);
        }
        return room.tick() < furthest;
    }

    /** Returns whether everyone has had time to hear that the match has ended. */
    boolean endedLongAgo() {
        return end != null && awake() - endedAt > FAREWELL_LIMIT;
    }

    /** Returns whether the match has ended, or the last member to go left on purpose and no seat is kept for anyone. */
    boolean expectsNobodyBack() {
        return end != null || (lastHasLeft && room.members.unavailableSeats(awake()) == 0);
    }

    @Override
    public void outvoted(Member member, long tick) {
        LOG.debug("{} differs from the others at tick {}", member.label(), tick);
        member.hasStrayed = true;
        room.send(member, new Strayed(tick, false));
    }

    @Override
    public void tied(Member one, Member other, long tick) {
        if (dispute == null) {
            dispute = new Dispute(tick, one, other, awake());
            other.hasStrayed = true;
            states.pair(other, one);
            room.send(other, new Strayed(tick, true));
        }
    }

    private void declare(Dispute over, String field) {
        if (end == null) {
            endedAt = awake();
            end = new End(
                    room.tick(),
                    over.tick(),
                    field,
                    over.one().label() + " and " + over.other().label());
        }
    }

    @Override
    public void serve(Member member, Message message, long arrived) {
        if (message instanceof Check check) {
            if (dispute == null) {
                tally.vote(member, check.tick(), check.check(), awake());
                hearComplaints(member, check);
            }
        } else if (message instanceof Piece piece) {
            if (states.pass(member, piece) && member.link != null) {
                relay.refund(member.link);
            }
        } else if (message instanceof Got got) {
            states.got(member, got);
        } else if (message instanceof Offer offer) {
            states.offered(member, offer);
        } else if (message instanceof WantState want) {
            states.want(member, want);
        } else if (message instanceof Desync report && dispute != null && member.equals(dispute.other())) {
            declare(dispute, report.field());
        } else {
            throw new ProtocolException("it reported a desync that cannot be");
        }
    }

    /** A relay cannot read messages, so it drops the sender of one that most other machines with a seat could not. */
    private void hearComplaints(Member accuser, Check check) {
        long since = check.tick() - room.timing.checkpointEvery();
        for (long left = check.unreadableSeats(); left != 0 && accuser.isSeated(); left &= left - 1) {
            int seat = Long.numberOfTrailingZeros(left);
            Place place = seat < room.description.config().seats() ? room.members.in(seat) : null;
            if (place == null
                    || place.member.equals(accuser)
                    || place.enteredAt > since
                    || place.lastPayloadAt <= since) {
                continue;
            }
            place.accusers.add(accuser);
            place.accusers.retainAll(room.members.all());
            long others = room.members.all().stream().filter(Member::isSeated).count() - 1;
            if (2L * place.accusers.size() > others) {
                room.expel(place.member, MatchException.Reason.DROPPED, "it sent a message that the game cannot read");
            }
        }
    }

    @Override
    public void departed(Member member, String news) {
        LOG.debug("{}", news);
        tally.forget(member);
        states.forget(member);
        lastHasLeft = member.hasLeft;
        if (dispute != null && (member.equals(dispute.one()) || member.equals(dispute.other()))) {
            declare(dispute, "");
        }
    }

    @Override
    public long now() {
        return relay.now();
    }

    @Override
    public long awake() {
        return relay.awake();
    }

    @Override
    public long check() {
        return Objects.requireNonNullElse(tally.truthAt(room.tick()), 0L);
    }

    @Override
    public @Nullable End end() {
        return end;
    }

    @Override
    public @Nullable Declined objection(Join join) {
        return join.version() == 1
                ? new Declined(
                        MatchException.Reason.OTHER_PROTOCOL,
                        Refused.otherVersion(1).reason())
                : null;
    }

    @Override
    public @Nullable String problemWith(Payload payload) {
        return null;
    }

    @Override
    public void arrived(Member member) {
        LOG.debug("{} joined", member.label());
    }

    @Override
    public void heard(Member member, int seat, List<InputFrame> frames) {}

    @Override
    public void pinged(int millis) {}
}

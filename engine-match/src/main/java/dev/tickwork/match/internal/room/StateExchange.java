package dev.tickwork.match.internal.room;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.transfer.IncomingState;
import dev.tickwork.match.internal.transfer.OutgoingState;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2;
import dev.tickwork.match.internal.wire.Version2.Give;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.match.internal.wire.Version2.Piece;
import dev.tickwork.match.internal.wire.Version2.WantState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Passes states through a relay, from a member who has one to a member who needs one. The relay keeps none of it, and
 * lets it start only once the other members' checks have vouched for it.
 */
final class StateExchange {
    private static final long BETWEEN_STATES = Timing.SECONDS;

    /** How long a member waits for anyone to come back with the state. */
    private static final long DONOR_PATIENCE = 20 * Timing.SECONDS;

    private static final long RECENTLY = Timing.SECONDS;

    /** How long a taker must have owed an acknowledgement before a stalled transfer is its fault. */
    private static final long TAKER_PATIENCE = 4 * Timing.SECONDS;

    private final Sequencer room;
    private final Referee referee;
    private final Tally tally;
    private final List<Transfer> transfers = new ArrayList<>();
    private final Map<Member, History> histories = new HashMap<>();
    private long lastId;

    /** Who has sent one member a state, and who has failed to. */
    private static final class History {
        final Set<Member> failed = new HashSet<>();

        @Nullable
        Member lastDonor;

        /** Whether anyone has been asked since it last got a state. */
        boolean hasTried;

        /** The only member whose state will do, unvouched, since it is wanted to name the field of a desync. */
        @Nullable
        Member rival;
    }

    private static final class Transfer {
        final long id;
        final Member donor;
        final Member taker;
        final long minTick;
        Headway headway;

        @Nullable
        Offer offer;

        boolean isFlowing;
        boolean sentLast;
        long sent;
        long got;

        /** The last time at which the taker acknowledged anything, or had nothing to acknowledge. */
        long takerClearAt;

        Transfer(long id, Member donor, Member taker, long minTick, long awake) {
            this.id = id;
            this.donor = donor;
            this.taker = taker;
            this.minTick = minTick;
            headway = new Headway(awake);
        }

        boolean takerOwesAcknowledgement() {
            return sentLast || sent - got > Version2.PIECE_BYTES;
        }
    }

    StateExchange(Sequencer room, Referee referee, Tally tally) {
        this.room = room;
        this.referee = referee;
        this.tally = tally;
    }

    /** Says that the next state for {@code taker} is to be its rival's. */
    void pair(Member taker, Member rival) {
        historyOf(taker).rival = rival;
    }

    void want(Member taker, WantState want) {
        if (want.minTick() > room.tick()) {
            throw new ProtocolException("it asked for a state of the future");
        }
        History history = historyOf(taker);
        if (want.rejectsLast()) {
            // Either of the two may be lying, so the donor is only passed over for this taker.
            if (history.lastDonor != null) {
                history.failed.add(history.lastDonor);
            }
            abandon(transfer -> transfer.taker.equals(taker));
        }
        taker.wantState(want.minTick(), referee.awake());
    }

    void offered(Member donor, Offer offer) {
        Transfer transfer = find(offer.id());
        if (transfer == null || !transfer.donor.equals(donor)) {
            return;
        }
        if (offer.size() == 0) {
            fail(transfer);
        } else if (transfer.offer != null || offer.tick() < transfer.minTick) {
            throw new ProtocolException("it offered a state that was not asked for");
        } else {
            tally.vote(donor, offer.tick(), offer.check(), referee.awake());
            transfer.offer = offer;
        }
    }

    /** Passes a piece on. Returns false if it is of a transfer that has been called off. */
    boolean pass(Member donor, Piece piece) {
        Transfer transfer = find(piece.id());
        if (transfer == null || !transfer.donor.equals(donor)) {
            return false;
        }
        if (!transfer.takerOwesAcknowledgement()) {
            transfer.takerClearAt = referee.awake();
        }
        transfer.sent += piece.bytes().length;
        if (transfer.offer == null
                || !transfer.isFlowing
                || transfer.sentLast
                || transfer.sent - transfer.got > OutgoingState.WINDOW
                || transfer.sent > IncomingState.mostPacked(transfer.offer)) {
            throw new ProtocolException("it sent more of a state than was asked for");
        }
        transfer.sentLast = piece.isLast();
        room.send(transfer.taker, piece);
        return true;
    }

    void got(Member taker, Got got) {
        Transfer transfer = find(got.id());
        if (transfer == null || !transfer.taker.equals(taker)) {
            return;
        }
        if (got.bytes() <= transfer.got || got.bytes() > transfer.sent) {
            throw new ProtocolException("it acknowledged a part of a state that it was not sent");
        }
        transfer.headway.moved(got.bytes() - transfer.got, referee.awake());
        transfer.got = got.bytes();
        transfer.takerClearAt = referee.awake();
        room.send(transfer.donor, got);
        if (transfer.sentLast && transfer.got == transfer.sent) {
            transfers.remove(transfer);
            taker.wantsStateFrom = -1;
            taker.hasStrayed = false;
            historyOf(taker).hasTried = false;
            taker.lastChecked = Math.max(
                    taker.lastChecked, Objects.requireNonNull(transfer.offer).tick());
        }
    }

    void forget(Member member) {
        abandon(transfer -> transfer.taker.equals(member) || transfer.donor.equals(member));
        histories.remove(member);
        for (History history : histories.values()) {
            history.failed.remove(member);
            history.lastDonor = member.equals(history.lastDonor) ? null : history.lastDonor;
        }
    }

    void advance() {
        if (!transfers.isEmpty()) {
            List.copyOf(transfers).forEach(this::watch);
        }
        if (room.members.find(member -> member.wantsStateFrom >= 0) != null) {
            room.members.all().stream()
                    .filter(member -> member.wantsStateFrom >= 0 && !isBusy(member))
                    .filter(member -> referee.awake() - member.stateSentAt >= BETWEEN_STATES)
                    .sorted(Comparator.comparingLong(member -> member.stateWantedAt))
                    .forEachOrdered(this::findDonor);
        }
    }

    private void watch(Transfer transfer) {
        if (!transfers.contains(transfer)) {
            return;
        }
        Offer offer = transfer.offer;
        if (offer != null && !transfer.isFlowing) {
            Long truth = tally.truthAt(offer.tick());
            if (historyOf(transfer.taker).rival != null || (truth != null && truth == offer.check())) {
                flow(transfer, offer);
            } else if (truth != null) {
                fail(transfer);
                return;
            }
        }
        if (!transfer.headway.hasStalled(referee.awake())) {
            return;
        }
        if (transfer.takerOwesAcknowledgement() && referee.awake() - transfer.takerClearAt > TAKER_PATIENCE) {
            room.dismiss(transfer.taker, "it stopped taking the state");
        } else {
            fail(transfer);
        }
    }

    private void flow(Transfer transfer, Offer offer) {
        transfer.isFlowing = true;
        transfer.headway = new Headway(referee.awake());
        historyOf(transfer.taker).lastDonor = transfer.donor;
        transfer.taker.delivery.resumeAfter(offer.tick());
        room.send(transfer.taker, offer);
        room.send(transfer.donor, new Got(transfer.id, 0));
    }

    private void findDonor(Member taker) {
        History history = historyOf(taker);
        long awake = referee.awake();
        List<Member> holders = room.members.all().stream()
                .filter(member -> history.rival == null ? member.holdsGoodState() : member.equals(history.rival))
                .filter(member -> !history.failed.contains(member))
                .toList();
        if (holders.isEmpty()) {
            if (history.rival == null && (!history.failed.isEmpty() || awake - taker.stateWantedAt > DONOR_PATIENCE)) {
                room.expel(
                        taker,
                        MatchException.Reason.STATE_UNAVAILABLE,
                        "it needs the state, and nobody in the room can send it");
            }
            return;
        }
        taker.stateWantedAt = Math.max(taker.stateWantedAt, awake - DONOR_PATIENCE / 2);
        // A second try goes to the longest there, since a donor that failed can join again under any description.
        Comparator<Member> preference = Comparator.comparingInt(member -> history.hasTried ? 0 : -fitness(member));
        holders.stream()
                .filter(member -> !isBusy(member) && awake - member.lastHeard < RECENTLY)
                .sorted(preference)
                .findFirst()
                .ifPresent(donor -> ask(donor, taker));
    }

    /** Prefers a donor whose own input does not share a stream with the state, and then one who plays. */
    private static int fitness(Member donor) {
        return (donor.link != null && donor.link.hasDatagrams() ? 2 : 0) + (donor.isSeated() ? 1 : 0);
    }

    private void ask(Member donor, Member taker) {
        // A tick that nobody has run yet, so that all the others will report their checks of it.
        long minTick = room.hasStarted() ? room.tick() + 1 : 0;
        taker.stateSentAt = referee.awake();
        historyOf(taker).hasTried = true;
        transfers.add(new Transfer(++lastId, donor, taker, minTick, referee.awake()));
        room.send(donor, new Give(lastId, minTick, taker.join.base()));
    }

    private void fail(Transfer failed) {
        historyOf(failed.taker).failed.add(failed.donor);
        abandon(failed::equals);
    }

    private void abandon(Predicate<Transfer> which) {
        transfers.stream().filter(which).forEach(transfer -> room.send(transfer.donor, new Give(0, 0, 0)));
        transfers.removeIf(which);
    }

    private boolean isBusy(Member member) {
        return transfers.stream().anyMatch(transfer -> transfer.donor.equals(member) || transfer.taker.equals(member));
    }

    private @Nullable Transfer find(long id) {
        return transfers.stream()
                .filter(transfer -> transfer.id == id)
                .findFirst()
                .orElse(null);
    }

    private History historyOf(Member taker) {
        return histories.computeIfAbsent(taker, member -> new History());
    }
}

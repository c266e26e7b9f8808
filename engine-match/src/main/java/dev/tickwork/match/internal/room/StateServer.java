package dev.tickwork.match.internal.room;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.transfer.BaseState;
import dev.tickwork.match.internal.transfer.OutgoingState;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Offer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Sends the state of a room that runs the game to the members of protocol 2 who need it, a few at a time. */
final class StateServer {
    private static final int MAX_TRANSFERS = 4;
    private static final long BETWEEN_STATES = Timing.SECONDS;

    private final Sequencer room;
    private final Referee referee;
    private final StateArchive archive;
    private final BaseState base;
    private final Map<Member, Transfer> transfers = new LinkedHashMap<>();

    /** The state that is on its way to someone, which does for the next too while it is fresh. */
    private BaseState.@Nullable Packed latest;

    private long lastId;

    private record Transfer(OutgoingState state, Headway headway) {}

    StateServer(Sequencer room, Referee referee, StateArchive archive, BaseState base) {
        this.room = room;
        this.referee = referee;
        this.archive = archive;
        this.base = base;
    }

    void frame() {
        Member next = transfers.size() < MAX_TRANSFERS ? longestWaiting() : null;
        if (next != null) {
            sendPresent(next);
        }
        if (transfers.isEmpty()) {
            latest = null;
            return;
        }
        for (Member member : room.members.all()) {
            Transfer transfer = transfers.get(member);
            if (transfer != null && transfer.headway().hasStalled(referee.awake())) {
                room.dismiss(member, "it stopped taking the state");
            } else if (transfer != null) {
                transfer.state().send(OutgoingState.WINDOW, piece -> room.send(member, piece));
            }
        }
    }

    private @Nullable Member longestWaiting() {
        Member first = null;
        for (Member member : room.members.all()) {
            if (member.wantsStateFrom >= 0
                    && !transfers.containsKey(member)
                    && referee.awake() - member.stateSentAt >= BETWEEN_STATES
                    && (first == null || member.stateWantedAt < first.stateWantedAt)) {
                first = member;
            }
        }
        return first;
    }

    private void sendPresent(Member member) {
        BaseState.Packed state = latest;
        long oldest = Math.max(
                Math.max(member.wantsStateFrom, member.delivery.acknowledged), room.tick() - room.timing.ticks(1));
        if (state == null || state.tick() < oldest || state.usesBase() != (member.join.base() == base.digest())) {
            state = archive.present(simulation -> base.pack(simulation, member.join.base()));
        }
        if (state == null) {
            room.expel(member, MatchException.Reason.STATE_UNAVAILABLE, archive.excuse());
            return;
        }
        latest = state;
        member.stateSentAt = referee.awake();
        member.delivery.resumeAfter(state.tick());
        begin(member, state);
    }

    /** Sends a peer the state after a recent tick to compare with its own, or word that there is none. */
    void sendPast(Member member, long tick) {
        BaseState.Packed state = archive.past(tick, simulation -> base.pack(simulation, member.join.base()));
        if (state == null) {
            room.send(member, new Offer(++lastId, tick, 0, false, 0));
        } else {
            begin(member, state);
        }
    }

    private void begin(Member member, BaseState.Packed state) {
        forget(member);
        room.send(member, state.offer(++lastId));
        transfers.put(member, new Transfer(new OutgoingState(lastId, state), new Headway(referee.awake())));
    }

    void got(Member member, Got got) {
        Transfer transfer = transfers.get(member);
        if (transfer != null && transfer.state().id() == got.id()) {
            transfer.headway().moved(transfer.state().got(got.bytes()), referee.awake());
            if (transfer.state().hasArrived()) {
                member.wantsStateFrom = -1;
                forget(member);
            }
        }
    }

    void forget(Member member) {
        Transfer transfer = transfers.remove(member);
        if (transfer != null) {
            transfer.state().close();
        }
    }
}

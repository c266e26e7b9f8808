package dev.tickwork.match.internal.room;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.input.PayloadBudget;
import dev.tickwork.match.internal.session.Timing;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A seat, and the player of a member's who has it. */
final class Place {
    final Member member;
    final int seat;
    final SeatQueue inputs;
    final PayloadBudget budget;
    String name;

    /** Whether the room has what goes on the seat's first present frame. Until then the seat stays absent. */
    boolean isIntroduced;

    @Nullable
    Payload arrival;

    /** The tick of its first present frame, and of its latest payload. */
    long enteredAt = Long.MAX_VALUE;

    long lastPayloadAt;

    /** The members of a relay who have found one of its payloads unreadable. */
    final Set<Member> accusers = new HashSet<>();

    Place(Member member, int seat, String name, Timing timing) {
        this.member = member;
        this.seat = seat;
        this.name = name;
        inputs = new SeatQueue(timing.ticksPerSecond());
        budget = PayloadBudget.forReceiver(timing.ticksPerSecond());
        isIntroduced = member.speaksVersion1();
    }

    boolean isReady() {
        return member.ready && isIntroduced;
    }

    /** Fills {@code out} for a tick. */
    void take(long tick, InputFrame out) {
        inputs.take(tick, out);
        if (out.isPresent()) {
            out.setPayload(arrival);
            arrival = null;
            enteredAt = Math.min(enteredAt, tick);
        }
    }
}

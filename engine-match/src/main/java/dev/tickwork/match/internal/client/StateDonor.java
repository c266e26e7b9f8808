package dev.tickwork.match.internal.client;

import dev.tickwork.input.Payload;
import dev.tickwork.match.internal.transfer.BaseState;
import dev.tickwork.match.internal.transfer.OutgoingState;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Version2.Check;
import dev.tickwork.match.internal.wire.Version2.Give;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.memory.StateException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A member's duties to a relay, which has no state of its own: it reports its checks, and sends its state when asked. */
final class StateDonor {
    private final Client client;
    private final BaseState base;
    private @Nullable Give request;
    private @Nullable OutgoingState outgoing;

    /** Whether the other members' checks have vouched for the offer. */
    private boolean maySend;

    private long unreadableSeats;

    StateDonor(Client client, BaseState base) {
        this.client = client;
        this.base = base;
    }

    void asked(Give give) {
        stop();
        request = give.id() == 0 ? null : give;
        if (client.confirmed.tick() % client.timing.checkpointEvery() == 0) {
            offerIfAsked();
        }
    }

    /** Hears of a final tick that the confirmed simulation has just run. */
    void confirmed(Settled tick) {
        for (int seat = 0; seat < tick.inputs().size(); seat++) {
            Payload payload = tick.inputs().get(seat).payload();
            unreadableSeats |= payload != null && client.confirmed.problemWith(payload) != null ? 1L << seat : 0;
        }
        if (tick.tick() % client.timing.checkpointEvery() != 0) {
            return;
        }
        if (client.confirmer.strayedAt() == 0 && client.connection.isJoined()) {
            client.connection.send(new Check(tick.tick(), client.confirmed.check(), unreadableSeats));
            offerIfAsked();
        }
        unreadableSeats = 0;
    }

    private void offerIfAsked() {
        Give give = request;
        if (give == null || client.confirmed.tick() < give.minTick()) {
            return;
        }
        request = null;
        try {
            BaseState.Packed state = base.pack(client.confirmed, give.base());
            outgoing = new OutgoingState(give.id(), state);
            client.connection.send(state.offer(give.id()));
        } catch (StateException e) {
            LoggerFactory.getLogger(StateDonor.class)
                    .warn("The state cannot be sent to another machine: {}", e.getMessage());
            client.connection.send(new Offer(give.id(), 0, 0, false, 0));
        }
    }

    void got(Got got) {
        if (outgoing != null && outgoing.id() == got.id()) {
            maySend = true;
            outgoing.got(got.bytes());
            if (outgoing.hasArrived()) {
                stop();
            }
        }
    }

    void frame() {
        if (outgoing != null && maySend) {
            int window = client.connection.hasDatagrams() ? OutgoingState.WINDOW : OutgoingState.SHARED_WINDOW;
            outgoing.send(window, client.connection::send);
        }
    }

    void stop() {
        if (outgoing != null) {
            outgoing.close();
        }
        outgoing = null;
        request = null;
        maySend = false;
    }
}

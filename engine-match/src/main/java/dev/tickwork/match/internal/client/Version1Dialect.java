package dev.tickwork.match.internal.client;

import dev.tickwork.input.InputFrame;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Ack;
import dev.tickwork.match.internal.wire.Message.Input;
import dev.tickwork.match.internal.wire.Message.Phase;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Message.State;
import dev.tickwork.match.internal.wire.Message.Ticks;
import dev.tickwork.match.internal.wire.Message.Welcome;
import dev.tickwork.match.internal.wire.Snapshots;
import dev.tickwork.match.internal.wire.Version2.Reading;
import dev.tickwork.match.internal.wire.Version2.Track;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Speaks to a room of the first release: requests with replies, and final ticks on a feed. */
final class Version1Dialect implements Dialect {
    private static final long FEED_LATE = 200 * Timing.MILLIS;
    private static final long SNAPSHOT_LATE = 700 * Timing.MILLIS;

    private final Client client;
    private final Confirmer confirmer;
    private final RoomConnection connection;

    /** The feed's last keyframe, which stays packed until a delta against it is needed. */
    private @Nullable State base;

    Version1Dialect(Client client) {
        this.client = client;
        confirmer = client.confirmer;
        connection = client.connection;
    }

    @Override
    public void received(Message message, long arrived) {
        if (message instanceof Ticks ticks) {
            connection.fed();
            take(ticks);
        } else if (message instanceof State snapshot && !client.isPeer) {
            published(snapshot);
        } else if (message instanceof Ack ack) {
            acknowledged(ack, arrived);
        } else if (message instanceof Welcome welcome) {
            connection.welcomed(welcome.token(), welcome.feedPort());
            if (welcome.tick() == client.confirmed.tick() && welcome.hash() == client.confirmed.hash()) {
                confirmer.standsWithRoom();
            }
            client.welcomed(welcome.seat() == Message.NO_SEAT ? List.of() : List.of(welcome.seat()), welcome.tick());
        }
    }

    private void acknowledged(Ack ack, long arrived) {
        client.enter(ack.phase());
        if (ack.stamp() != 0) {
            client.read(
                    new Reading(ack.stamp(), ack.heldMicros(), ack.arrivedMicros(), ack.originMicros(), ack.tick(), 0),
                    arrived);
        } else if (client.desyncReporter.awaitsState()) {
            boolean hasState = !ack.parts().isEmpty() && ack.parts().get(0) instanceof State;
            client.desyncReporter.compare(
                    hasState ? Snapshots.unpack((State) ack.parts().get(0)) : null);
            return;
        }
        for (Message part : ack.parts()) {
            if (part instanceof Ticks ticks) {
                take(ticks);
            } else if (part instanceof State keyframe) {
                if (confirmer.needs(keyframe.tick()) && (!client.isPeer || confirmer.strayedAt() == 0)) {
                    confirmer.adopt(keyframe.tick(), Snapshots.unpack(keyframe));
                }
            } else {
                client.takeNews(part);
            }
        }
    }

    private void take(Ticks ticks) {
        confirmer.add(ticks.ticks());
        client.predictor.hear(ticks.hostSeat(), ticks.hostFrames());
    }

    /** Takes a snapshot from the feed, which matters only to a machine that has strayed. */
    private void published(State snapshot) {
        if (snapshot.isKeyframe()) {
            base = snapshot;
        }
        confirmer.confirm();
        if (confirmer.strayedAt() == 0 || snapshot.tick() < client.confirmed.tick()) {
            return;
        }
        if (snapshot.isKeyframe()) {
            confirmer.adopt(snapshot.tick(), Snapshots.unpack(snapshot));
        } else if (base != null && base.tick() == snapshot.baseTick()) {
            confirmer.adopt(snapshot.tick(), Snapshots.unpack(snapshot, Snapshots.unpack(base)));
        }
    }

    @Override
    public boolean send(List<Track> tracks) {
        boolean strayed = !client.isPeer && confirmer.strayedAt() != 0;
        boolean unfed = client.phase() != Phase.LOBBY && (connection.feedSilence() > FEED_LATE || client.hasEnded());
        int wants = 0;
        if (!confirmer.hasState() || (strayed && (unfed || client.sinceAgreed() > SNAPSHOT_LATE))) {
            wants = Input.WANTS_STATE;
        } else if (unfed || confirmer.hasGap()) {
            wants = Input.WANTS_TICKS;
        }
        boolean asks = client.asksForReading(wants != 0);
        List<List<InputFrame>> runs = Message.runsOf(client.predictor.own().firstSeat(), tracks);
        if (asks && runs.isEmpty()) {
            runs = List.of(List.of());
        }
        int flags = wants | (client.saysReady() ? 0 : Input.NOT_READY) | (asks ? 0 : Input.QUIET);
        long has = confirmer.hasState() ? client.confirmed.tick() : 0;
        for (List<InputFrame> frames : runs) {
            connection.send(new Input(flags, RoomClock.stamp(client.now()), client.clock.pingMillis(), has, frames));
            flags |= Input.QUIET;
        }
        return !runs.isEmpty();
    }

    @Override
    public boolean confirmed(Settled tick) {
        return client.confirmed.hash() == tick.hash();
    }

    @Override
    public float progress() {
        return client.phase() != Phase.LOBBY && !confirmer.hasState() ? 0 : -1;
    }
}

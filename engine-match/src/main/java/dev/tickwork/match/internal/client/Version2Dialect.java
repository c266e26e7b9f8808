package dev.tickwork.match.internal.client;

import dev.tickwork.match.internal.prediction.OwnInput;
import dev.tickwork.match.internal.transfer.BaseState;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2;
import dev.tickwork.match.internal.wire.Version2.Admitted;
import dev.tickwork.match.internal.wire.Version2.Give;
import dev.tickwork.match.internal.wire.Version2.Got;
import dev.tickwork.match.internal.wire.Version2.Inputs;
import dev.tickwork.match.internal.wire.Version2.Offer;
import dev.tickwork.match.internal.wire.Version2.Piece;
import dev.tickwork.match.internal.wire.Version2.Reading;
import dev.tickwork.match.internal.wire.Version2.Seats;
import dev.tickwork.match.internal.wire.Version2.Strayed;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.internal.wire.Version2.Update;
import dev.tickwork.match.internal.wire.Version2.WantSeats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Speaks protocol 2, to a server, a host or a relay. */
final class Version2Dialect implements Dialect {
    private final Client client;
    private final Confirmer confirmer;
    private final RoomConnection connection;
    private final OwnInput own;
    private final InputOutbox inputs = new InputOutbox();
    private final PostOutbox posts = new PostOutbox();
    private final StateTaker taker;

    /** Only at a relay. */
    private final @Nullable StateDonor donor;

    private int playersAskedFor;
    private long lastStamp;

    Version2Dialect(Client client, BaseState base, boolean isAtRelay) {
        this.client = client;
        confirmer = client.confirmer;
        connection = client.connection;
        own = client.predictor.own();
        taker = new StateTaker(client, base, isAtRelay);
        donor = isAtRelay ? new StateDonor(client, base) : null;
    }

    @Override
    public void received(Message message, long arrived) {
        if (message instanceof Admitted admitted) {
            admitted(admitted);
        } else if (!connection.isJoined()) {
            return; // A datagram has overtaken the welcome.
        } else if (message instanceof Update update) {
            update(update, arrived);
        } else if (message instanceof Seats seats) {
            client.predictor.addSeats(seats.seats(), client.confirmed.tick());
        } else if (message instanceof Offer offer) {
            taker.offered(offer);
        } else if (message instanceof Piece piece) {
            taker.take(piece);
        } else if (message instanceof Strayed strayed) {
            taker.strayed(strayed);
        } else if (message instanceof Give give && donor != null) {
            donor.asked(give);
        } else if (message instanceof Got got && donor != null) {
            donor.got(got);
        } else {
            client.takeNews(message);
        }
    }

    private void admitted(Admitted admitted) {
        posts.reconnected(
                connection.hasToken(admitted.token()),
                admitted.postsUsed(),
                admitted.seats().size());
        connection.welcomed(admitted.token(), 0);
        if (admitted.tick() == client.confirmed.tick() && admitted.check() == client.confirmed.check()) {
            confirmer.standsWithRoom();
        }
        confirmer.expectAfter(0);
        inputs.clear();
        taker.reset();
        if (donor != null) {
            donor.stop();
        }
        playersAskedFor = 0;
        lastStamp = 0;
        client.welcomed(admitted.seats(), admitted.tick());
    }

    private void update(Update update, long arrived) {
        if (update.hasChecks() == (donor != null)) {
            throw new ProtocolException("it sent ticks for another kind of room");
        }
        client.enter(update.phase());
        inputs.acknowledged(update.inputThrough());
        Reading reading = update.reading();
        if (reading != null && (lastStamp == 0 || (int) (reading.stamp() - lastStamp) > 0)) {
            lastStamp = reading.stamp();
            client.read(reading, arrived);
            posts.used(reading.postsUsed());
        }
        if (!confirmer.add(update.ticks())) {
            throw new ProtocolException("it sent more ticks than this machine can hold");
        }
        update.hostTracks().forEach(track -> client.predictor.hear(track.seat(), track.frames()));
    }

    @Override
    public boolean send(List<Track> tracks) {
        int wanted = own.playersWanted();
        if (wanted > Math.max(playersAskedFor, own.seatCount()) && !client.preferences.spectates()) {
            playersAskedFor = wanted;
            connection.send(new WantSeats(wanted));
        }
        own.takeArrivals().forEach(connection::send);
        posts.send(own.takePosts(), connection::send);
        taker.frame();
        if (donor != null) {
            donor.frame();
        }
        inputs.add(tracks);
        boolean hasGap = confirmer.hasGap();
        boolean asks = client.asksForReading(hasGap);
        if (!asks && tracks.isEmpty()) {
            return false;
        }
        int flags = (hasGap ? Inputs.HAS_GAP : 0)
                | (client.saysReady() ? 0 : Inputs.NOT_READY)
                | (client.wantsToStart() ? Inputs.START : 0)
                | (confirmer.hasState() ? 0 : Inputs.NO_STATE);
        long stamp = asks ? RoomClock.stamp(client.now()) : 0;
        Inputs head = new Inputs(flags, confirmer.received(), stamp, client.clock.pingMillis(), List.of());
        inputs.send(head, connection.hasDatagrams(), connection::sendLossy);
        return true;
    }

    @Override
    public boolean confirmed(Settled tick) {
        if (donor == null) {
            return Version2.shortCheck(client.confirmed.check()) == tick.hash();
        }
        donor.confirmed(tick);
        return true;
    }

    @Override
    public float progress() {
        return taker.progress();
    }
}

package dev.tickwork.match.internal.client;

import dev.tickwork.core.Ending;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Version2.Opening;
import dev.tickwork.match.internal.wire.Version2Encoder;
import dev.tickwork.match.spi.Feed;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A client's link to its room, and to the room's feed if it has one. It joins, and joins again when the connection is lost, until it gives up. */
final class RoomConnection {
    private static final long REDIAL = 200 * Timing.MILLIS;
    private static final long RESUBSCRIBE = Timing.SECONDS;
    private static final long SILENCE_LIMIT = 4 * Timing.SECONDS;
    private static final long RECONNECT_LIMIT = 4 * Timing.SECONDS;

    /** A hub is far less likely to be gone than the way to it is to be down for a while. */
    private static final long HUB_RECONNECT_LIMIT = 15 * Timing.SECONDS;

    /** The round trips from dialling to being welcomed, with a password. */
    private static final int HANDSHAKE_TRIPS = 6;

    /** A room that is still loading answers late. */
    private static final long FIRST_JOIN_LIMIT = 15 * Timing.SECONDS;

    private final Client session;
    private final Transport transport;
    private final Invitation invitation;
    private final Lag lag;
    private final long base;
    private @Nullable Link requests;
    private @Nullable Link feed;
    private boolean asked;
    private boolean joined;
    private long token;
    private int feedPort;

    // On the session's awake time.
    private long dialledAt = Timing.NEVER;
    private long subscribedAt = Timing.NEVER;
    private long lostAt;
    private long lastReply;
    private long lastFed = Timing.NEVER;

    /** {@code base} is the digest of this machine's state at tick 0. */
    RoomConnection(Client session, Invitation invitation, long base) {
        this.base = base;
        this.session = session;
        this.invitation = invitation;
        transport = session.transport;
        lag = session.preferences.lag().beyond(invitation.room().lag());
    }

    /** Does whatever is due to get in or stay in, or throws once that is hopeless. */
    void maintain() {
        long now = session.awake();
        if (joined && silence() > SILENCE_LIMIT + 2L * session.preferences.lag().millis() * Timing.MILLIS) {
            lose();
        }
        if (joined) {
            if (invitation.version() == 1
                    && feed == null
                    && now - subscribedAt > RESUBSCRIBE
                    && transport instanceof Feed source) {
                subscribedAt = now;
                feed = source.subscribe(feedPort, lag);
            }
            return;
        }
        boolean loading = token == 0 && requests != null && requests.isGreeted();
        long handshake = HANDSHAKE_TRIPS * Timing.MILLIS * session.pingMillis();
        long limit = loading ? FIRST_JOIN_LIMIT : session.isAtRelay ? HUB_RECONNECT_LIMIT : RECONNECT_LIMIT;
        if (now - lostAt > limit + handshake) {
            throw fail(new MatchException(
                    MatchException.Reason.CONNECTION_LOST,
                    "The " + invitation.role() + " at " + transport.address() + " is gone. The match ended at tick "
                            + session.confirmed.tick() + "."));
        }
        if (requests == null && now - dialledAt > REDIAL) {
            dialledAt = now;
            requests = transport.dial(lag);
        }
        if (requests != null && !asked) {
            asked = true;
            Opening opening = invitation.opening();
            if (opening != null && !wasEverJoined()) {
                Version2Encoder.pieces(opening).forEach(this::send);
            }
            int players = session.predictor.own().playersWanted();
            send(session.preferences.join(
                    invitation.room(), invitation.version(), token, invitation.peerPort(), players, base));
        }
    }

    /** Returns the exception that ends the run. One that was never let in has not started. */
    MatchException fail(MatchException failure) {
        Ending.Reason reason = wasEverJoined() ? Ending.Reason.DISCONNECTED : Ending.Reason.NOT_STARTED;
        return Session.fail(session.run, reason, failure);
    }

    /** Notes that published ticks came, which without a feed they do on the room's own link. */
    void fed() {
        lastFed = session.awake();
    }

    boolean hasToken(long given) {
        return token == given;
    }

    void welcomed(long givenToken, int givenFeedPort) {
        joined = true;
        token = givenToken;
        feedPort = givenFeedPort;
    }

    /** Notes that a message came, and returns whether it was from the room. */
    boolean heard(Link link) {
        if (link.equals(requests)) {
            lastReply = session.awake();
        } else if (isFeed(link)) {
            lastFed = session.awake();
        } else {
            return false;
        }
        return true;
    }

    void closed(Link link) {
        if (link.equals(requests)) {
            lose();
        } else if (isFeed(link)) {
            feed = null;
        }
    }

    private void lose() {
        lostAt = joined ? session.awake() : lostAt;
        Stream.of(requests, feed).filter(Objects::nonNull).forEach(transport::drop);
        requests = null;
        feed = null;
        asked = false;
        joined = false;
    }

    void send(Message message) {
        if (requests != null) {
            transport.send(requests, Encoder.encode(message));
        }
    }

    boolean hasDatagrams() {
        return requests != null && requests.hasDatagrams();
    }

    /** Sends a message as a datagram, if the link has them. */
    void sendLossy(byte[] message) {
        if (requests != null && requests.hasDatagrams()) {
            transport.sendDatagram(requests, message);
        } else if (requests != null) {
            transport.send(requests, message);
        }
    }

    boolean isFeed(Link link) {
        return link.equals(feed);
    }

    boolean isJoined() {
        return joined;
    }

    boolean wasEverJoined() {
        return token != 0;
    }

    /** Returns the nanoseconds since the room last replied. */
    long silence() {
        return session.awake() - lastReply;
    }

    /** Returns the nanoseconds since the feed last brought anything. */
    long feedSilence() {
        return session.awake() - lastFed;
    }
}

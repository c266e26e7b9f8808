package dev.tickwork.zmq.internal.socket;

import dev.tickwork.match.spi.Transport;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import zmq.Msg;

/**
 * The checks on one connection's frames that JeroMQ 0.6.0 does not make. Each throws {@link BadFrameException}. All but {@link
 * #read} run on JeroMQ's I/O thread.
 */
final class FrameGuard {
    /** What CURVE adds to a frame. */
    private static final int SEAL_BYTES = 33;

    private static final int MAX_HANDSHAKE_BYTES = Transport.MAX_REQUEST_BYTES;
    private static final long MAX_UNREAD_BYTES = 2L * Transport.MAX_REPLY_BYTES;
    private static final int MAX_TOPICS = 32;
    private static final int CONTROL_FRAMES_PER_SECOND = 200;
    private static final ByteBuffer WELCOME = ByteBuffer.wrap("\7WELCOME".getBytes(StandardCharsets.US_ASCII));

    private final Role role;
    private final boolean isSealed;
    private final RateLimit controlFrames = new RateLimit(CONTROL_FRAMES_PER_SECOND);
    private final Set<ByteBuffer> topics = new HashSet<>();
    private final AtomicLong unreadBytes = new AtomicLong();
    private @Nullable Msg first;
    private volatile boolean shookHands;
    private int frames;

    FrameGuard(Role role, boolean isSealed) {
        this.role = role;
        this.isSealed = isSealed;
    }

    int maxFrameBytes() {
        return role.maxFrameBytes + (isSealed ? SEAL_BYTES : 0);
    }

    /** Makes room for a frame. JeroMQ takes a negative 64-bit length for a small one, and cuts it to any int at all. */
    Msg allocate(int size) {
        if (size < 0 || size > maxFrameBytes() || (!shookHands && size > MAX_HANDSHAKE_BYTES)) {
            throw new BadFrameException("it sent a frame of an impossible length");
        }
        Msg frame = new Msg(size);
        first = first == null ? frame : first;
        return frame;
    }

    /** Notes that JeroMQ takes the handshake to be over. */
    void handshakeEnded() {
        if (shookHands) {
            return;
        }
        // A CURVE client accepts READY without WELCOME, sealed with a key of zeros, from one who has no password.
        if (isSealed && !role.listens() && (first == null || !startsWith(first, WELCOME))) {
            throw new BadFrameException("it skipped the proof that it knows the password");
        }
        shookHands = true;
    }

    private static boolean startsWith(Msg frame, ByteBuffer prefix) {
        return frame.size() >= prefix.remaining()
                && ByteBuffer.wrap(frame.data(), 0, prefix.remaining()).equals(prefix);
    }

    boolean shookHands() {
        return shookHands;
    }

    /** Returns whether a decrypted frame should reach the socket. While the queue is full, a frame is shown again. */
    boolean admits(Msg frame) {
        if ((frame.isCommand() || role == Role.PUBLISHER) && !controlFrames.take()) {
            throw new BadFrameException(controlFrames.excess());
        }
        if (frame.isCommand()) {
            return false;
        }
        if (frame.hasMore() && frames + 1 >= role.maxFrames) {
            throw new BadFrameException("it sent a message of too many frames");
        }
        if (!role.listens() && unreadBytes.get() + frame.size() > MAX_UNREAD_BYTES) {
            throw new BadFrameException("it sent more than this machine can take in");
        }
        return role != Role.PUBLISHER || admitsSubscription(frame);
    }

    private boolean admitsSubscription(Msg frame) {
        if (frame.size() == 0 || (frame.get(0) & ~1) != 0) {
            throw new BadFrameException("it sent the feed something other than a subscription");
        }
        if (cancels(frame)) {
            // JeroMQ asserts that whoever cancels a topic holds it.
            return topics.contains(topic(frame));
        }
        if (topics.size() >= MAX_TOPICS) {
            throw new BadFrameException("it subscribed to too many topics");
        }
        return true;
    }

    /** Notes that an admitted frame is in the socket's queue. */
    void queued(Msg frame) {
        frames = frame.hasMore() ? frames + 1 : 0;
        if (!role.listens()) {
            unreadBytes.addAndGet(frame.size());
        } else if (role == Role.PUBLISHER && cancels(frame)) {
            topics.remove(topic(frame));
        } else if (role == Role.PUBLISHER) {
            topics.add(topic(frame));
        }
    }

    /** Notes that a frame has left a dialling socket's queue. */
    void read(Msg frame) {
        unreadBytes.addAndGet(-frame.size());
    }

    private static boolean cancels(Msg subscription) {
        return subscription.get(0) == 0;
    }

    private static ByteBuffer topic(Msg subscription) {
        return ByteBuffer.wrap(subscription.data(), 1, subscription.size() - 1);
    }
}

package dev.tickwork.online.internal.wire;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets QUIC's acknowledgements ride on the next tick's datagram. The codec behind it answers each packet as soon as it
 * hears that reading is complete, which would double the packets of a match. So while only small packets come, and
 * nothing waits to go out on a stream, that news is held back for a moment. What the packets carry is not delayed.
 *
 * <p>The news reaches all of a socket's connections at once, and costs about half of them a packet. A crowded socket
 * therefore gives it more rarely, even while one of its connections has a stream to serve.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
final class AckSaver extends ChannelInboundHandlerAdapter {
    static final int HOLD_MILLIS = 40;

    private static final int SMALL_BYTES = 600;
    private static final int LONG_HEADER = 0x80;
    private static final long BUSY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long HOLD_NANOS = TimeUnit.MILLISECONDS.toNanos(HOLD_MILLIS);
    private static final long CROWDED_HOLD_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final long CROWDED_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** About a hundred players. */
    private static final int CROWDED_PACKETS_PER_SECOND = 6000;

    private static final long COUNT_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Runnable releaseIfDue = this::releaseIfDue;
    private final boolean isShared;
    private final LongSupplier clock;
    private @Nullable ChannelHandlerContext context;
    private boolean hasHeard;
    private boolean isUrgent;
    private boolean isHolding;
    private boolean isTimerSet;
    private boolean isCrowded;
    private int smallPackets;
    private long countingSince;
    private long heldSince;
    private long busyUntil;

    /** A listener's socket is shared by many connections, and a player's has one. */
    AckSaver(boolean isShared, LongSupplier clock) {
        this.isShared = isShared;
        this.clock = clock;
        countingSince = clock.getAsLong();
        busyUntil = countingSince;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext added) {
        context = added;
    }

    @Override
    public void channelRead(ChannelHandlerContext ctx, Object message) {
        ByteBuf packet = ((DatagramPacket) message).content();
        hasHeard = true;
        if (packet.readableBytes() > SMALL_BYTES
                || (packet.isReadable() && (packet.getByte(packet.readerIndex()) & LONG_HEADER) != 0)) {
            isUrgent = true;
        } else {
            smallPackets++;
        }
        ctx.fireChannelRead(message);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext ctx) {
        if (!isHolding) {
            isHolding = true;
            heldSince = clock.getAsLong();
        }
        releaseIfDue();
    }

    private void releaseIfDue() {
        if (!isHolding || context == null) {
            return;
        }
        long now = clock.getAsLong();
        if (now - countingSince >= COUNT_NANOS) {
            isCrowded = isShared && smallPackets * 1e9 > (double) CROWDED_PACKETS_PER_SECOND * (now - countingSince);
            smallPackets = 0;
            countingSince = now;
        }
        long left = heldSince + longestHold(now) - now;
        if (left <= 0) {
            release();
        } else if (!isTimerSet) {
            isTimerSet = true;
            context.executor().schedule(this::timeIsUp, Math.min(left, HOLD_NANOS), TimeUnit.NANOSECONDS);
        }
    }

    private long longestHold(long now) {
        if (isUrgent || now - busyUntil < 0) {
            return isCrowded ? CROWDED_GAP_NANOS : 0;
        }
        return isCrowded ? CROWDED_HOLD_NANOS : HOLD_NANOS;
    }

    private void timeIsUp() {
        isTimerSet = false;
        releaseIfDue();
    }

    private void release() {
        if (isHolding && context != null) {
            isHolding = false;
            isUrgent = false;
            context.fireChannelReadComplete();
        }
    }

    /** Says that a stream has something to send, which the codec keeps back for as long as this holds. */
    void wrote(int bytes) {
        if (bytes > SMALL_BYTES) {
            busyUntil = clock.getAsLong() + BUSY_NANOS;
        }
        isUrgent = true;
        if (isHolding && context != null) {
            context.executor().execute(releaseIfDue);
        }
    }

    /** Says that a datagram has left. A lone connection then owes no acknowledgement, so the news costs no packet. */
    void sentDatagram() {
        if (!isShared) {
            release();
        }
    }

    boolean isCrowded() {
        return isCrowded;
    }

    /** Returns whether any packet has come. */
    boolean hasHeard() {
        return hasHeard;
    }
}

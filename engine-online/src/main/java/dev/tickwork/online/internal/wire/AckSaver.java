package dev.tickwork.online.internal.wire;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Lets QUIC's acknowledgements ride on the next tick's datagram. The codec behind it answers each packet as soon as it
 * hears that reading is complete, which would double the packets of a match. So while only small packets come, and
 * nothing waits to go out on a stream, that news is held back for a moment. What the packets carry is not delayed.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
final class AckSaver extends ChannelInboundHandlerAdapter {
    static final int HOLD_MILLIS = 40;

    private static final int SMALL_BYTES = 600;
    private static final int LONG_HEADER = 0x80;
    private static final long BUSY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final Runnable release = this::release;
    private @Nullable ChannelHandlerContext context;
    private boolean hasHeard;
    private boolean isUrgent;
    private boolean isHolding;
    private boolean isTimerSet;
    private long busyUntil = System.nanoTime();

    @Override
    public void handlerAdded(ChannelHandlerContext added) {
        context = added;
    }

    @Override
    public void channelRead(ChannelHandlerContext ctx, Object message) {
        ByteBuf packet = ((DatagramPacket) message).content();
        hasHeard = true;
        isUrgent |= packet.readableBytes() > SMALL_BYTES
                || (packet.isReadable() && (packet.getByte(packet.readerIndex()) & LONG_HEADER) != 0);
        ctx.fireChannelRead(message);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext ctx) {
        isHolding = true;
        if (isUrgent || System.nanoTime() - busyUntil < 0) {
            release();
        } else if (!isTimerSet) {
            isTimerSet = true;
            ctx.executor().schedule(this::timeIsUp, HOLD_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    private void timeIsUp() {
        isTimerSet = false;
        release();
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
            busyUntil = System.nanoTime() + BUSY_NANOS;
        }
        isUrgent = true;
        if (isHolding && context != null) {
            context.executor().execute(release);
        }
    }

    /** Returns whether any packet has come. */
    boolean hasHeard() {
        return hasHeard;
    }
}

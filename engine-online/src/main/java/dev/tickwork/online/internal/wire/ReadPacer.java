package dev.tickwork.online.internal.wire;

import io.netty.channel.ChannelConfig;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Reads a crowded socket about once a millisecond, since waking up for each packet costs a good part of handling it. */
@SuppressWarnings("FutureReturnValueIgnored") // The timer's task cannot fail.
final class ReadPacer extends ChannelInboundHandlerAdapter {
    /** A read that takes this many has left others waiting. */
    static final int PACKETS_PER_READ = 256;

    private static final long PAUSE_MICROS = 700;

    private final BooleanSupplier isCrowded;
    private int packets;

    ReadPacer(BooleanSupplier isCrowded) {
        this.isCrowded = isCrowded;
    }

    @Override
    public void channelRead(ChannelHandlerContext ctx, Object packet) {
        packets++;
        ctx.fireChannelRead(packet);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext ctx) {
        ChannelConfig socket = ctx.channel().config();
        if (packets < PACKETS_PER_READ && isCrowded.getAsBoolean() && socket.isAutoRead()) {
            socket.setAutoRead(false);
            ctx.executor().schedule(() -> socket.setAutoRead(true), PAUSE_MICROS, TimeUnit.MICROSECONDS);
        }
        packets = 0;
        ctx.fireChannelReadComplete();
    }
}

package dev.tickwork.online.internal.wire;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.codec.MessageToMessageCodec;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What both ends set up alike, so that a {@link Wire} sees whole messages. */
final class Pipelines {
    private static final int LENGTH_BYTES = 4;
    private static final int CONNECTION_ID_BYTES = 8;

    /** A datagram that has waited behind this many is stale. */
    private static final int DATAGRAMS_QUEUED = 32;

    private Pipelines() {}

    static <B extends QuicCodecBuilder<B>> B quic(B codec, int windowBytes) {
        return codec.maxIdleTimeout(Wire.IDLE_SECONDS, TimeUnit.SECONDS)
                .maxAckDelay(AckSaver.HOLD_MILLIS + 10, TimeUnit.MILLISECONDS)
                .localConnectionIdLength(CONNECTION_ID_BYTES)
                .initialMaxData(windowBytes)
                .initialMaxStreamDataBidirectionalLocal(windowBytes)
                .initialMaxStreamDataBidirectionalRemote(windowBytes)
                .datagram(DATAGRAMS_QUEUED, DATAGRAMS_QUEUED);
    }

    static void frameStream(Channel stream, int maxBytes) {
        stream.pipeline()
                .addLast(new LengthFieldBasedFrameDecoder(maxBytes + LENGTH_BYTES, 0, LENGTH_BYTES, 0, LENGTH_BYTES))
                .addLast(new LengthFieldPrepender(LENGTH_BYTES));
    }

    static void frameWebSocket(Channel socket, int maxBytes) {
        socket.pipeline().addLast(new WebSocketFrameAggregator(maxBytes), new BinaryFrames());
    }

    private static final class BinaryFrames extends MessageToMessageCodec<WebSocketFrame, ByteBuf> {
        BinaryFrames() {
            super(WebSocketFrame.class, ByteBuf.class);
        }

        @Override
        protected void encode(ChannelHandlerContext ctx, ByteBuf message, List<Object> out) {
            out.add(new BinaryWebSocketFrame(message.retain()));
        }

        @Override
        protected void decode(ChannelHandlerContext ctx, WebSocketFrame frame, List<Object> out) {
            if (!(frame instanceof BinaryWebSocketFrame)) {
                throw new DecoderException("Not a binary message");
            }
            out.add(frame.content().retain());
        }
    }

    /** Asks a QUIC connection for more at once, since it would otherwise wait for the {@link AckSaver}. */
    static final class KeepReading extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext ctx, Object message) {
            ctx.fireChannelRead(message);
            ctx.read();
        }
    }
}

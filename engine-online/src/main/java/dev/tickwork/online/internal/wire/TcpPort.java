package dev.tickwork.online.internal.wire;

import dev.tickwork.match.spi.Transport;
import dev.tickwork.online.internal.trust.Identity;
import dev.tickwork.online.internal.trust.OwnKey;
import dev.tickwork.online.internal.trust.Seal;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.MessageToMessageCodec;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.net.InetSocketAddress;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The TCP half of a listener: WebSocket with TLS or with a seal, and a few plain pages. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
final class TcpPort extends ChannelInitializer<SocketChannel> {
    private static final Logger LOG = LoggerFactory.getLogger(TcpPort.class);
    private static final int TLS_HANDSHAKE = 0x16;

    private final Listener listener;
    private final Identity identity;
    private final Pages pages;

    TcpPort(Listener listener, Identity identity, Pages pages) {
        this.listener = listener;
        this.identity = identity;
        this.pages = pages;
    }

    @Override
    protected void initChannel(SocketChannel socket) {
        InetSocketAddress remote = socket.remoteAddress();
        Callers.Caller caller = remote == null ? null : listener.admitting(remote);
        if (remote == null || caller == null) {
            socket.close();
            return;
        }
        Arrival arrival = listener.arrive(socket, remote, caller);
        socket.pipeline().addLast(new ReadTimeoutHandler(Wire.IDLE_SECONDS), new ByteToMessageDecoder() {
            @Override
            protected void decode(ChannelHandlerContext ctx, ByteBuf first, List<Object> out) {
                boolean isTls = first.getByte(first.readerIndex()) == TLS_HANDSHAKE;
                if (isTls) {
                    ctx.pipeline().addLast(identity.tls().newHandler(ctx.alloc()));
                }
                ctx.pipeline().addLast(new HttpServerCodec(), new HttpObjectAggregator(0), new Request(arrival, isTls));
                ctx.pipeline().remove(this);
            }

            @Override
            public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
                ctx.close();
            }
        });
    }

    /** Answers a connection's one request. */
    private final class Request extends ChannelInboundHandlerAdapter {
        private final Arrival arrival;
        private final boolean isTls;
        private boolean hasAsked;
        private boolean isWire;

        Request(Arrival arrival, boolean isTls) {
            this.arrival = arrival;
            this.isTls = isTls;
        }

        @Override
        public void channelRead(ChannelHandlerContext ctx, Object message) {
            if (message instanceof FullHttpRequest request) {
                try {
                    serve(ctx, request);
                } finally {
                    request.release();
                }
            } else if (message instanceof PingWebSocketFrame ping) {
                // Answers must not pile up for a caller that does not read.
                if (ctx.channel().isWritable()) {
                    ctx.writeAndFlush(new PongWebSocketFrame(ping.content()));
                } else {
                    ping.release();
                }
            } else if (message instanceof CloseWebSocketFrame close) {
                ctx.writeAndFlush(close).addListener(ChannelFutureListener.CLOSE);
            } else if (message instanceof PongWebSocketFrame pong) {
                pong.release();
            } else {
                ctx.fireChannelRead(message);
            }
        }

        private void serve(ChannelHandlerContext ctx, FullHttpRequest request) {
            OwnKey key = identity.ownKey();
            if (hasAsked) {
                ctx.close();
            } else if (request.uri().equals(Wire.PATH) && (isTls || key != null)) {
                upgrade(ctx, request, isTls ? null : key);
            } else {
                Pages.serve(ctx, request, pages);
            }
            hasAsked = true;
        }

        private void upgrade(ChannelHandlerContext ctx, FullHttpRequest request, @Nullable OwnKey sealKey) {
            int maxBytes = Transport.MAX_REQUEST_BYTES + (sealKey == null ? 0 : Seal.TAG_BYTES);
            Channel socket = ctx.channel();
            new WebSocketServerHandshaker13(Wire.PATH, null, false, maxBytes).handshake(socket, request);
            Pipelines.frameWebSocket(socket, maxBytes);
            if (sealKey != null) {
                socket.pipeline().addLast(new Sealing(sealKey));
            }
            arrival.open(sealKey == null ? Wire.Way.WEB_SOCKET : Wire.Way.SEALED_WEB_SOCKET, socket);
            isWire = true;
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
            if (isWire) {
                ctx.fireExceptionCaught(cause);
            } else {
                LOG.debug("A TCP connection failed", cause);
                ctx.close();
            }
        }
    }

    private static final class Sealing extends MessageToMessageCodec<ByteBuf, ByteBuf> {
        private final OwnKey key;
        private @Nullable Seal seal;
        private boolean hasBegun;

        Sealing(OwnKey key) {
            super(ByteBuf.class, ByteBuf.class);
            this.key = key;
        }

        @Override
        protected void decode(ChannelHandlerContext ctx, ByteBuf message, List<Object> out)
                throws GeneralSecurityException {
            byte[] bytes = ByteBufUtil.getBytes(message);
            if (seal != null) {
                out.add(Unpooled.wrappedBuffer(seal.open(bytes)));
            } else if (!hasBegun) {
                hasBegun = true;
                seal = new Seal(key, bytes);
                ctx.writeAndFlush(Unpooled.wrappedBuffer(seal.greeting()));
            }
        }

        @Override
        protected void encode(ChannelHandlerContext ctx, ByteBuf message, List<Object> out)
                throws GeneralSecurityException {
            out.add(Unpooled.wrappedBuffer(Objects.requireNonNull(seal).seal(ByteBufUtil.getBytes(message))));
        }
    }
}

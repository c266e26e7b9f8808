package dev.tickwork.online.internal.wire;

import dev.tickwork.match.spi.Transport;
import dev.tickwork.online.internal.trust.Identity;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicServerCodecBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import java.net.InetSocketAddress;
import java.util.Objects;
import javax.net.ssl.SSLEngine;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The UDP half of a listener, where desktops speak plain QUIC and browsers speak WebTransport. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
final class QuicPort extends ChannelInitializer<Channel> {
    private static final Logger LOG = LoggerFactory.getLogger(QuicPort.class);
    private static final int WINDOW_BYTES = 1 << 20;

    /** HTTP/3 opens three one-way streams, and a browser may add one of a made-up type. */
    private static final int ONE_WAY_STREAMS = 8;

    private static final int ONE_WAY_WINDOW_BYTES = 8192;

    private final Listener listener;
    private final Identity identity;

    /** The account of the caller whose token was just accepted. The codec makes its connection in the same call. */
    private Callers.@Nullable Caller admitted;

    QuicPort(Listener listener, Identity identity) {
        this.listener = listener;
        this.identity = identity;
    }

    @Override
    protected void initChannel(Channel socket) {
        ChannelHandler codec = Pipelines.quic(new QuicServerCodecBuilder(), WINDOW_BYTES)
                .initialMaxStreamsBidirectional(1)
                .initialMaxStreamsUnidirectional(ONE_WAY_STREAMS)
                .initialMaxStreamDataUnidirectional(ONE_WAY_WINDOW_BYTES)
                .sslEngineProvider(connection -> {
                    accept(connection);
                    return identity.quic().newEngine(connection.alloc());
                })
                .tokenHandler(new RetryTokens(caller -> {
                    admitted = listener.admitting(caller);
                    return admitted != null;
                }))
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        connection.pipeline().addFirst(new Pipelines.KeepReading());
                    }
                })
                .build();
        AckSaver acks = new AckSaver(true, System::nanoTime);
        socket.pipeline().addLast(new ReadPacer(acks::isCrowded), acks, codec, new ChannelInboundHandlerAdapter() {
            @Override
            public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
                LOG.debug("A packet was of no use", cause);
            }
        });
    }

    private void accept(QuicChannel connection) {
        connection.pipeline().addLast(new Newcomer(Objects.requireNonNull(admitted)));
    }

    static void closeSoon(Channel connection) {
        if (connection.isOpen() && !connection.eventLoop().isShuttingDown()) {
            connection.eventLoop().execute(connection::close);
        }
    }

    /** Finds out which of the two protocols a connection speaks. */
    private final class Newcomer extends ChannelInboundHandlerAdapter {
        private final Callers.Caller caller;
        private @Nullable Arrival arrival;
        private boolean isPlain;
        private boolean hasStream;

        Newcomer(Callers.Caller caller) {
            this.caller = caller;
        }

        @Override
        public void handlerAdded(ChannelHandlerContext ctx) {
            QuicChannel connection = (QuicChannel) ctx.channel();
            arrival = listener.arrive(
                    connection, (InetSocketAddress) Objects.requireNonNull(connection.remoteSocketAddress()), caller);
        }

        @Override
        public void channelActive(ChannelHandlerContext ctx) {
            SSLEngine tls = Objects.requireNonNull(((QuicChannel) ctx.channel()).sslEngine());
            isPlain = Identity.PLAIN_QUIC.equals(tls.getApplicationProtocol());
            if (!isPlain) {
                ctx.pipeline().addLast(WebTransportSession.http3(Objects.requireNonNull(arrival)));
            }
        }

        @Override
        public void channelRead(ChannelHandlerContext ctx, Object message) {
            if (isPlain && message instanceof QuicStreamChannel stream) {
                if (hasStream || stream.type() != QuicStreamType.BIDIRECTIONAL) {
                    closeSoon(ctx.channel());
                    return;
                }
                hasStream = true;
                Pipelines.frameStream(stream, Transport.MAX_REQUEST_BYTES);
                Objects.requireNonNull(arrival).open(Wire.Way.QUIC, stream);
            }
            ctx.fireChannelRead(message);
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
            LOG.debug("QUIC met a fault, and closes the connection if it must", cause);
        }
    }
}

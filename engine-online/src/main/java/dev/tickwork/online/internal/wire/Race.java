package dev.tickwork.online.internal.wire;

import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.online.internal.trust.Identity;
import dev.tickwork.online.internal.trust.PinnedKey;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicClientCodecBuilder;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.handler.codec.quic.QuicStreamType;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslProvider;
import io.netty.util.concurrent.Future;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Connects by QUIC if that works, and otherwise by WebSocket over TLS. It runs on its loop's thread. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
public final class Race {
    private static final Logger LOG = LoggerFactory.getLogger(Race.class);
    private static final int WINDOW_BYTES = 4 << 20;
    private static final int MAX_HANDSHAKE_BYTES = 8192;
    private static final int MAX_TCP_TRIES = 2;

    // Time is counted in steps, so that a machine that was busy does not take that for a network that is silent.
    private static final int STEP_MILLIS = 25;

    // QUIC repeats a lost first packet only after a second, by when a lossy link would be taken for a blocked one.
    private static final int QUIC_TRIES = 3;
    private static final int QUIC_TRY_MILLIS = 250;

    // When TCP is tried, and when it is settled for: while UDP is silent, and once it has answered.
    private static final int TCP_TRY_MILLIS = 300;
    private static final int TCP_SETTLE_MILLIS = 1000;
    private static final int LATE_TCP_TRY_MILLIS = 2500;
    private static final int LATE_TCP_SETTLE_MILLIS = 4500;
    private static final int GIVE_UP_MILLIS = 9000;

    /** Hears the result, once. */
    public interface Finish {
        void connected(Wire wire);

        void failed(Reason reason);
    }

    /** Which ways to try. */
    public enum Plan {
        PREFER_QUIC,
        /** Take whichever opens first, since UDP was blocked the last time. */
        FIRST_TO_OPEN,
        ONLY_QUIC,
        ONLY_WEB_SOCKET
    }

    private final EventLoop loop;
    private final HubAddress hub;
    private final List<InetAddress> addresses;
    private final Plan plan;
    private final Finish finish;
    private final Traffic traffic = new Traffic();
    private final @Nullable QuicSslContext quicContext;
    private final List<Channel> udpSockets = new ArrayList<>();
    private final List<Channel> tcpSockets = new ArrayList<>();
    private final List<AckSaver> ears = new ArrayList<>();
    private @Nullable Wire standby;
    private @Nullable Channel standbySocket;
    private Reason failure = Reason.UNREACHABLE;
    private int elapsed;
    private boolean isOver;

    /** Loads the native library if need be, so it is not for the game's thread. */
    public Race(EventLoop loop, HubAddress hub, List<InetAddress> addresses, Plan plan, Finish finish) {
        this.loop = loop;
        this.hub = hub;
        this.addresses = addresses;
        this.plan = plan;
        this.finish = finish;
        quicContext = plan == Plan.ONLY_WEB_SOCKET ? null : quicContext(hub.key());
    }

    private static @Nullable QuicSslContext quicContext(byte @Nullable [] key) {
        if (!Quic.isAvailable()) {
            LOG.warn(
                    "Playing over TCP, since QUIC's native library does not load: {}",
                    String.valueOf(Quic.unavailabilityCause()));
            return null;
        }
        QuicSslContextBuilder builder = QuicSslContextBuilder.forClient()
                .applicationProtocols(Identity.PLAIN_QUIC)
                .endpointIdentificationAlgorithm(key == null ? "HTTPS" : null);
        return (key == null ? builder : builder.trustManager(new PinnedKey(key))).build();
    }

    public void start() {
        loop.execute(this::step);
    }

    /** Gives up, and reports nothing. */
    public void cancel() {
        end(null);
    }

    private void step() {
        if (isOver) {
            return;
        }
        boolean hasHeard = ears.stream().anyMatch(AckSaver::hasHeard);
        boolean mayTryQuic = quicContext != null && !hasHeard && udpSockets.size() < QUIC_TRIES;
        if (mayTryQuic && elapsed >= udpSockets.size() * QUIC_TRY_MILLIS) {
            tryQuic(place(udpSockets.size()));
        }
        boolean isQuicLost = udpSockets.stream().noneMatch(Channel::isOpen)
                && (!mayTryQuic || udpSockets.size() >= addresses.size());
        boolean isInHaste = plan == Plan.FIRST_TO_OPEN || isQuicLost;
        boolean mayTryTcp = plan != Plan.ONLY_QUIC && tcpSockets.isEmpty();
        if (mayTryTcp && (isInHaste || elapsed >= (hasHeard ? LATE_TCP_TRY_MILLIS : TCP_TRY_MILLIS))) {
            for (int i = 0; i < Math.min(MAX_TCP_TRIES, addresses.size()); i++) {
                tryTcp(place(i));
            }
        }
        Wire ready = standby != null && standby.isOpen() ? standby : null;
        if (ready != null && (isInHaste || elapsed >= (hasHeard ? LATE_TCP_SETTLE_MILLIS : TCP_SETTLE_MILLIS))) {
            LOG.info("{} does not answer on UDP, so the match goes over TCP", hub.authority());
            end(standbySocket);
            finish.connected(ready);
        } else if (elapsed >= GIVE_UP_MILLIS
                || (isQuicLost && tcpSockets.stream().noneMatch(Channel::isOpen))) {
            end(null);
            finish.failed(failure);
        } else {
            elapsed += STEP_MILLIS;
            loop.schedule(this::step, STEP_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Returns the host's addresses in turn from both ends of the list, so that both IP versions are tried early. */
    private InetSocketAddress place(int turn) {
        int index = (turn % 2 == 0 ? turn / 2 : Math.max(0, addresses.size() - 1 - turn / 2)) % addresses.size();
        return new InetSocketAddress(addresses.get(index), hub.port());
    }

    private void end(@Nullable Channel winner) {
        if (!isOver) {
            isOver = true;
            Stream.concat(udpSockets.stream(), tcpSockets.stream())
                    .filter(socket -> !socket.equals(winner))
                    .forEach(Channel::close);
        }
    }

    private void lose(Channel socket, Throwable cause) {
        LOG.debug("A try at {} failed", hub.authority(), cause);
        for (Throwable link = cause; link != null; link = link.getCause()) {
            if (link instanceof SSLHandshakeException) {
                failure = Reason.UNTRUSTED;
            }
        }
        QuicPort.closeSoon(socket);
    }

    private void tryQuic(InetSocketAddress place) {
        QuicSslContext context = Objects.requireNonNull(quicContext);
        ChannelHandler codec = Pipelines.quic(new QuicClientCodecBuilder(), WINDOW_BYTES)
                .sslEngineProvider(connection -> context.newEngine(connection.alloc(), hub.host(), hub.port()))
                .build();
        AckSaver acks = new AckSaver(false, System::nanoTime);
        ears.add(acks);
        ChannelFuture bound = new Bootstrap()
                .group(loop)
                .channel(NioDatagramChannel.class)
                .option(ChannelOption.SO_RCVBUF, WINDOW_BYTES)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel socket) {
                        socket.pipeline().addLast(acks, codec, new Loser());
                    }
                })
                .connect(place);
        Channel socket = bound.channel();
        udpSockets.add(socket);
        then(bound, socket, () -> {
            Future<QuicChannel> shaken = QuicChannel.newBootstrap(socket)
                    .handler(new ChannelInitializer<>() {
                        @Override
                        protected void initChannel(Channel connection) {
                            connection.pipeline().addLast(new Pipelines.KeepReading());
                        }
                    })
                    .remoteAddress(place)
                    .connect();
            then(shaken, socket, () -> openStream(socket, shaken.getNow(), place));
        });
    }

    private void openStream(Channel socket, QuicChannel connection, InetSocketAddress place) {
        connection.closeFuture().addListener(closed -> QuicPort.closeSoon(socket));
        Future<QuicStreamChannel> made = connection.createStream(QuicStreamType.BIDIRECTIONAL, null);
        then(made, socket, () -> {
            Pipelines.frameStream(made.getNow(), Transport.MAX_REPLY_BYTES);
            Wire wire = new Wire(Wire.Way.QUIC, connection, made.getNow(), place, traffic);
            wire.startHeartbeat();
            end(socket);
            finish.connected(wire);
        });
    }

    private void then(Future<?> future, Channel socket, Runnable next) {
        future.addListener(done -> {
            if (!done.isSuccess()) {
                lose(socket, done.cause());
            } else if (!isOver) {
                next.run();
            }
        });
    }

    private void tryTcp(InetSocketAddress place) {
        ChannelFuture connected = new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.TCP_NODELAY, true)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel socket) throws SSLException {
                        upgrade(socket, place);
                    }
                })
                .connect(place);
        tcpSockets.add(connected.channel());
        then(connected, connected.channel(), () -> {});
    }

    private void upgrade(Channel socket, InetSocketAddress place) throws SSLException {
        byte[] key = hub.key();
        SslContextBuilder tls = SslContextBuilder.forClient()
                .sslProvider(SslProvider.JDK)
                .endpointIdentificationAlgorithm(key == null ? "HTTPS" : null);
        SslContext context = (key == null ? tls : tls.trustManager(new PinnedKey(key))).build();
        WebSocketClientProtocolConfig config = WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri("wss://" + hub.authority() + Wire.PATH)
                .maxFramePayloadLength(Transport.MAX_REPLY_BYTES)
                .build();
        socket.pipeline()
                .addLast(context.newHandler(socket.alloc(), hub.host(), hub.port()))
                .addLast(new HttpClientCodec(), new HttpObjectAggregator(MAX_HANDSHAKE_BYTES))
                .addLast(new WebSocketClientProtocolHandler(config))
                .addLast(new Loser() {
                    @Override
                    public void userEventTriggered(ChannelHandlerContext ctx, Object event) {
                        if (event == WebSocketClientProtocolHandler.ClientHandshakeStateEvent.HANDSHAKE_COMPLETE
                                && standby == null) {
                            ctx.pipeline().remove(this);
                            Pipelines.frameWebSocket(socket, Transport.MAX_REPLY_BYTES);
                            standbySocket = socket;
                            standby = new Wire(Wire.Way.WEB_SOCKET, socket, socket, place, traffic);
                            standby.startHeartbeat();
                        }
                    }
                });
    }

    /** Closes a socket that has failed, such as one whose port nobody listens on. */
    private class Loser extends ChannelInboundHandlerAdapter {
        @Override
        public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
            lose(ctx.channel(), cause);
        }
    }
}

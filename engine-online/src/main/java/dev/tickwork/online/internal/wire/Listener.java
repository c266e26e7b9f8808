package dev.tickwork.online.internal.wire;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.online.internal.trust.Identity;
import io.netty.bootstrap.Bootstrap;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.timeout.ReadTimeoutHandler;
import io.netty.util.NetUtil;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One port, on UDP and on TCP, by which every kind of player reaches a desk. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
public final class Listener {
    private static final int UDP_BUFFER_BYTES = 4 << 20;
    private static final int MAX_PACKET_BYTES = 2048;
    private static final int TRIES_AT_ANY_PORT = 20;
    private static final int CHORES_SECONDS = 5;
    private static final int MAX_PAGE_READERS = 32;

    private final EventLoop loop;
    private final Identity identity;
    private final Callers callers;
    private final Traffic traffic;
    private final ChannelGroup connections;
    private final List<Channel> sockets = new ArrayList<>();
    private Arrival.@Nullable Clerk clerk;

    public Listener(EventLoop loop, Identity identity, Callers callers, Traffic traffic) {
        this.loop = loop;
        this.identity = identity;
        this.callers = callers;
        this.traffic = traffic;
        connections = new DefaultChannelGroup(loop);
    }

    /** Blocks until both halves are bound, and returns the port. Port 0 is any that is free for both. */
    public int bind(InetSocketAddress place, Pages pages) {
        for (int tries = 1; ; tries++) {
            ChannelFuture tcp = bindTcp(place, new TcpPort(this, identity, pages));
            if (!tcp.isSuccess()) {
                throw unavailable(place, tcp.cause());
            }
            int port = ((InetSocketAddress) tcp.channel().localAddress()).getPort();
            ChannelFuture udp = new Bootstrap()
                    .group(loop)
                    .channel(NioDatagramChannel.class)
                    .option(ChannelOption.SO_RCVBUF, UDP_BUFFER_BYTES)
                    .option(ChannelOption.SO_SNDBUF, UDP_BUFFER_BYTES)
                    .option(
                            ChannelOption.RECVBUF_ALLOCATOR,
                            new FixedRecvByteBufAllocator(MAX_PACKET_BYTES)
                                    .maxMessagesPerRead(ReadPacer.PACKETS_PER_READ))
                    .handler(new QuicPort(this, identity))
                    .bind(place.getAddress(), port)
                    .awaitUninterruptibly();
            if (udp.isSuccess()) {
                sockets.addAll(List.of(tcp.channel(), udp.channel()));
                Loops.whileOpen(
                        tcp.channel(),
                        loop.scheduleWithFixedDelay(this::doChores, CHORES_SECONDS, CHORES_SECONDS, TimeUnit.SECONDS));
                return port;
            }
            tcp.channel().close().awaitUninterruptibly();
            if (place.getPort() != 0 || tries == TRIES_AT_ANY_PORT) {
                throw unavailable(place, udp.cause());
            }
        }
    }

    /** Blocks until a further TCP port serves only pages, and returns it. */
    public int bindPages(InetSocketAddress place, Pages pages) {
        Queue<Channel> readers = new ArrayDeque<>();
        ChannelFuture tcp = bindTcp(place, new ChannelInitializer<SocketChannel>() {
            @Override
            protected void initChannel(SocketChannel socket) {
                // Idle connections must neither use up the hub's files nor keep a probe out.
                readers.removeIf(reader -> !reader.isOpen());
                readers.add(socket);
                if (readers.size() > MAX_PAGE_READERS) {
                    readers.remove().close();
                }
                socket.pipeline().addLast(new ReadTimeoutHandler(Wire.IDLE_SECONDS), new HttpServerCodec());
                socket.pipeline().addLast(new SimpleChannelInboundHandler<HttpObject>(HttpObject.class) {
                    @Override
                    protected void channelRead0(ChannelHandlerContext ctx, HttpObject message) {
                        if (message instanceof HttpRequest request) {
                            Pages.serve(ctx, request, pages);
                        }
                    }

                    @Override
                    public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
                        ctx.close();
                    }
                });
            }
        });
        if (!tcp.isSuccess()) {
            throw unavailable(place, tcp.cause());
        }
        sockets.add(tcp.channel());
        return ((InetSocketAddress) tcp.channel().localAddress()).getPort();
    }

    private ChannelFuture bindTcp(InetSocketAddress place, ChannelHandler handler) {
        return new ServerBootstrap()
                .group(loop)
                .channel(NioServerSocketChannel.class)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(handler)
                .bind(place)
                .awaitUninterruptibly();
    }

    private static MatchException unavailable(InetSocketAddress place, Throwable cause) {
        return new MatchException(
                Reason.PORT_UNAVAILABLE,
                "Cannot listen on " + NetUtil.toSocketAddressString(place) + " (" + cause.getMessage() + ")",
                cause);
    }

    /** Begins to accept connections. */
    public void serve(Arrival.Clerk desk) {
        loop.submit(() -> clerk = desk).awaitUninterruptibly();
    }

    private void doChores() {
        callers.forgetIdle(System.nanoTime());
        // Reading files and building TLS contexts would hold the rooms up.
        ForkJoinPool.commonPool().execute(identity::refresh);
    }

    Callers.@Nullable Caller admitting(InetSocketAddress remote) {
        return clerk == null ? null : callers.admitting(remote.getAddress(), System.nanoTime());
    }

    Arrival arrive(Channel connection, InetSocketAddress remote, Callers.Caller caller) {
        connections.add(connection);
        return new Arrival(connection, remote, callers, caller, traffic, Objects.requireNonNull(clerk));
    }

    /** Blocks while last messages leave, for at most a time, and then closes everything. */
    public void close(long lingerMillis) {
        loop.submit(() -> clerk = null).awaitUninterruptibly();
        connections.newCloseFuture().awaitUninterruptibly(lingerMillis);
        connections.close().awaitUninterruptibly(lingerMillis);
        sockets.forEach(socket -> socket.close().awaitUninterruptibly());
    }
}

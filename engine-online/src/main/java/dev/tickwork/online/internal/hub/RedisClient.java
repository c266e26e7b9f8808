package dev.tickwork.online.internal.hub;

import dev.tickwork.core.TickworkException;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.redis.ArrayRedisMessage;
import io.netty.handler.codec.redis.ErrorRedisMessage;
import io.netty.handler.codec.redis.FullBulkStringRedisMessage;
import io.netty.handler.codec.redis.RedisBulkStringAggregator;
import io.netty.handler.codec.redis.RedisDecoder;
import io.netty.handler.codec.redis.RedisEncoder;
import io.netty.handler.codec.redis.RedisMessage;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One connection to Redis on the hub's own loop, through Netty's codec. It never blocks, and it reconnects by itself. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
final class RedisClient {
    private static final Logger LOG = LoggerFactory.getLogger(RedisClient.class);
    private static final int DEFAULT_PORT = 6379;
    private static final int CHECK_MILLIS = 500;
    private static final int PATIENCE_MILLIS = 2000;
    private static final Reply IGNORED = (reply, isAnswered) -> {};

    /** Hears a text, or null for nothing. If Redis is away or gave an error, {@code isAnswered} is false. */
    interface Reply {
        void answer(@Nullable String text, boolean isAnswered);
    }

    private record Call(Reply reply, long madeAt) {}

    private final URI url;
    private final EventLoop loop;
    private final @Nullable SslContext tls;
    private final Queue<Call> calls = new ArrayDeque<>();
    private @Nullable Channel channel;
    private @Nullable String trouble;
    private boolean isConnecting;
    private boolean isUp;
    private boolean isClosed;

    private RedisClient(URI url, EventLoop loop) throws SSLException {
        this.url = url;
        this.loop = loop;
        tls = url.getScheme().equals("rediss")
                ? SslContextBuilder.forClient()
                        .endpointIdentificationAlgorithm("HTTPS")
                        .build()
                : null;
    }

    static RedisClient start(String text, EventLoop loop) {
        // The message leaves the URL out, since it may hold a password.
        TickworkException bad = new TickworkException(
                "--redis: expected redis://[[USER]:PASSWORD@]HOST[:PORT][/DB], or rediss:// for TLS");
        try {
            URI url = new URI(text);
            if (!String.valueOf(url.getScheme()).matches("rediss?")
                    || url.getHost() == null
                    || url.getPort() > 65_535
                    || !url.getPath().matches("/?\\d*")) {
                throw bad;
            }
            RedisClient client = new RedisClient(url, loop);
            loop.execute(client::check);
            return client;
        } catch (URISyntaxException | SSLException e) {
            throw bad;
        }
    }

    private void check() {
        if (isClosed) {
            return;
        }
        Call oldest = calls.peek();
        if (channel == null) {
            connect();
        } else if (oldest == null) {
            call(IGNORED, "PING");
        } else if (System.nanoTime() - oldest.madeAt() > TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS)) {
            report("it does not answer");
            channel.close();
        }
        loop.schedule(this::check, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void connect() {
        if (isConnecting) {
            return;
        }
        isConnecting = true;
        int port = url.getPort() < 0 ? DEFAULT_PORT : url.getPort();
        // Looking the name up blocks.
        CompletableFuture.supplyAsync(() -> new InetSocketAddress(url.getHost(), port))
                .thenAcceptAsync(this::connectTo, loop);
    }

    private void connectTo(InetSocketAddress place) {
        if (place.isUnresolved()) {
            isConnecting = false;
            report("its name is not known");
            return;
        }
        ChannelFuture connected = new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, PATIENCE_MILLIS)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel socket) {
                        if (tls != null) {
                            socket.pipeline().addLast(tls.newHandler(socket.alloc(), url.getHost(), place.getPort()));
                        }
                        socket.pipeline()
                                .addLast(new RedisDecoder(), new RedisBulkStringAggregator(), new RedisEncoder())
                                .addLast(new Replies());
                    }
                })
                .connect(place);
        connected.addListener(done -> {
            isConnecting = false;
            if (done.isSuccess()) {
                channel = connected.channel();
                signIn();
            } else {
                report(String.valueOf(done.cause().getMessage()));
            }
        });
    }

    private void signIn() {
        Reply required = (reply, isAnswered) -> {
            if (!isAnswered && channel != null) {
                channel.close();
            }
        };
        String who = url.getUserInfo();
        if (who != null) {
            int colon = who.indexOf(':');
            call(required, "AUTH", colon > 0 ? who.substring(0, colon) : "default", who.substring(colon + 1));
        }
        if (url.getPath().length() > 1) {
            call(required, "SELECT", url.getPath().substring(1));
        }
        call(IGNORED, "PING");
    }

    void call(Reply reply, String... words) {
        if (channel == null) {
            reply.answer(null, false);
            return;
        }
        calls.add(new Call(reply, System.nanoTime()));
        channel.writeAndFlush(new ArrayRedisMessage(Stream.of(words)
                .<RedisMessage>map(
                        word -> new FullBulkStringRedisMessage(Unpooled.copiedBuffer(word, StandardCharsets.UTF_8)))
                .toList()));
    }

    boolean isUp() {
        return isUp;
    }

    /** Closes once the calls so far have been answered. */
    void close(Runnable then) {
        isClosed = true;
        call((reply, isAnswered) -> then.run(), "QUIT");
    }

    private void report(String fault) {
        isUp = false;
        if (trouble == null && !isClosed) {
            LOG.warn(
                    "Redis at {} is of no use: {}. Rooms play on, but other hubs cannot find them.",
                    url.getHost(),
                    fault);
        }
        trouble = fault;
    }

    private final class Replies extends SimpleChannelInboundHandler<RedisMessage> {
        Replies() {
            super(RedisMessage.class);
        }

        @Override
        protected void channelRead0(ChannelHandlerContext ctx, RedisMessage message) {
            Call call = calls.poll();
            if (call == null) {
                ctx.close();
            } else if (message instanceof ErrorRedisMessage error) {
                report(error.content());
                call.reply().answer(null, false);
            } else {
                if (trouble != null) {
                    LOG.info("Redis answers again");
                }
                trouble = null;
                isUp = true;
                String text = message instanceof FullBulkStringRedisMessage bulk && !bulk.isNull()
                        ? bulk.content().toString(StandardCharsets.UTF_8)
                        : null;
                call.reply().answer(text, true);
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext ctx) {
            channel = null;
            report("it hung up");
            for (Call call = calls.poll(); call != null; call = calls.poll()) {
                call.reply().answer(null, false);
            }
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext ctx, Throwable cause) {
            report(String.valueOf(cause.getMessage()));
            ctx.close();
        }
    }
}

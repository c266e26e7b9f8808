package dev.tickwork.online.internal.wire;

import io.netty.channel.Channel;
import io.netty.channel.EventLoop;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Makes the one thread that owns a hub's or a game's sockets, and all that hangs on them. */
public final class Loops {
    private Loops() {}

    public static EventLoop start(String name) {
        return new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory(name, true), NioIoHandler.newFactory())
                .next();
    }

    /** Closes whatever is still open, and waits for that. */
    public static void stop(EventLoop loop) {
        loop.parent().shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(2, TimeUnit.SECONDS);
    }

    /** Runs a task later, for as long as a channel is open. */
    static Future<?> whileOpen(Channel channel, Future<?> scheduled) {
        channel.closeFuture().addListener(closed -> scheduled.cancel(false));
        return scheduled;
    }
}

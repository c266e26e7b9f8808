package dev.tickwork.online.internal.wire;

import dev.tickwork.match.spi.Lag;
import io.netty.channel.EventLoop;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** One direction of a link that was made slow on purpose. */
@SuppressWarnings("FutureReturnValueIgnored") // A channel that fails closes, and that is what is watched.
final class DelayLine {
    private final EventLoop loop;
    private final Lag lag;
    private final SplittableRandom random = new SplittableRandom();
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private long lastDue = System.nanoTime();

    DelayLine(EventLoop loop, Lag lag) {
        this.loop = loop;
        this.lag = lag;
    }

    void inOrder(Runnable task) {
        long now = System.nanoTime();
        long delay = Math.max(lag.oneWayNanos(random), lastDue - now);
        lastDue = now + delay;
        waiting.add(task);
        // Each alarm takes the oldest task, since two alarms for one moment may ring in either order.
        loop.schedule(() -> waiting.remove().run(), delay, TimeUnit.NANOSECONDS);
    }

    void inAnyOrder(Runnable task) {
        loop.schedule(task, lag.oneWayNanos(random), TimeUnit.NANOSECONDS);
    }
}

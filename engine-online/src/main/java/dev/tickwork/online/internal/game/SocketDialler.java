package dev.tickwork.online.internal.game;

import dev.tickwork.match.spi.Connection;
import dev.tickwork.match.spi.Dialler;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.online.internal.wire.Loops;
import dev.tickwork.online.internal.wire.Race;
import io.netty.channel.EventLoop;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The desktop's way to a hub. Its thread and Netty wait until the first call, and load off the game's thread. */
public final class SocketDialler implements Dialler, AutoCloseable {
    private static final long PAUSE_NANOS = 5_000_000;

    /** How long a program that is ending waits for its last messages to leave. */
    private static final long EXIT_NANOS = 900_000_000;

    private final Race.Plan plan;
    private final Set<HubAddress> withoutUdp = ConcurrentHashMap.newKeySet();
    private final Set<Call> calls = ConcurrentHashMap.newKeySet();
    private @Nullable EventLoop loop;
    private boolean isClosed;

    public SocketDialler() {
        this(Race.Plan.PREFER_QUIC);
    }

    public SocketDialler(Race.Plan plan) {
        this.plan = plan;
    }

    @Override
    public Connection dial(HubAddress address, Lag lag) {
        Call call = new Call(this, address, lag);
        calls.add(call);
        Thread thread = new Thread(call::begin, "tickwork-online-dialling");
        thread.setDaemon(true);
        thread.start();
        return call;
    }

    /** Returns the loop, or null if this has closed. */
    synchronized @Nullable EventLoop loop() {
        if (loop == null && !isClosed) {
            loop = Loops.start("tickwork-online");
        }
        return isClosed ? null : loop;
    }

    Race.Plan planFor(HubAddress address) {
        return plan == Race.Plan.PREFER_QUIC && withoutUdp.contains(address) ? Race.Plan.FIRST_TO_OPEN : plan;
    }

    void connected(HubAddress address, boolean byUdp) {
        if (byUdp) {
            withoutUdp.remove(address);
        } else {
            withoutUdp.add(address);
        }
    }

    void forget(Call call) {
        calls.remove(call);
    }

    @Override
    public boolean pause() {
        LockSupport.parkNanos(PAUSE_NANOS);
        return true;
    }

    @Override
    public void close() {
        calls.forEach(Call::close);
        for (long began = System.nanoTime(); !calls.isEmpty() && System.nanoTime() - began < EXIT_NANOS; ) {
            pause();
        }
        EventLoop started;
        synchronized (this) {
            started = isClosed ? null : loop;
            isClosed = true;
        }
        if (started != null) {
            Loops.stop(started);
        }
    }
}

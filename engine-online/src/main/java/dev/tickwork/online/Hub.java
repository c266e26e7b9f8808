package dev.tickwork.online;

import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.online.internal.Station;
import dev.tickwork.online.internal.hub.Desk;
import dev.tickwork.online.internal.hub.Directory;
import dev.tickwork.online.internal.hub.HubCommand;
import dev.tickwork.online.internal.hub.RedisDirectory;
import dev.tickwork.online.internal.hub.Status;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * A running hub, which orders the inputs of rooms of any Tickwork game and has no game's code. It has a thread of its own.
 *
 * <pre>{@code
 * try (Hub hub = Hub.start(0, Options.NONE)) {
 *     Options opening = MatchOptions.hub(hub.address()).players(2).build();
 * }
 * }</pre>
 */
public final class Hub implements AutoCloseable {
    private static final long LINGER_MILLIS = 1000;
    private static final long DRAIN_CHECK_NANOS = 50_000_000;

    /** The rooms may hold one part in this many of the heap. */
    private static final int HEAP_SHARE = 3;

    private final Station station;
    private final Desk desk;
    private final int metricsPort;
    private boolean isClosed;

    private Hub(Station station, int port, Options options) {
        this.station = station;
        String redis = options.get(OnlineOptions.REDIS);
        Directory directory = redis == null ? Directory.ALONE : RedisDirectory.at(redis, station.loop());
        desk = new Desk(
                station.loop(),
                directory,
                options,
                station::address,
                Runtime.getRuntime().maxMemory() / HEAP_SHARE);
        Status status = new Status(desk, directory, station.traffic());
        // A hub on loopback that has a public name is behind a proxy or a tunnel.
        boolean isPrivate = station.isLoopback() && !options.has(OnlineOptions.PUBLIC_HOST);
        station.listen(port, isPrivate ? status::withMetrics : status::health, desk);
        Long asked = options.get(OnlineOptions.METRICS_PORT);
        metricsPort = asked == null ? -1 : station.listenForPages(asked.intValue(), status::withMetrics);
    }

    /**
     * Returns a hub once it listens, on loopback unless {@link MatchOptions#BIND} says otherwise. Port 0 is any free one.
     * The other options are {@link OnlineOptions}. With no key file and no certificate, its key lasts as long as it does.
     *
     * @throws TickworkException if the port is taken, or an option or a file will not do
     */
    public static Hub start(int port, Options options) {
        Station station = new Station(options, "tickwork-hub");
        try {
            return new Hub(station, port, options);
        } catch (RuntimeException e) {
            station.close(0);
            throw e;
        }
    }

    /** Runs a hub until the process is told to end: {@code PORT [options]}. It prints {@code hub=ADDRESS}. */
    public static void main(String[] args) {
        HubCommand.run(args);
    }

    /** Returns all that a player needs to reach and trust this hub. */
    public String address() {
        return station.address().toString();
    }

    /** Returns the port of {@link OnlineOptions#METRICS_PORT}, or -1 if there is none. */
    public int metricsPort() {
        return metricsPort;
    }

    /** Refuses new rooms from here on, and waits for those in play to empty. Returns whether they did in time. */
    public boolean drain(Duration patience) {
        long began = System.nanoTime();
        while (!station.ask(desk::drain)) {
            if (System.nanoTime() - began >= patience.toNanos()) {
                return false;
            }
            LockSupport.parkNanos(DRAIN_CHECK_NANOS);
        }
        return true;
    }

    /** Tells the players that are left, and frees the port. */
    @Override
    public synchronized void close() {
        if (!isClosed) {
            isClosed = true;
            station.ask(desk::close)
                    .completeOnTimeout(null, LINGER_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
            station.close(LINGER_MILLIS);
        }
    }
}

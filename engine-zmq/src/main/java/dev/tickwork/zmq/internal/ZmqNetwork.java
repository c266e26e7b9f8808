package dev.tickwork.zmq.internal;

import dev.tickwork.core.Options;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.spi.Network;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.zmq.internal.socket.Sockets;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens a window's transports, and looks after the sockets of those that are still closing. */
final class ZmqNetwork implements Network, AutoCloseable {
    /** How long a program that is ending waits for its last messages to leave, whatever the other ends do. */
    private static final long EXIT_MILLIS = 900;

    /** How long a new match waits, off the loop's thread, for the last one's ports to come free. */
    private static final long REOPEN_MILLIS = 5000;

    private final Definition game;
    private final Function<String, InetAddress> resolver;
    private final List<Sockets> closing = new CopyOnWriteArrayList<>();
    private @Nullable ZmqTransport latest;

    /** {@code resolver} looks a host's name up, and may block. */
    ZmqNetwork(Definition game, Function<String, InetAddress> resolver) {
        this.game = game;
        this.resolver = resolver;
    }

    @Override
    public @Nullable Transport open(Options options) {
        if (options.has(MatchOptions.HUB)) {
            return null;
        }
        latest = ZmqTransport.open(this, game, options);
        return latest;
    }

    void announce(MatchStatus match) {
        if (latest != null) {
            latest.announce(match);
        }
    }

    InetAddress resolve(String host) {
        return resolver.apply(host);
    }

    /** Closes sockets without waiting for them. */
    void retire(Sockets sockets) {
        sockets.close();
        closing.add(sockets);
    }

    /** Blocks until the ports of earlier matches are free, and their goodbyes have gone. */
    void awaitRetired() {
        awaitRetired(REOPEN_MILLIS);
    }

    private void awaitRetired(long millis) {
        for (Sockets sockets : List.copyOf(closing)) {
            if (sockets.awaitClosed(millis)) {
                closing.remove(sockets);
            }
        }
    }

    @Override
    public void close() {
        awaitRetired(EXIT_MILLIS);
    }
}

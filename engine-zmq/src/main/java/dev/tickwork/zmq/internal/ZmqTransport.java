package dev.tickwork.zmq.internal;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.spi.Feed;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Mesh;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import dev.tickwork.zmq.RoomFinder;
import dev.tickwork.zmq.ZmqOptions;
import dev.tickwork.zmq.internal.discovery.Beacon;
import dev.tickwork.zmq.internal.socket.Keys;
import dev.tickwork.zmq.internal.socket.Sockets;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Carries one match over ZeroMQ. Whatever can be slow in opening it happens on a thread of its own: deriving keys,
 * looking names up, listening for an announcement and binding ports.
 */
final class ZmqTransport implements Transport, Feed, Mesh {
    private static final long DISCOVERY_NANOS = 3_500_000_000L;
    private static final long PAUSE_NANOS = 5_000_000;
    private static final String OCTET = "(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])";
    private static final Pattern ADDRESS = Pattern.compile("|" + OCTET + "(\\." + OCTET + "){3}|[0-9a-f]*:[0-9a-f:]+");

    /**
     * What opening has made.
     *
     * @param room where the room listens, whether it is this machine or another
     * @param feedPort 0 unless this machine is the room
     */
    private record Opened(
            Sockets sockets,
            InetAddress bound,
            InetSocketAddress room,
            int feedPort,
            @Nullable Beacon beacon) {
        String host() {
            return room.getAddress().getHostAddress();
        }
    }

    private final ZmqNetwork network;
    private final Definition game;
    private final Options options;
    private final boolean hasPassword;
    private volatile @Nullable Opened opened;
    private volatile @Nullable Throwable failure;
    private volatile boolean closed;

    private ZmqTransport(ZmqNetwork network, Definition game, Options options) {
        this.network = network;
        this.game = game;
        this.options = options;
        hasPassword = options.has(MatchOptions.PASSWORD) || options.has(MatchOptions.PASSWORD_FILE);
    }

    /** Begins to open a transport. */
    static ZmqTransport open(ZmqNetwork network, Definition game, Options options) {
        String address = options.get(MatchOptions.JOIN);
        InetSocketAddress given = address == null ? null : Addresses.parse(address);
        ZmqTransport transport = new ZmqTransport(network, game, options);
        Thread thread = new Thread(() -> transport.open(given), "tickwork-net-opening");
        thread.setDaemon(true);
        thread.start();
        return transport;
    }

    private void open(@Nullable InetSocketAddress given) {
        try {
            InetAddress bound = network.resolve(options.get(MatchOptions.BIND, Addresses.LOOPBACK));
            Keys keys = keys();
            InetSocketAddress target = options.has(MatchOptions.DISCOVER) ? discover(bound) : given;
            InetSocketAddress room = target == null
                    ? null
                    : new InetSocketAddress(network.resolve(target.getHostString()), target.getPort());
            network.awaitRetired();
            if (!closed) {
                bind(new Sockets(bound, keys, Lag.of(options), game.ticksPerSecond()), bound, room);
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    private @Nullable Keys keys() {
        Path file = options.get(MatchOptions.PASSWORD_FILE);
        MatchOptions.Password password = options.get(MatchOptions.PASSWORD);
        return file != null ? Keys.read(file) : password != null ? Keys.of(password.text()) : null;
    }

    /** Returns the first room of this game that announces itself, or throws. */
    private InetSocketAddress discover(InetAddress bound) {
        try (RoomFinder finder = RoomFinder.listen(bound.getHostAddress(), discoveryPort())) {
            for (long began = System.nanoTime(); !closed && System.nanoTime() - began < DISCOVERY_NANOS; pause()) {
                for (RoomFinder.Found found : finder.rooms()) {
                    if (found.game().equals(game.name())) {
                        return Addresses.parse(found.room().code());
                    }
                }
            }
        }
        throw new MatchException(
                MatchException.Reason.UNREACHABLE,
                "No room of " + game.name()
                        + " announced itself. Start one with --announce; across machines, both ends need --bind 0.0.0.0.");
    }

    /** Takes ports under the lock, so that once {@link #close} has returned the network knows of every one taken. */
    private synchronized void bind(Sockets sockets, InetAddress bound, @Nullable InetSocketAddress room) {
        try {
            if (!closed) {
                opened = room == null ? listen(sockets, bound) : new Opened(sockets, bound, room, 0, null);
            }
        } finally {
            if (opened == null) {
                network.retire(sockets);
            }
        }
    }

    private Opened listen(Sockets sockets, InetAddress bound) {
        int port = sockets.listen(port(options.has(MatchOptions.SERVE) ? MatchOptions.SERVE : MatchOptions.HOST));
        int feedPort = sockets.openFeed(port(ZmqOptions.FEED_PORT));
        Beacon beacon = options.has(MatchOptions.ANNOUNCE)
                ? new Beacon(
                        bound,
                        discoveryPort(),
                        options.get(MatchOptions.NAME, "").strip(),
                        hasPassword)
                : null;
        return new Opened(sockets, bound, new InetSocketAddress(bound, port), feedPort, beacon);
    }

    private int port(Option<Long> option) {
        return options.get(option, 0L).intValue();
    }

    private int discoveryPort() {
        return options.get(ZmqOptions.DISCOVERY_PORT, (long) RoomFinder.DEFAULT_PORT)
                .intValue();
    }

    @Override
    public boolean isOpen() {
        Throwable thrown = failure;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
        return opened != null;
    }

    private Opened opened() {
        return Objects.requireNonNull(opened, "The transport is not open yet");
    }

    private Sockets sockets() {
        return opened().sockets();
    }

    void announce(MatchStatus match) {
        Opened open = opened;
        Beacon beacon = open == null || closed ? null : open.beacon();
        if (beacon != null) {
            beacon.announce(match, opened().room().getPort(), game.name(), game.seats());
        }
    }

    @Override
    public String address() {
        return Addresses.format(opened().host(), opened().room().getPort());
    }

    @Override
    public Link dial(Lag lag) {
        return sockets().dial(opened().host(), opened().room().getPort(), lag);
    }

    @Override
    public void send(Link link, byte[] message) {
        sockets().send(link, message);
    }

    @Override
    public void drop(Link link) {
        sockets().drop(link);
    }

    @Override
    public void poll(Receiver receiver) {
        sockets().poll(receiver);
    }

    @Override
    public long bytesSent() {
        return sockets().bytesSent();
    }

    @Override
    public long bytesReceived() {
        return sockets().bytesReceived();
    }

    @Override
    public String advice(boolean hungUp) {
        if (!hungUp) {
            return "Check the address, and that a room on another machine was started with --bind.";
        }
        return hasPassword
                ? "The password is wrong, or the room has none."
                : "If it is a room with a password, pass --password-file.";
    }

    @Override
    public MatchException.Reason reasonForHangUp() {
        return MatchException.Reason.WRONG_PASSWORD;
    }

    @Override
    public boolean pause() {
        LockSupport.parkNanos(PAUSE_NANOS);
        return true;
    }

    @Override
    public int feedPort() {
        return opened().feedPort();
    }

    @Override
    public boolean hasSubscribers() {
        return sockets().hasSubscribers();
    }

    @Override
    public void publish(byte[] message) {
        sockets().publish(message);
    }

    @Override
    public Link subscribe(int feedPort, Lag lag) {
        return sockets().subscribe(opened().host(), feedPort, lag);
    }

    @Override
    public int listenForPeers() {
        // Peers on other machines could not reach a port on loopback.
        boolean reachable = opened().room().getAddress().isLoopbackAddress()
                || !opened().bound().isLoopbackAddress();
        return reachable ? sockets().listen(port(ZmqOptions.PEER_PORT)) : 0;
    }

    /** An empty address stands for the host's own machine. */
    @Override
    public @Nullable String route(Link caller, Link callee) {
        if (!isLoopback(callee)) {
            return callee.address();
        }
        return isLoopback(caller) ? "" : null;
    }

    private static boolean isLoopback(Link link) {
        return link.address().startsWith("127.") || link.address().equals("0:0:0:0:0:0:0:1");
    }

    @Override
    public @Nullable Link dialPeer(String address, int peerPort, Lag lag) {
        // Only numbers, so that a host cannot make this machine wait on a name server.
        if (!ADDRESS.matcher(address).matches()) {
            return null;
        }
        return sockets().dialPeer(address.isEmpty() ? opened().host() : address, peerPort, lag);
    }

    @Override
    public synchronized void close() {
        Opened open = closed ? null : opened;
        closed = true;
        if (open != null) {
            network.retire(open.sockets());
            Beacon beacon = open.beacon();
            if (beacon != null) {
                beacon.close();
            }
        }
    }
}

package dev.tickwork.net.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Driver;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.net.Discovery;
import dev.tickwork.net.internal.match.Authority;
import dev.tickwork.net.internal.match.Follower;
import dev.tickwork.net.internal.match.Invitation;
import dev.tickwork.net.internal.match.Preferences;
import dev.tickwork.net.internal.match.Session;
import dev.tickwork.net.internal.wire.Lag;
import dev.tickwork.net.internal.wire.Message.Room;
import dev.tickwork.net.internal.wire.Transport;
import dev.tickwork.net.internal.zmq.Keys;
import dev.tickwork.net.internal.zmq.ZmqTransport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This module's part in a networked run: it opens the sockets, shakes hands and hands the run to a session. */
final class NetPlugin implements Plugin {
    private static final Logger LOG = LoggerFactory.getLogger(NetPlugin.class);
    private static final long FAREWELL_PAUSE = 5_000_000;
    private static final long FAREWELL_LIMIT = 4_000_000_000L;

    private final Host host;
    private final NetExtension options;
    private final Preferences preferences;
    private final InetAddress bound;
    private final Transport transport;
    private final List<Runnable> cleanUps = new ArrayList<>();
    private Authority.Ports ports = new Authority.Ports(0, 0);
    private @Nullable Invitation invitation;
    private @Nullable Beacon beacon;
    private Supplier<Session> opener = () -> {
        throw new IllegalStateException("The run has not started");
    };
    private @Nullable Session session;
    private @Nullable NetScreen screen;
    private String where = "";

    private NetPlugin(Host host, NetExtension options) {
        this.host = host;
        this.options = options;
        Lag lag = new Lag(
                options.lag.orElse(0L).intValue(), options.jitter.orElse(0L).intValue());
        long window = options.window.orElse(Math.max(4L, host.definition().ticksPerSecond() / 2));
        preferences = new Preferences(
                options.name.orElse(""),
                options.spectate.isSet(),
                options.inputDelay.orElse(0L).intValue(),
                (int) window,
                lag);
        bound = Addresses.resolve(options.bind.orElse(Addresses.LOOPBACK));
        Path passwordFile = options.passwordFile.get();
        transport = new ZmqTransport(
                bound,
                passwordFile == null ? null : Keys.read(passwordFile),
                lag,
                host.definition().ticksPerSecond());
        cleanUps.add(transport::close);
    }

    static Plugin open(Host host, NetExtension options) {
        NetPlugin plugin = new NetPlugin(host, options);
        try {
            if (options.serve.isSet() || options.hosting.isSet()) {
                plugin.listen();
            } else {
                plugin.knock();
            }
            return plugin;
        } catch (RuntimeException e) {
            plugin.close();
            throw e;
        }
    }

    private void listen() {
        if (options.serve.isSet()) {
            host.goHeadless();
        }
        int port = transport.listen(
                options.serve.orElse(options.hosting.orElse(0L)).intValue());
        ports = new Authority.Ports(
                port, transport.openFeed(options.feedPort.orElse(0L).intValue()));
        where = Invitation.where(bound.getHostAddress(), port);
        if (options.announce.isSet()) {
            beacon = new Beacon(bound, discoveryPort(), preferences.name(), options.passwordFile.isSet());
            cleanUps.add(beacon::close);
        }
    }

    private int discoveryPort() {
        return options.discoveryPort.orElse((long) Discovery.DEFAULT_PORT).intValue();
    }

    private void knock() {
        InetSocketAddress given = options.join.get();
        InetSocketAddress target = given != null
                ? given
                : Knock.discover(host.definition().name(), bound.getHostAddress(), discoveryPort());
        InetAddress address = Addresses.resolve(target.getHostString());
        where = Invitation.where(address.getHostAddress(), target.getPort());
        Room room = Knock.ask(transport, address.getHostAddress(), target.getPort(), options.passwordFile.isSet());
        Agreement.checkGame(room, host.definition(), where);
        host.setConfig(Agreement.adopt(room, host.definition(), host.config(), where, cleanUps::add));
        // Peers on other machines could not reach a port on loopback.
        boolean reachable = address.isLoopbackAddress() || !bound.isLoopbackAddress();
        boolean listens = room.isPeerToPeer() && reachable && !preferences.spectates();
        int peerPort = listens ? transport.listen(options.peerPort.orElse(0L).intValue()) : 0;
        invitation = new Invitation(room, address.getHostAddress(), target.getPort(), peerPort);
    }

    @Override
    public void start() {
        Simulation shown = host.simulation();
        Simulation confirmed = options.serve.isSet() ? shown : shown.copy();
        Invitation joined = invitation;
        if (joined != null) {
            Agreement.checkContent(joined.room(), shown, where);
            opener = () -> new Follower(host, confirmed, transport, preferences, joined);
        } else {
            SecureRandom secrets = new SecureRandom();
            Room room = Agreement.describe(shown, secrets.nextLong() | 1, options.hosting.isSet(), preferences.lag());
            opener = () -> new Authority(host, confirmed, transport, preferences, room, ports, secrets);
        }
        host.setDriver(new Pending(confirmed));
    }

    /** Stands in for the session while later plugins start, since one may yet load a save into both simulations. */
    private record Pending(Simulation confirmed) implements Driver {
        @Override
        public void advance(int ticksDue) {
            throw new IllegalStateException("The run has not started");
        }

        @Override
        public boolean isNetworked() {
            return true;
        }
    }

    @Override
    public void started(Simulation simulation) {
        if (invitation != null && simulation.tick() != 0) {
            throw new TickworkException("--load is for the server or the host: whoever joins gets the room's state");
        }
        session = opener.get();
        host.setDriver(session);
        screen = new NetScreen(host, session, where);
        if (invitation == null) {
            LOG.info(
                    "{} {} on {}, for {} to start",
                    options.serve.isSet() ? "Serving" : "Hosting",
                    host.definition().name(),
                    where,
                    host.players() == 1 ? "1 player" : host.players() + " players");
        }
    }

    @Override
    public void frame(float realSeconds) {
        if (screen != null) {
            screen.frame(realSeconds);
        }
        if (beacon != null && session != null) {
            beacon.announce(session, host.definition().name(), host.config().seats());
        }
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (screen != null) {
            screen.draw(canvas);
        }
    }

    @Override
    public void finish(Map<String, String> report) {
        if (session == null) {
            return;
        }
        sayFarewell(session);
        report.put("rollbacks", Long.toString(session.rollbacks()));
        report.put("ping", Integer.toString(session.pingMillis()));
        if (session.corrections() > 0) {
            report.put("corrections", Long.toString(session.corrections()));
        }
    }

    /** A signal or a closed window ends the loop before the others have been told. */
    private void sayFarewell(Session leaving) {
        host.stop();
        leaving.leave();
        long began = System.nanoTime();
        while (leaving.isWindingDown() && System.nanoTime() - began < FAREWELL_LIMIT) {
            leaving.advance(0);
            LockSupport.parkNanos(FAREWELL_PAUSE);
        }
    }

    @Override
    public void close() {
        cleanUps.forEach(Runnable::run);
    }
}

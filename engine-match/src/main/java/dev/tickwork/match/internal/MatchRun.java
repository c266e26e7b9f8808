package dev.tickwork.match.internal;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.DataFiles;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.RunSetup;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.internal.client.Invitation;
import dev.tickwork.match.internal.handshake.Compatibility;
import dev.tickwork.match.internal.handshake.Handshake;
import dev.tickwork.match.internal.session.Preferences;
import dev.tickwork.match.internal.session.Session;
import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Kind;
import dev.tickwork.match.internal.wire.Message.Room;
import dev.tickwork.match.internal.wire.Version2.Opening;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Mesh;
import dev.tickwork.match.spi.Network;
import dev.tickwork.match.spi.Transport;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes a networked run through its life: it opens a transport, shakes hands, starts a session and says goodbye. */
final class MatchRun implements Preparation, RunListener, Reporter, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(MatchRun.class);
    private static final long FAREWELL_LIMIT = 4 * Timing.SECONDS;

    private final Wiring wiring;
    private final Options options;
    private final Run run;
    private final Definition game;
    private final Preferences preferences;
    private final boolean isRoom;
    private @Nullable Transport transport;
    private @Nullable Handshake handshake;
    private @Nullable Invitation invitation;
    private @Nullable Supplier<Session> starter;
    private @Nullable Session session;

    /** Stands in for the session while later parts start, since one may yet load a save into both simulations. */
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

    MatchRun(Wiring wiring) {
        this.wiring = wiring;
        options = wiring.options();
        run = wiring.get(Run.class);
        game = wiring.get(Definition.class);
        preferences = Preferences.of(options, game.ticksPerSecond());
        isRoom = options.has(MatchOptions.SERVE) || options.has(MatchOptions.HOST);
    }

    @Override
    public boolean prepare() {
        if (transport == null) {
            transport = openTransport();
        }
        if (handshake == null) {
            if (!transport.isOpen()) {
                return false;
            }
            if (isRoom || transport.isOpener()) {
                return true;
            }
            handshake = new Handshake(transport, wiring.clock());
        }
        Room room = handshake.poll();
        if (room != null) {
            accept(room, handshake.version(), transport);
        }
        return room != null;
    }

    @Override
    public String status() {
        if (isRoom) {
            return "Opening the room";
        }
        return handshake == null && options.has(MatchOptions.DISCOVER) ? "Looking for a room" : "Connecting";
    }

    private Transport openTransport() {
        List<Network> networks = wiring.all(Network.class);
        for (int i = networks.size() - 1; i >= 0; i--) {
            Transport opened = networks.get(i).open(options);
            if (opened != null) {
                return opened;
            }
        }
        throw new TickworkException("Nothing can carry this match: add the dependency dev.tickwork:engine-net");
    }

    private void accept(Room room, int version, Transport open) {
        RunSetup setup = wiring.get(RunSetup.class);
        Compatibility.checkGame(room, game, open.address());
        setup.setConfig(Compatibility.adopt(room, game, setup.config(), run.assets(), open.address()));
        boolean isPeer = room.isPeerToPeer() && !preferences.spectates();
        invitation =
                new Invitation(room, version, isPeer && open instanceof Mesh mesh ? mesh.listenForPeers() : 0, null);
    }

    @Override
    public void start(Simulation shown) {
        Transport open = Objects.requireNonNull(transport);
        Simulation confirmed = options.has(MatchOptions.SERVE) ? shown : shown.copy();
        DataFiles files = Objects.requireNonNullElse(wiring.find(DataFiles.class), DataFiles.READ_SO_FAR);
        Sessions sessions = new Sessions(wiring, confirmed, open, preferences);
        Invitation accepted = invitation;
        if (accepted != null) {
            MatchException difference =
                    Compatibility.differenceInContent(accepted.room(), shown, files, open.address());
            if (difference != null) {
                throw notStarted(difference);
            }
            if (accepted.version() == 1 && shown.usesPayloads()) {
                throw notStarted(
                        new MatchException(
                                MatchException.Reason.OTHER_PROTOCOL,
                                open.address()
                                        + ": This game sends messages, and the room speaks protocol version 1, which has none."));
            }
            starter = () -> sessions.client(accepted);
        } else if (isRoom) {
            RandomGenerator secrets = secrets();
            Kind kind = options.has(MatchOptions.HOST) ? Kind.HOST : Kind.SERVER;
            Room room = Compatibility.describe(shown, files, secrets.nextLong() | 1, kind, preferences.lag());
            starter = () -> wiring.get(HostingExtension.Hosting.class).open(sessions, room, secrets);
        } else {
            // The room's code tells it from others, so its id need not.
            Room room = Compatibility.describe(shown, files, 1, Kind.RELAY, Lag.NONE);
            Opening opening = new Opening(options.get(Options.PLAYERS, 1L).intValue(), shown.check(), room);
            starter = () -> sessions.client(new Invitation(room, Message.VERSION, 0, opening));
        }
        wiring.get(Steering.class).setDriver(new Pending(confirmed));
    }

    private static RandomGenerator secrets() {
        return new SecureRandom();
    }

    @Override
    public void started(Simulation simulation) {
        if (!isRoom && simulation.tick() != 0) {
            throw notStarted(
                    new TickworkException("--load is for the server or the host: whoever joins gets the room's state"));
        }
        session = Objects.requireNonNull(starter).get();
        wiring.get(Steering.class).setDriver(session);
        wiring.add(session);
        if (options.has(MatchOptions.SERVE) && !wiring.get(Screen.class).isHeadless()) {
            wiring.get(LocalInput.class).setLocalSeats(0);
        }
        if (isRoom) {
            int needed = session.playersNeeded();
            LOG.info(
                    "{} {} on {}, for {} to start",
                    options.has(MatchOptions.SERVE) ? "Serving" : "Hosting",
                    game.name(),
                    session.address(),
                    needed == 1 ? "1 player" : needed + " players");
        }
    }

    private TickworkException notStarted(TickworkException failure) {
        return Session.fail(run, Ending.Reason.NOT_STARTED, failure);
    }

    @Override
    public void finish(Map<String, String> lastLine) {
        if (session == null) {
            return;
        }
        sayGoodbye(session);
        lastLine.put("rollbacks", Long.toString(session.rollbacks()));
        lastLine.put("ping", Integer.toString(session.pingMillis()));
        if (session.corrections() > 0) {
            lastLine.put("corrections", Long.toString(session.corrections()));
        }
    }

    /** A signal or a closed window ends the loop before the others have been told. */
    private void sayGoodbye(Session leaving) {
        leaving.leave();
        long began = System.nanoTime();
        while (leaving.isWindingDown() && !run.hasSuccessor() && System.nanoTime() - began < FAREWELL_LIMIT) {
            leaving.advance(0);
            if (!leaving.transport.pause()) {
                return;
            }
        }
    }

    @Override
    public void close() {
        if (transport != null) {
            transport.close();
        }
    }
}

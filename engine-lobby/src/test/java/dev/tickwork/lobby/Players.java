package dev.tickwork.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Options;
import dev.tickwork.core.Texts;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Key;
import dev.tickwork.input.Typing;
import dev.tickwork.lobby.internal.Disk;
import dev.tickwork.lobby.party.Party;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.LocalNetwork;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.ui.ScreenTester;
import dev.tickwork.zmq.RoomFinder;
import dev.tickwork.zmq.ZmqOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Windows that take turns on the test's thread, so one that waited inside a frame would never get its answer. */
final class Players implements AutoCloseable {
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    private final List<ScreenTester> all = new ArrayList<>();
    private final int discoveryPort = freePort();

    /** A local network that is only this machine, so that no test broadcasts. */
    private final class Loopback implements LocalNetwork {
        private RoomFinder finder;

        @Override
        public MatchOptions host() {
            return MatchOptions.host(0).announce().with(ZmqOptions.DISCOVERY_PORT, (long) discoveryPort);
        }

        @Override
        public List<ListedRoom> rooms() {
            if (finder == null) finder = RoomFinder.listen("127.0.0.1", discoveryPort);
            return finder.rooms().stream().map(RoomFinder.Found::room).toList();
        }

        @Override
        public void stopListening() {
            if (finder != null) finder.close();
            finder = null;
        }

        @Override
        public String addressOf(MatchStatus match) {
            return match.address();
        }
    }

    static int freePort() {
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    ScreenTester start(Tickwork game, String... options) {
        return start(game, new Disk(), options);
    }

    ScreenTester start(Tickwork game, Disk disk, String... options) {
        game.with(new Extension() {
            @Override
            public int order() {
                return -40;
            }

            @Override
            public void open(Wiring wiring) {
                wiring.add(disk);
            }
        });
        game.with(new Extension() {
            @Override
            public void open(Wiring wiring) {
                if (wiring.find(LocalNetwork.class) != null) wiring.add(new Loopback());
            }
        });
        ScreenTester player = ScreenTester.start(game, options);
        all.add(player);
        return player;
    }

    /** Opens a window, goes to "Play online" and enters a name. */
    ScreenTester online(Tickwork game, String name, String... options) {
        return start(game, options)
                .click("tickwork.online.title")
                .click("tickwork.online.name")
                .type(name)
                .press(Key.ENTER);
    }

    void runUntil(BooleanSupplier done) {
        long began = System.nanoTime();
        do {
            assertThat(System.nanoTime() - began)
                    .as(() -> "nanoseconds waited, with the screens showing "
                            + all.stream().map(ScreenTester::texts).toList())
                    .isLessThan(PATIENCE_NANOS);
            all.forEach(player -> player.frames(1));
            LockSupport.parkNanos(4_000_000);
        } while (!done.getAsBoolean());
    }

    /** Runs until a player's screens show every one of some texts or keys. */
    ScreenTester await(ScreenTester player, String... labels) {
        Texts texts = player.engine().view().texts();
        runUntil(() ->
                player.texts().containsAll(Stream.of(labels).map(texts::get).toList()));
        return player;
    }

    /** Runs until these players have left the lobby, and each one's seats are in the game. */
    void awaitPlay(ScreenTester... players) {
        runUntil(() -> Stream.of(players)
                .allMatch(player -> match(player) != null
                        && match(player).hasStarted()
                        && (match(player).isReady() || match(player).seat() < 0)
                        && match(player).confirmedTick() > 5));
    }

    /** Runs until every game has quit, and returns their last lines. */
    List<String> runToEnd() {
        runUntil(() -> all.stream().noneMatch(player -> player.engine().frame()));
        return all.stream().map(player -> player.engine().finish()).toList();
    }

    static MatchStatus match(ScreenTester player) {
        return player.engine().view().find(MatchStatus.class);
    }

    static Party party(ScreenTester player) {
        return player.simulation().scene(Party.class);
    }

    /** Returns what each press of a Copy button has put on the clipboard. */
    static List<String> clipboard(ScreenTester player) {
        List<String> copies = new ArrayList<>();
        player.engine()
                .devices()
                .typing()
                .connect(
                        new Typing.Clipboard() {
                            @Override
                            public String read() {
                                return "";
                            }

                            @Override
                            public void write(String text) {
                                copies.add(text);
                            }
                        },
                        false);
        return copies;
    }

    @Override
    public void close() {
        // Each says goodbye while the others still run, or closing would wait for them.
        all.forEach(player -> player.engine().view().startRun(Options.NONE));
        runUntil(() -> all.stream()
                .allMatch(player -> match(player) == null || !player.engine().frame()));
        all.forEach(ScreenTester::close);
    }
}

package dev.tickwork.zmq;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Run;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.replay.Replay;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--serve", "--host"})
    void encryptedMatchEndsOnOneHashWhichEveryRecordingReplaysTo(String mode) throws IOException {
        Path password = Files.writeString(folder.resolve("password"), "open sesame\n");
        Path fromNotepad = Files.writeString(folder.resolve("password.txt"), "\uFEFFopen sesame\r\n");
        int players = mode.equals("--serve") ? 2 : 3;
        try (Running room = Running.arena(
                        mode,
                        0,
                        "--players",
                        players,
                        "--seed",
                        7,
                        "--ticks",
                        40,
                        "--lag",
                        60,
                        "--password-file",
                        password,
                        "--record",
                        folder.resolve("room"));
                Running ann = Running.arena(
                        "--join",
                        room.address(),
                        "--ticks",
                        40,
                        "--lag",
                        60,
                        "--jitter",
                        10,
                        "--password-file",
                        password);
                Running bob = Running.arena(
                        "--join", room.address(), "--password-file", fromNotepad, "--record", folder.resolve("bob"))) {
            assertThat(room.outcome())
                    .matches("ticks=40 hash=[0-9a-f]{16} scene=Arena")
                    .isEqualTo(ann.outcome())
                    .isEqualTo(bob.outcome());
            assertThat(Integer.parseInt(bob.lastLine().replaceAll(".* ping=", "")))
                    .isGreaterThanOrEqualTo(55);
            for (String file : List.of("room", "bob")) {
                Simulation replayed = Replay.assertPlays(Arena.game(), folder.resolve(file));
                assertThat(room.outcome()).contains(String.format("%016x", replayed.hash()));
                assertThat(replayed.config().seed()).isEqualTo(7);
            }
        }
    }

    @Test
    void matchStartsFromASaveAndALateJoinersRecordingReplays() {
        Path save = folder.resolve("save");
        Running.arena("--ticks", 500, "--save", save).lastLine();
        try (Running host = Running.arena("--host", 0, "--load", save)) {
            host.await(match -> match.confirmedTick() > 505);
            try (Running late = Running.arena("--join", host.address(), "--record", folder.resolve("late"))) {
                Running.await(() -> late.ask(engine ->
                        engine.view().find(Run.class).confirmed().lastInput(1).isPresent()));
                host.close();
                assertThat(late.outcome()).isEqualTo(host.outcome());
                assertThat(host.outcome())
                        .contains(String.format(
                                "%016x",
                                Replay.assertPlays(Arena.game(), folder.resolve("late"))
                                        .hash()));
            }
        }
    }

    @Test
    void clientStartedBeforeItsServerStillJoins() throws IOException, InterruptedException {
        int port = Running.freePort();
        try (Running client = Running.arena("--join", "localhost:" + port)) {
            Thread.sleep(300);
            try (Running server = Running.arena("--serve", port, "--ticks", 1)) {
                assertThat(client.outcome()).isEqualTo(server.outcome());
            }
        }
    }

    /** A game of the same name whose classes are others. */
    static final class Impostor implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    /** An asset that steps could read. */
    record Rules(String name, long fingerprint) implements Asset {}

    @Test
    void refusalSaysWhatDiffers() throws IOException {
        Path password = Files.writeString(folder.resolve("password"), "one");
        Path wrong = Files.writeString(folder.resolve("wrong"), "two");
        try (Running nobody = Running.arena("--join", "127.0.0.1:" + Running.freePort());
                Running open = new Running(Arena.game().uses(new Rules("rules.txt", 1)), "--serve", 0);
                Running closed = Running.arena("--serve", 0, "--password-file", password)) {
            String at = open.address();
            assertThat(new Running(Arena.game("Chess"), "--join", at).refusal())
                    .contains("another game: Arena, not Chess");
            assertThat(new Running(Arena.game().version("2"), "--join", at).refusal())
                    .contains("another build: version 1, not 2");
            assertThat(new Running(Tickwork.game("Arena", Impostor::new), "--join", at).refusal())
                    .contains("another build of Arena");
            assertThat(new Running(Arena.game().uses(new Rules("rules.txt", 2)), "--join", at).refusal())
                    .contains("another asset set", "rules.txt");
            assertThat(Running.arena("--serve", open.port()).refusal()).contains(at, "the port is in use");
            assertThat(Running.arena("--join", closed.address()).refusal()).contains("--password-file");
            assertThat(Running.arena("--join", closed.address(), "--password-file", wrong)
                            .refusal())
                    .contains("password is wrong");
            assertThat(nobody.refusal()).startsWith("Nobody answers at 127.0.0.1:");
            assertThat(open.<Boolean>ask(
                            engine -> engine.view().find(MatchStatus.class).hasStarted()))
                    .isFalse();
        }
    }

    @Test
    void badUsageIsExplained() throws IOException {
        assertThat(Running.arena("--serve", 0, "--host", 0).refusal())
                .isEqualTo("--serve and --host cannot be used together");
        assertThat(Running.arena("--lag", 50).refusal()).startsWith("--lag needs --serve or --host or --join");
        assertThat(Running.arena("--join", "7777").refusal()).contains("expected HOST:PORT");
        assertThat(Running.arena("--join", "localhost:70000").refusal()).contains("expected HOST:PORT");
        assertThat(Running.arena("--serve", 0, "--password-file", folder.resolve("none"))
                        .refusal())
                .endsWith("(no such file)");
        assertThat(Running.arena("--serve", 0, "--password-file", Files.writeString(folder.resolve("blank"), " \n"))
                        .refusal())
                .endsWith("holds no password");
    }

    @Test
    void discoveryFindsOnlyARoomThatAnnouncesItself() throws IOException {
        int port;
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
        try (Running silent = Running.arena("--serve", 0);
                Running room = Running.arena(
                        "--serve", 0, "--ticks", 1, "--announce", "--discovery-port", port, "--name", "Den")) {
            silent.port();
            try (RoomFinder discovery = RoomFinder.listen("127.0.0.1", port)) {
                Running.await(() -> !discovery.rooms().isEmpty());
                assertThat(discovery.rooms())
                        .containsExactly(new RoomFinder.Found(
                                "Arena", new ListedRoom(room.address(), "Den", 0, 4, false, false)));
            }
            assertThat(Running.arena("--discover", "--discovery-port", port).outcome())
                    .isEqualTo(room.outcome());
        }
    }
}

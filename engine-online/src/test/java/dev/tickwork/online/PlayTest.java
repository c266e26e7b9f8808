package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.match.FrontDesk;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.RoomSearch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayTest {
    @TempDir
    Path folder;

    @AutoClose
    private final Hub hub = Hub.start(0, Options.NONE);

    @Test
    void playersMeetByCodeOverQuicAndWithUdpBlockedAndEndOnOneHash() throws Exception {
        Path password = Files.writeString(folder.resolve("password"), "\uFEFFsesame\r\n");
        Random random = new Random(1);
        try (Router blocked = new Router(hub.address(), () -> true);
                Router lossy = new Router(hub.address(), () -> random.nextInt(20) == 0);
                Running opener = new Running(
                        "--hub",
                        hub.address(),
                        "--players",
                        3,
                        "--ticks",
                        120,
                        "--password-file",
                        password,
                        "--lag",
                        80)) {
            String code = opener.status(MatchStatus::roomCode).toLowerCase(Locale.ROOT);
            try (Running stranger = new Running("--hub", hub.address(), "--room", code);
                    Running second = new Running(
                            "--hub", blocked.address(), "--room", code, "--ticks", 120, "--password-file", password);
                    Running third = new Running(
                            "--hub", lossy.address(), "--room", code, "--ticks", 120, "--password-file", password)) {
                assertThat(stranger.refusal()).isEqualTo(Reason.WRONG_PASSWORD);
                assertThat(opener.outcome())
                        .startsWith("ticks=120 ")
                        .isEqualTo(second.outcome())
                        .isEqualTo(third.outcome());
                assertThat(Integer.parseInt(opener.lastLine().replaceFirst(".*ping=", "")))
                        .isGreaterThanOrEqualTo(78);
            }
        }
    }

    @Test
    @Tag("slow")
    void aListedRoomIsFoundOutlivesItsOpenerAndEndsWithTheHub() {
        try (Running opener = new Running("--hub", hub.address(), "--listed", "--name", "Ann")) {
            opener.await(MatchStatus::hasStarted);
            String code = opener.status(MatchStatus::roomCode);
            RoomSearch search =
                    opener.ask(engine -> engine.view().find(FrontDesk.class).browse(hub.address()));
            Waiting.until(() -> opener.ask(engine -> search.isDone()));
            assertThat(search.rooms()).containsExactly(new ListedRoom(code, "Ann", 1, 4, true, false));

            try (Running late = new Running("--hub", hub.address(), "--quick-match")) {
                late.await(MatchStatus::hasStarted);
                assertThat(late.status(MatchStatus::roomCode)).isEqualTo(code);
                opener.close();
                long left = late.status(MatchStatus::confirmedTick);
                late.await(match -> match.confirmedTick() > left + 30 && match.corrections() == 0);

                hub.close();
                assertThat(late.refusal()).isEqualTo(Reason.HUB_UNAVAILABLE);
            }
        }
    }

    @Test
    @Tag("slow")
    void aGamesOwnServerListensOnlineToo() throws Exception {
        Path password = Files.writeString(folder.resolve("password"), "sesame");
        try (Running server = new Running(
                "--serve",
                0,
                "--online",
                "--key-file",
                folder.resolve("key"),
                "--players",
                2,
                "--ticks",
                90,
                "--password-file",
                password)) {
            String address = server.status(MatchStatus::address);
            try (Running stranger = new Running("--join", address)) {
                assertThat(stranger.refusal()).isEqualTo(Reason.WRONG_PASSWORD);
            }
            try (Router blocked = new Router(address, () -> true);
                    Running first = new Running("--join", address, "--password-file", password);
                    Running second = new Running("--join", blocked.address(), "--password-file", password)) {
                assertThat(server.outcome())
                        .startsWith("ticks=90 ")
                        .isEqualTo(first.outcome())
                        .isEqualTo(second.outcome());
            }
        }
    }

    @Test
    void framesGoOnWhileNobodyAnswersAndASearchCanBeCancelled() throws Exception {
        try (Router silent = new Router(hub.address(), () -> true)) {
            silent.isStalled = true;
            try (Engine engine = Arena.game().start("--headless")) {
                engine.frame();
                RoomSearch search = engine.view().find(FrontDesk.class).browse(silent.address());
                Waiting.until(() -> engine.frame() && !search.isDone() && silent.packets.get() > 0);
                search.cancel();

                assertThat(search.isDone()).isTrue();
                assertThat(search.failure()).isNull();
                assertThat(engine.view()
                                .find(FrontDesk.class)
                                .browse("nonsense")
                                .failure()
                                .reason())
                        .isEqualTo(Reason.BAD_ADDRESS);
            }
        }
    }
}

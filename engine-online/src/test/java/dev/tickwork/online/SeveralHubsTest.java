package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.core.Options;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.DeskMessage.Moved;
import dev.tickwork.match.spi.DeskMessage.Open;
import dev.tickwork.match.spi.DeskMessage.Refused;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.online.internal.game.SocketDialler;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SeveralHubsTest {
    @TempDir
    Path folder;

    @AutoClose
    private final SocketDialler dialler = new SocketDialler();

    private final int redisPort = Waiting.freePort();
    private final String redisUrl = "redis://:s%40fe@127.0.0.1:" + redisPort + "/3";

    private Child redis() throws IOException {
        boolean isInstalled = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(place -> new File(place, "redis-server").canExecute());
        assumeTrue(
                isInstalled || Boolean.getBoolean("tickwork.requireTools"),
                "This needs the Debian package redis-server");
        return new Child(new ProcessBuilder(
                        "redis-server",
                        "--bind",
                        "127.0.0.1",
                        "--port",
                        "" + redisPort,
                        "--save",
                        "",
                        "--requirepass",
                        "s@fe")
                .directory(folder.toFile()));
    }

    private static void awaitDirectory(String hub, int state) {
        Waiting.until(() -> {
            try {
                return DeskTest.page(HubAddress.parse(hub).port(), "/metrics").contains("_directory_up " + state);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                LockSupport.parkNanos(100_000_000);
            }
        });
    }

    private String openAt(String hub) {
        return ((Admitted) Phone.ask(dialler, hub, new Open(Phone.GAME, "", "", false))).code();
    }

    /** Asks slowly enough not to use up the guesses. */
    private void awaitAnswer(String hub, String code, Predicate<DeskMessage> isRight) {
        Waiting.until(() -> {
            LockSupport.parkNanos(1_000_000_000);
            return isRight.test(Phone.ask(dialler, hub, new Join(code, "", 0)));
        });
    }

    @Test
    void anyHubLeadsToARoomAndTheRestOutliveRedisOrAHub() throws Exception {
        try (Child firstRedis = redis();
                Child doomed = new Child(Child.java(folder, Hub.class.getName(), 0, "--redis", redisUrl));
                Hub survivor = Hub.start(0, Options.NONE.with(OnlineOptions.REDIS, redisUrl))) {
            String near = survivor.address();
            String far = doomed.after("hub=");
            awaitDirectory(near, 1);
            awaitDirectory(far, 1);
            try (Running opener = new Running("--hub", near, "--players", 2);
                    Running friend = new Running("--hub", far, "--room", opener.status(MatchStatus::roomCode))) {
                friend.await(MatchStatus::hasStarted);
                String code = friend.status(MatchStatus::roomCode);
                assertThat(friend.status(MatchStatus::address)).isEqualTo(near);

                firstRedis.close();
                awaitDirectory(far, 0);
                assertThat(((Refused) Phone.ask(dialler, far, new Join(code, "", 0))).reason())
                        .isEqualTo(Reason.HUB_UNAVAILABLE);
                String meanwhile = openAt(far);

                try (Child emptyRedis = redis()) {
                    awaitAnswer(far, code, new Moved(HubAddress.parse(near))::equals);
                    awaitAnswer(near, meanwhile, new Moved(HubAddress.parse(far))::equals);

                    doomed.close();
                    try (Running tooLate = new Running("--hub", near, "--room", meanwhile)) {
                        assertThat(tooLate.refusal()).isIn(Reason.UNREACHABLE, Reason.NO_SUCH_ROOM);
                    }
                    awaitAnswer(
                            near,
                            meanwhile,
                            answer -> answer instanceof Refused no && no.reason() == Reason.NO_SUCH_ROOM);
                    assertThat(emptyRedis.process.isAlive()).isTrue();
                }
                long tick = friend.status(MatchStatus::confirmedTick);
                opener.await(match ->
                        match.confirmedTick() > tick + 10 && match.players().size() == 2);
            }
        }
    }
}

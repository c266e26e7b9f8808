package dev.tickwork.zmq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.spi.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The test of protocol 1: the Python client of the first release, which is never edited, plays in today's rooms. */
class ReleasedClientTest {
    private static final String PYTHON = "/usr/bin/python3";
    private static final String CLIENT = "../engine-net/src/test/frozen/protocol-1/client.py";

    @ParameterizedTest
    @CsvSource({"--serve, true, 0", "--host, false, 1"})
    void releasedClientTakesASeatAndItsShotReachesTheGame(String mode, boolean locked, int seat, @TempDir Path folder)
            throws IOException, InterruptedException {
        boolean hasPython = Files.isExecutable(Path.of(PYTHON))
                && new ProcessBuilder(PYTHON, "-c", "import zmq").start().waitFor() == 0;
        assumeTrue(
                hasPython || Boolean.getBoolean("tickwork.requireTools"), "This needs the Debian package python3-zmq");
        String password =
                Files.writeString(folder.resolve("password"), "sésame\n").toString();
        Path output = folder.resolve("output");
        try (Running room = locked ? Running.arena(mode, 0, "--password-file", password) : Running.arena(mode, 0)) {
            ProcessBuilder builder =
                    new ProcessBuilder(PYTHON, CLIENT, room.address(), "Arena", "" + Arena.Move.FIRE.ordinal());
            builder.command().addAll(locked ? List.of("--password-file", password) : List.of());
            Process client = builder.redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            try {
                assertThat(client.waitFor(60, TimeUnit.SECONDS)).isTrue();
            } finally {
                client.destroyForcibly();
            }
            assertThat(output).content().contains("seat " + seat + " holds action 2", "seat=" + seat + " moves=1");
            assertThat(client.exitValue()).isZero();
            int shots =
                    room.ask(engine -> engine.view().find(Run.class).confirmed().scene(Arena.class).shots[seat]);
            assertThat(shots).isPositive();
        }
    }
}

package dev.tickwork.samples.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectReplayTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    private int inspect(String... args) {
        return Inspect.execute(
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                args);
    }

    @Test
    void aReplayIsKnownByItsContentAndListed(@TempDir Path folder) throws IOException {
        Path file = Files.copy(Path.of("src/test/replays/breakout.replay"), folder.resolve("renamed.csv"));
        assertThat(inspect(file.toString(), "--list")).isZero();
        assertThat(out.toString(StandardCharsets.UTF_8).lines())
                .contains("45 seat 0 FIRE down", "45 scene Level1")
                .anyMatch(line -> line.endsWith(" event Collision(Ball, Brick)"))
                .endsWith("game=Breakout format=1 ticks=12000");
    }

    @Test
    void badInputGetsOneLineAndStatusTwo(@TempDir Path folder) {
        assertThat(inspect(folder.resolve("absent").toString())).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8)).hasLineCount(1).contains("absent: cannot be read");
        assertThat(inspect()).isEqualTo(2);
        assertThat(inspect(folder.toString())).isEqualTo(2);
        assertThat(out.size()).isZero();
    }
}

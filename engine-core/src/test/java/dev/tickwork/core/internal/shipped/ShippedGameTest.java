package dev.tickwork.core.internal.shipped;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedGameTest {
    private final ByteArrayOutputStream console = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    private void log(String text, int times) throws IOException {
        try (LogFile log = new LogFile(folder, "heading\n", new PrintStream(console, true, UTF_8))) {
            for (int i = 0; i < times; i++) log.write((text + i + "\n").getBytes(UTF_8));
        }
    }

    @Test
    void theLogOfTheRunBeforeIsKept() throws IOException {
        log("first", 1);
        log("second", 1);
        log("third", 1);
        assertThat(folder.resolve("log.txt")).hasContent("heading\nthird0\n");
        assertThat(folder.resolve("log-previous.txt")).hasContent("heading\nsecond0\n");
        assertThat(console.toString(UTF_8)).isEqualTo("first0\nsecond0\nthird0\n");
    }

    @Test
    void aFloodStaysWithinTheLimitAndKeepsItsEnd() throws IOException {
        log("x".repeat(1000), 3500);
        assertThat(Files.readString(folder.resolve("log.txt")))
                .startsWith("heading\n")
                .endsWith("x3499\n")
                .hasSizeLessThan(LogFile.MAX_BYTES);
        assertThat(Files.size(folder.resolve("log-previous.txt"))).isLessThan(LogFile.MAX_BYTES + 2000);
    }

    @Test
    void serversAndScriptedRunsAreUnattended() {
        assertThat(ShippedGame.isAttended()).isTrue();
        assertThat(ShippedGame.isAttended("--join", "localhost:7777", "--fullscreen"))
                .isTrue();
        for (String option : new String[] {"--headless", "--serve", "--serve=7777", "--ticks=5", "--sync-test"}) {
            assertThat(ShippedGame.isAttended("--unknown", option)).as(option).isFalse();
        }
    }
}

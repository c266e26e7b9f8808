package dev.tickwork.samples.horde;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Options;
import dev.tickwork.online.Hub;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class HubTest {
    private final List<Process> players = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void endPlayers() {
        players.forEach(player -> player.destroyForcibly().onExit().join());
    }

    /** The match is long enough for the title, the keepers and the first cards. */
    @Test
    @Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void fourProcessesWithLagEndOnOneHash() throws IOException {
        try (Hub hub = Hub.start(0, Options.NONE)) {
            BufferedReader opener = play(hub, "--players=4");
            String room = opener.readLine();
            assertThat(room).startsWith("room=");
            List<BufferedReader> outputs =
                    List.of(opener, play(hub, "--" + room), play(hub, "--" + room), play(hub, "--" + room));

            List<String> lastLines = outputs.stream()
                    .map(out -> out.lines().reduce("", (earlier, line) -> line))
                    .toList();
            assertThat(lastLines)
                    .allSatisfy(line -> assertThat(line)
                            .matches("ticks=600 hash=\\w{16} scene=Night rollbacks=[1-9]\\d* ping=\\d+"));
            assertThat(lastLines.stream()
                            .map(line -> line.replaceAll(" rollbacks.*", ""))
                            .distinct())
                    .hasSize(1);
        }
    }

    private BufferedReader play(Hub hub, String role) throws IOException {
        Process player = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Dtickwork.data=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Horde.class.getName(),
                        "--headless",
                        "--autopilot",
                        "--ticks=600",
                        "--lag=100",
                        "--hub=" + hub.address(),
                        role)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        players.add(player);
        return player.inputReader();
    }
}

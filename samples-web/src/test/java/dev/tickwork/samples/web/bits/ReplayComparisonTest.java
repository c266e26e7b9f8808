package dev.tickwork.samples.web.bits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.TickworkException;
import dev.tickwork.samples.web.TestSite;
import dev.tickwork.web.build.internal.bits.ReplayComparison;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayComparisonTest {
    @TempDir
    Path replays;

    private final List<String> passed = new ArrayList<>();

    private void verify() {
        new ReplayComparison(
                        TestSite.classPath(), DriftProbe.class.getName(), TestSite.folder(), "driftprobe/index.html")
                .verify(replays, passed::add);
    }

    private String record(String name, int ticks) {
        return TestSite.onDesktop(
                DriftProbe.game(), "--headless", "--ticks=" + ticks, "--record=" + replays.resolve(name));
    }

    @Test
    void eachReplayPassesOrIsNamedWithItsFault() throws IOException {
        String hash = record("short & sweet.replay", 90).split(" ")[1];
        record("long.replay", 130);
        Files.writeString(replays.resolve("damaged.replay"), "no replay");

        assertThatThrownBy(this::verify)
                .isInstanceOf(TickworkException.class)
                .message()
                .contains("damaged.replay: it does not play on the desktop")
                .contains("long.replay: it plays on the desktop, but not in a browser")
                .contains("tick 100");
        assertThat(passed)
                .singleElement()
                .asString()
                .startsWith("short & sweet.replay")
                .contains("ticks=90", hash);
        assertThat(TestSite.folder().resolve("driftprobe")).isDirectoryNotContaining("glob:**.replay");
    }

    @Test
    void aFolderWithoutReplaysIsNoPass() {
        assertThatThrownBy(this::verify).hasMessageContaining("holds no replay");
    }
}

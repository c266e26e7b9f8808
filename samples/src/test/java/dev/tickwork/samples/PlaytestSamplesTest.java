package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Tickwork;
import dev.tickwork.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class PlaytestSamplesTest {
    @Test
    void thePlaytesterGetsIntoEachSampleFindsNoFaultAndLeavesReplaysThatVerify(@TempDir Path temp) throws IOException {
        for (Tickwork game : Games.all()) {
            Path folder = temp.resolve(game.name());
            assertThat(game.execute("--explore-ticks", "5000", "--explore-out", folder.toString()))
                    .as(game.name())
                    .isZero();
            try (Stream<Path> files = Files.list(folder)) {
                List<Path> replays = files.filter(
                                file -> file.getFileName().toString().startsWith("scene-"))
                        .toList();
                assertThat(replays).as(game.name()).hasSizeGreaterThan(1);
                for (Path replay : replays) {
                    assertThat(replay)
                            .hasFileName(
                                    "scene-" + Replay.assertPlays(game, replay).sceneName() + ".replay");
                }
            }
        }
    }
}

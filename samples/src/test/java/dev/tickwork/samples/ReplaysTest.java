package dev.tickwork.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import dev.tickwork.replay.Determinism;
import dev.tickwork.replay.Replay;
import dev.tickwork.samples.breakout.Breakout;
import dev.tickwork.samples.catching.Catch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** These replays stand for those that players have, so they are never recorded again. */
class ReplaysTest {
    static List<Path> replays() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/replays"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("replays")
    void aCommittedReplayStillPlays(Path file) {
        Replay replay = Replay.read(file);
        Tickwork game =
                Games.named(replay.game()).orElseThrow(() -> new AssertionError("Games lacks " + replay.game()));
        assertThat(Replay.assertPlays(game, file).tick())
                .isEqualTo(replay.lastTick())
                .isPositive();
    }

    @Test
    void everySampleHasAReplay() throws IOException {
        assertThat(replays())
                .map(file -> Replay.read(file).game())
                .containsAll(Games.all().stream().map(game -> game.name()).toList());
    }

    @Test
    void everySamplePassesTheDeterminismCheck() {
        Games.all().forEach(Determinism::assertHolds);
        Determinism.assertHolds(Tickwork.game("Catch", Catch::new));
    }

    @Test
    void breakoutSavedAndLoadedEndsLikeAnUnbrokenRun(@TempDir Path folder) {
        String save = folder.resolve("breakout.save").toString();
        playBreakout("--ticks", "1000", "--save", save);
        assertThat(playBreakout("--ticks", "3000", "--load", save)).isEqualTo(playBreakout("--ticks", "3000"));
    }

    @Test
    void aSeedThatASaveOverridesIsReported(@TempDir Path folder) {
        String save = folder.resolve("breakout.save").toString();
        playBreakout("--ticks", "1", "--seed", "5", "--save", save);
        PrintStream err = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            playBreakout("--ticks", "2", "--load", save);
            playBreakout("--ticks", "2", "--load", save, "--seed", "5");
            playBreakout("--ticks", "2", "--load", save, "--seed", "6");
        } finally {
            System.setErr(err);
        }
        assertThat(log.toString(UTF_8)).containsOnlyOnce("--seed").contains("--seed 6 is ignored", "its own, 5");
    }

    private static String playBreakout(String... options) {
        String[] args = Stream.concat(Stream.of("--headless", "--autopilot"), Stream.of(options))
                .toArray(String[]::new);
        try (Engine engine = Breakout.game().start(args)) {
            while (engine.frame()) engine.awaitNextFrame();
            return engine.finish();
        }
    }
}

package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.replay.Replay;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The release wrote these files when their maps lay in /tmp/maps/a. The adventure's crosses into a linked map. */
class MovedMapsTest {
    private static final Path MOVED = EngineModules.ROOT.resolve("released/moved");

    private static String run(String sample, String map, Object... args) {
        Path relative = Path.of("")
                .toAbsolutePath()
                .relativize(MOVED.resolve("maps").resolve(map).toAbsolutePath());
        String[] line = Stream.concat(Stream.of("--headless", "--map", relative), Stream.of(args))
                .map(String::valueOf)
                .toArray(String[]::new);
        try (Engine engine = Games.named(
                        Replay.read(MOVED.resolve(sample + ".save")).game())
                .orElseThrow()
                .start(line)) {
            while (engine.frame()) engine.awaitNextFrame();
            return engine.finish();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "maze, m.txt, ticks=200 hash=0c7cd732ef6cf3f2",
        "adventure, rooms/hall.tmx, ticks=300 hash=16dfbb13daf737d1"
    })
    void aReleasedReplayPlaysAndSeeksWithItsMapsElsewhere(String sample, String map, String ending) {
        Path replay = MOVED.resolve(sample + ".replay");
        assertThat(run(sample, map, "--replay", replay)).startsWith(ending);
        assertThat(run(sample, map, "--replay", replay, "--seek", 170)).startsWith(ending);
    }

    @ParameterizedTest
    @CsvSource({"maze, m.txt, 200, 0c7cd732ef6cf3f2", "adventure, rooms/hall.tmx, 400, 6edc254bebe260ff"})
    void aReleasedSaveCarriesOnWithItsMapsElsewhere(String sample, String map, int ticks, String hash) {
        assertThat(run(sample, map, "--autopilot", "--load", MOVED.resolve(sample + ".save"), "--ticks", ticks))
                .startsWith("ticks=" + ticks + " hash=" + hash);
    }
}

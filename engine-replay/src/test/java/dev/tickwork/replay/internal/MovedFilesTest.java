package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Config;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Run;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Replay;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MovedFilesTest extends WithFiles {
    /** Keeps the path, and reads the file on every tick. */
    static final class Keeper implements Game {
        String map;
        int sum;

        Keeper(Config config) {
            map = config.option("--map");
            sum = Asset.readText(map).length();
        }

        @Override
        public void step(Tick tick) {
            sum += Asset.readText(map).charAt(0);
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    /** Keeps both paths from its fifth tick, and reads the files as the engine's formats do, with no fingerprint. */
    static final class Late implements Game {
        String map;
        String rules;
        int sum;

        @Override
        public void step(Tick tick) {
            if (tick.number() < 5) return;
            map = tick.config().option("--map");
            rules = tick.config().option("--rules");
            sum += Assets.current().read(map)[0] + 2 * Assets.current().read(rules)[0];
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    /** Opens the file without the engine. */
    static final class Direct implements Game {
        String text;

        Direct(Config config) {
            try {
                text = Files.readString(Path.of(config.option("--map")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }

    private Path then;
    private Path now;

    @BeforeEach
    void writeMap() throws IOException {
        then = Files.writeString(Files.createDirectory(folder.resolve("a")).resolve("m.txt"), "x");
        now = Files.createDirectory(folder.resolve("b")).resolve("m.txt");
    }

    private static Tickwork game(Function<Config, Game> factory) {
        return Tickwork.game("Moved", factory).fileOption("--map", "").fileOption("--rules", "");
    }

    private static String run(Function<Config, Game> factory, Object... args) {
        Object[] line = Stream.concat(Stream.of("--headless"), Stream.of(args)).toArray();
        try (Rig rig = new Rig(game(factory), line)) {
            return rig.toEnd();
        }
    }

    @Test
    void aReplayPlaysAndSeeksWithItsMovedFile() throws IOException {
        String line = run(Keeper::new, "--map", then, "--ticks", 200, "--record", replay);
        Files.move(then, now);
        assertThat(run(Keeper::new, "--map", now, "--replay", replay)).startsWith(line);
        assertThat(run(Keeper::new, "--map", now, "--replay", replay, "--seek", 150))
                .startsWith(line);
        assertThat(Assets.current().exists(then.toString())).as("after the run").isFalse();
    }

    @Test
    void aCopyStandsInForItsFileInOneRunOnly() throws IOException {
        run(Keeper::new, "--map", then, "--ticks", 20, "--record", replay);
        Files.move(then, now);
        try (Rig rig = new Rig(game(Keeper::new), "--map", now)) {
            Run run = rig.start(Replay.playing(replay)).wiring.get(Run.class);
            assertThat(run.assets().exists(then.toString())).isTrue();
            try (Rig other = new Rig(game(Keeper::new), "--map", now)) {
                assertThat(other.wiring.get(Run.class).assets().exists(then.toString()))
                        .as("in another window's run")
                        .isFalse();
            }
            assertThat(rig.toNextRun().reason()).isEqualTo(Ending.Reason.FINISHED);
            assertThat(run.assets().exists(then.toString())).isFalse();
        }
    }

    @Test
    void aCopyThatDiffersIsNamed() throws IOException {
        run(Keeper::new, "--map", then, "--ticks", 20, "--record", replay);
        Files.writeString(now, "y");
        assertThatThrownBy(() -> run(Keeper::new, "--map", now, "--replay", replay))
                .hasMessageContaining("m.txt has changed");
    }

    @Test
    void pathsThatEnterTheStateLaterAreFollowedEachToItsOwnCopy() throws IOException {
        Path rules = Files.writeString(then.resolveSibling("r.txt"), "r");
        String line = run(config -> new Late(), "--map", then, "--rules", rules, "--ticks", 20, "--record", replay);
        Files.move(then, now);
        Files.writeString(now.resolveSibling("r.txt"), "other");
        Path movedRules = Files.move(rules, folder.resolve("renamed.txt"));
        assertThat(run(config -> new Late(), "--map", now, "--rules", movedRules, "--replay", replay))
                .startsWith(line);
    }

    @Test
    void aGameThatOpensTheFileItselfIsGivenItsTruePath() throws IOException {
        String line = run(Direct::new, "--map", then, "--ticks", 20, "--record", replay);
        Files.move(then, now);
        assertThat(run(Direct::new, "--map", now, "--replay", replay)).startsWith(line);
    }

    @Test
    void aSaveCarriesOnWithItsCopyButNotInAnotherMap() throws IOException {
        String line = run(Keeper::new, "--map", then, "--ticks", 40);
        run(Keeper::new, "--map", then, "--ticks", 20, "--save", save);
        Files.writeString(now, "y");
        assertThat(run(Keeper::new, "--map", now, "--load", save, "--ticks", 40))
                .isEqualTo(line);
        Files.writeString(now, "x");
        Files.writeString(then, "y");
        assertThat(run(Keeper::new, "--map", now, "--load", save, "--ticks", 40))
                .isEqualTo(line);
        Files.delete(then);
        assertThat(run(Keeper::new, "--map", now, "--load", save, "--ticks", 40, "--record", replay))
                .isEqualTo(line);
        assertThat(run(Keeper::new, "--map", now, "--replay", replay)).startsWith(line);
    }

    @Test
    void aQuickSaveLoadsAfterItsFileHasMoved() throws IOException {
        String line;
        try (Rig rig = new Rig(game(Keeper::new), "--map", then, "--seed", 1, "--ticks", 40)) {
            line = rig.frames(20).tap(Key.F5).toEnd();
        }
        Files.move(then, now);
        try (Rig rig = new Rig(game(Keeper::new), "--map", now, "--seed", 2, "--ticks", 40)) {
            assertThat(rig.tap(Key.F9).toEnd()).isEqualTo(line);
        }
    }
}

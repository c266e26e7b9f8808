package dev.tickwork.samples.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import dev.tickwork.input.InputFrame;
import dev.tickwork.replay.Replay;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Opens what each generation of the formats wrote, which lies in a numbered folder that is never written again. A
 * failure here means that players would lose their files: fix the engine.
 */
class FrozenFilesTest {
    private static final Path FROZEN = Path.of("src/test/frozen");
    private static final int SAVED_AT = 260; // with the desk on top of the museum
    private static final int END = 760;

    /** {@code -Dfreeze=N} adds folder N, and fails if it exists. */
    @BeforeAll
    static void freezeIfAsked() throws IOException {
        Integer generation = Integer.getInteger("freeze");
        if (generation != null) write(Files.createDirectory(FROZEN.resolve(generation.toString())));
    }

    static List<Path> generations() throws IOException {
        try (Stream<Path> folders = Files.list(FROZEN)) {
            return folders.filter(Files::isDirectory)
                    .sorted(Comparator.comparing(
                            folder -> Integer.valueOf(folder.getFileName().toString())))
                    .toList();
        }
    }

    private static void write(Path folder) throws IOException {
        Path save = folder.resolve("museum.save");
        Files.write(
                folder.resolve("museum.state"),
                play("--seed", 7, "--ticks", SAVED_AT, "--save", save).toBytes());
        play("--seed", 7, "--ticks", END, "--record", folder.resolve("whole.replay"));
        play("--load", save, "--ticks", END, "--record", folder.resolve("resumed.replay"));
    }

    private static Simulation play(Object... options) {
        String[] args = Stream.concat(Stream.of("--headless", "--autopilot"), Stream.of(options))
                .map(String::valueOf)
                .toArray(String[]::new);
        try (Engine engine = Museum.game().start(args)) {
            while (engine.frame()) engine.awaitNextFrame();
            engine.finish();
            return engine.simulation();
        }
    }

    private static void assertAsSaved(Simulation game) {
        assertThat(game.tick()).isEqualTo(SAVED_AT);
        Desk desk = game.scene(Desk.class);
        assertThat(desk.guests.value()).isEqualTo(6);
        assertThat(desk.visit.value()).isEqualTo(43.974068f);
        assertThat(desk.flags.isSet("greeted")).isTrue();
        assertThat(desk.talk.isOpen()).isTrue();

        Museum museum = desk.museum;
        assertThat(museum.till.total).isEqualTo(506);
        assertThat(museum.notices).isEqualTo(30);
        assertThat(museum.sparks.size()).isEqualTo(2);
        assertThat(museum.sparks.resolve(museum.newestSpark).life).isEqualTo(13);
        assertThat(museum.visitors.count(museum.ageing)).isEqualTo(4);
        assertThat(museum.door.progress()).isEqualTo(13 / 17f);

        Yard yard = museum.yard;
        assertThat(yard.touches).isEqualTo(27);
        assertThat(yard.ball.x()).isEqualTo(261.84952f);
        assertThat(yard.hero.body().x()).isEqualTo(77.53387f);
        assertThat(yard.crate.ground()).isSameAs(yard.lift);
        assertThat(yard.crate.contactWith(yard.lift)).isNotNull();
        assertThat(yard.ground.tileGrid()).isSameAs(yard.tiles);
        assertThat(yard.guard.column()).isEqualTo(3);
        assertThat(yard.route.length()).isEqualTo(2);
    }

    private static void assertAsEnded(Simulation game) {
        assertThat(game.tick()).isEqualTo(END);
        Museum museum = game.scene(Museum.class);
        assertThat(museum.till.total).isEqualTo(1232);
        assertThat(museum.yard.touches).isEqualTo(46);
        assertThat(museum.yard.ball.x()).isEqualTo(216.90857f);
    }

    @ParameterizedTest
    @MethodSource("generations")
    void aSaveOpensWholeAndPlaysOn(Path folder) {
        Path save = folder.resolve("museum.save");
        assertAsSaved(Replay.read(save).open(Museum.game()).seek(SAVED_AT));
        assertAsEnded(play("--load", save, "--ticks", END));
    }

    @ParameterizedTest
    @MethodSource("generations")
    void aBareStateOpensWhole(Path folder) throws IOException {
        Simulation game = Museum.game().simulate(0);
        game.load(Files.readAllBytes(folder.resolve("museum.state")));
        assertAsSaved(game);
    }

    @ParameterizedTest
    @MethodSource("generations")
    void replaysVerifyAndSeek(Path folder) {
        assertAsEnded(Replay.assertPlays(Museum.game(), folder.resolve("whole.replay")));
        assertAsEnded(Replay.assertPlays(Museum.game(), folder.resolve("resumed.replay")));
        assertAsSaved(
                Replay.read(folder.resolve("whole.replay")).open(Museum.game()).seek(SAVED_AT));
    }

    @Test
    void whatIsWrittenTodayHasBeenFrozen(@TempDir Path today) throws IOException {
        List<Path> generations = generations();
        Path newest = generations.get(generations.size() - 1);
        String advice = "a format has changed; if that is meant, freeze it with -Dfreeze=" + (generations.size() + 1);
        write(today);
        int format = Replay.read(today.resolve("whole.replay")).format();
        assertThat(Replay.read(newest.resolve("whole.replay")).format())
                .as(advice)
                .isEqualTo(format);
        // These bytes hold the state format's version, each container's version, and every type's name and fields.
        assertThat(today.resolve("museum.state")).as(advice).hasSameBinaryContentAs(newest.resolve("museum.state"));
        assertThat(InputFrame.FORMAT_VERSION)
                .as("a replay stores no version for its frames, so new frames need a new replay format")
                .isEqualTo(2);
    }
}

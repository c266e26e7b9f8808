package dev.tickwork.tools.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.Saves;
import dev.tickwork.tools.Playtest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExploreCommandTest {
    private static final String MARKUP = "<script>alert(1)</script>";

    @TempDir
    Path folder;

    private record Result(int status, String lastLine) {}

    private Result explore(Tickwork game, String... more) {
        List<String> args = new ArrayList<>(List.of(
                "--explore-ticks",
                "40000",
                "--explore-out",
                folder.resolve("out").toString()));
        args.addAll(List.of(more));
        PrintStream out = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            int status = game.execute(args.toArray(String[]::new));
            return new Result(
                    status, printed.toString(StandardCharsets.UTF_8).lines().reduce("", (first, last) -> last));
        } finally {
            System.setOut(out);
        }
    }

    record Progress(int keys) {}

    static final class Saving extends Cellar {
        @Override
        public void step(Tick tick) {
            super.step(tick);
            tick.play(Saves.save("auto"));
            if (tick.every(30)) tick.storeProfile(tick.seat(0), new Progress(age));
        }

        @Override
        public void draw(Canvas canvas) {
            Saves.of(canvas.view()).remove("precious");
            canvas.view().setPlayerName("Robot");
            Objects.requireNonNull(canvas.view().find(Storage.class)).write("note", new byte[1]);
        }
    }

    @Test
    void aSoundGameEndsWellWithAReplayToEachSceneAndNoFileOfThePlayersTouched() throws IOException {
        Tickwork game = Cellar.of(Saving::new).profile(new Progress(0));
        Path data = folder.resolve("data");
        String before = System.setProperty("tickwork.data", data.toString());
        try {
            Saves saves = Saves.of(game.simulate(1));
            saves.write("precious", game.simulate(1));
            Result result = explore(game);
            try (Stream<Path> files = Files.walk(data)) {
                assertThat(files.filter(Files::isRegularFile)).containsExactly(saves.file("precious"));
            }
            assertThat(result.status()).isZero();
            assertThat(result.lastLine()).matches("states=\\d+ scenes=Cellar,Won faults=0 leads=0 ticks=\\d+");
        } finally {
            if (before == null) System.clearProperty("tickwork.data");
            else System.setProperty("tickwork.data", before);
        }
        assertThat(Replay.assertPlays(game, folder.resolve("out/scene-Won.replay"))
                        .sceneName())
                .isEqualTo("Won");
    }

    static final class Rude extends Cellar {
        @Override
        public String name() {
            return "../" + MARKUP;
        }

        @Override
        void unlock(Tick tick) {
            throw new IllegalStateException(MARKUP);
        }
    }

    @Test
    void aFaultFailsTheRunAndTheGamesTextStaysTextInTheReport() throws IOException {
        Result result = explore(Cellar.of(Rude::new));
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.lastLine()).contains(" faults=1 replay=" + folder.resolve("out/fault-1.replay"));
        assertThat(Files.readString(folder.resolve("out/report.html")))
                .contains("IllegalStateException: &lt;script&gt;alert(1)", "<rect", "href=\"fault-1.replay\"")
                .doesNotContain("<script");
        assertThat(folder.resolve("out/scene-____script_alert_1___script_.replay"))
                .exists();
    }

    /** It is its own program, since it ends the one that it is in. */
    static final class Quitter extends Cellar {
        @Override
        public void step(Tick tick) {
            super.step(tick);
            if (hero.x() > 150) System.exit(0);
        }

        public static void main(String[] args) {
            Cellar.of(Quitter::new).run(args);
        }
    }

    @Test
    @Tag("slow")
    void aTickThatCallsSystemExitIsAFaultWithAReplay() throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Quitter.class.getName(),
                        "--explore-ticks",
                        "40000",
                        "--explore-out",
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isEqualTo(1);
        assertThat(printed).contains("A tick that ends the program", " faults=1 replay=");
        assertThat(Replay.read(folder.resolve("fault-1.replay")).crash()).contains("System.exit");
    }

    @Test
    void optionsThatMeanAnotherKindOfRunAreRefused() {
        Tickwork game = Cellar.of(Cellar::new);
        assertThat(explore(game, "--autopilot").status()).isEqualTo(2);
        assertThat(explore(game, "--save", folder.resolve("a.save").toString()).status())
                .isEqualTo(2);
        assertThat(game.execute("--headless", "--explore-first")).isEqualTo(2);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    @Tag("slow")
    void oneLineInATestExplores() {
        Tickwork game = Cellar.of(Cellar::new);
        Playtest.assertNoFaults(game, 40_000);
        assertThat(Playtest.assertNoFaults(game, 1)).containsExactly("Cellar");
        assertThatThrownBy(() -> Playtest.assertNoFaults(Cellar.of(Rude::new), 40_000))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("An exception in step", "Rude.unlock", "fault-1.replay");
    }
}

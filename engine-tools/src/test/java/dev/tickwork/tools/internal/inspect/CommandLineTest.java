package dev.tickwork.tools.internal.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Engine;
import dev.tickwork.core.TickworkException;
import dev.tickwork.input.Key;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
    @TempDir
    Path folder;

    private String record(String name, int ticks, Map<Integer, Key> presses, String... options) {
        return Recordings.record(folder.resolve(name), ticks, presses, options);
    }

    /** Returns the last line, after the message of any failed check. */
    private static String run(String... args) {
        try (Engine engine = Arena.game().start(args)) {
            try {
                while (engine.frame()) engine.awaitNextFrame();
                return engine.finish();
            } catch (DesyncException failed) {
                return failed.getMessage() + "\n" + engine.finish();
            }
        }
    }

    @Test
    void printsFieldsAsCsvWithBlanksWhereTheyAreNotThere() {
        String replay = record("a.replay", 100, Map.of(70, Key.RIGHT));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PrintStream usual = System.out;
        System.setOut(new PrintStream(out, true, StandardCharsets.UTF_8));
        String last;
        try {
            last = run(
                    "--replay",
                    replay,
                    "--seek",
                    "69",
                    "--ticks",
                    "70",
                    "--print",
                    "hero.x, boss.position, ground[70000,5],hero.name");
        } finally {
            System.setOut(usual);
        }
        assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo("""
                tick,hero.x,boss.position.x,boss.position.y,"ground[70000,5]",hero.name
                69,20.0,,,9,"Zoë, ""the bold\"""
                70,21.0,0.0,0.0,9,"Zoë, ""the bold\"""
                """);
        assertThat(last).matches("ticks=70 hash=\\w{16} scene=Arena rows=2");
    }

    @Test
    void aCrashReplayIsReadUpToTheTickBeforeItsCrash() throws IOException {
        String replay = record("crash.replay", 500, Map.of(), "--crash", "120");
        Path csv = folder.resolve("out.csv");

        assertThat(run("--replay", replay, "--print", "hero.health", "--csv", csv.toString()))
                .endsWith("rows=120 crash=120");
        assertThat(Files.readAllLines(csv)).hasSize(121).endsWith("119,1");
        assertThat(run("--replay", replay, "--when", "hero.health < 0")).endsWith("when=never crash=120");
    }

    @Test
    void theRowsBeforeAFailedCheckAreKept() throws IOException {
        String replay = record("a.replay", 100, Map.of());
        Path csv = folder.resolve("out.csv");
        Arena.strayTick = 30;
        try {
            assertThat(run("--replay", replay, "--print", "bats[1]", "--csv", csv.toString()))
                    .contains("desync=30")
                    .endsWith("rows=30");
        } finally {
            Arena.strayTick = -1;
        }
        assertThat(Files.readAllLines(csv)).hasSize(31).endsWith("29,\"Member at 60, 100\"");
    }

    @Test
    void findsTheFirstTickAndEndsWithItsHash() {
        String replay = record("a.replay", 300, Map.of());
        String plain = run("--headless", "--ticks", "200");
        assertThat(run("--replay", replay, "--when", "hero.health < 0")).isEqualTo(plain + " when=200");
        assertThat(run("--replay", replay, "--ticks", "0", "--when", "tick == 0"))
                .endsWith("when=0");
    }

    @Test
    void aMistypedFieldIsPointedAtAndNoFileIsWritten() {
        String replay = record("a.replay", 10, Map.of());
        Path csv = folder.resolve("out.csv");
        assertThatThrownBy(() -> run("--replay", replay, "--print", "shots, hero.helth", "--csv", csv.toString()))
                .isInstanceOf(TickworkException.class)
                .hasMessage(
                        "--print: hero has no field helth. Did you mean health?\n  shots, hero.helth\n              ^");
        assertThat(csv).doesNotExist();
        assertThatThrownBy(() -> run("--when", "tick > 0")).hasMessage("--when needs --replay");
    }

    @Test
    void comparingNamesTheFirstInputThatDiffersAndWhatCameOfIt() {
        String a = record("a.replay", 100, Map.of(40, Key.RIGHT));
        String b = record("b.replay", 100, Map.of(20, Key.SPACE, 45, Key.RIGHT));
        assertThat(run("--replay", a, "--compare", b))
                .contains("The inputs first differ at tick 20:\n  inputs[0].SPARE: up -> down")
                .contains("The state first differs at tick 40:\n  game.hero.body.x: 21.0 -> 20.0")
                .endsWith("desync=20 field=inputs[0].SPARE difference=input state=40");
    }

    @Test
    void comparingTellsEqualReplaysFromOtherStatesAndOtherLengths() {
        String a = record("a.replay", 60, Map.of());
        assertThat(run("--replay", a, "--compare", record("same.replay", 60, Map.of())))
                .endsWith("difference=none");
        assertThat(run("--replay", a, "--compare", a)).endsWith("difference=none");
        assertThat(run("--replay", a, "--compare", record("long.replay", 70, Map.of())))
                .contains("a.replay ends after tick 60")
                .endsWith("desync=61 difference=length");
        assertThat(run("--replay", a, "--compare", record("other.replay", 60, Map.of(), "--crash", "99")))
                .endsWith("desync=0 field=game.crashTick difference=state state=0");
    }
}

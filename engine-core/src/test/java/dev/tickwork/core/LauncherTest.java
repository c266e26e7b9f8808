package dev.tickwork.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.math.Blend;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LauncherTest {
    private record Outcome(int status, String out, String err) {}

    private static Outcome launch(Tickwork game, String args) {
        PrintStream out = System.out;
        PrintStream err = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        ByteArrayOutputStream logged = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed, true, UTF_8));
        System.setErr(new PrintStream(logged, true, UTF_8));
        try {
            int status = game.execute(args.split(" "));
            return new Outcome(status, printed.toString(UTF_8).strip(), logged.toString(UTF_8));
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
    }

    private abstract static class Unseen implements Game {
        @Override
        public void draw(Canvas canvas) {}
    }

    private static final class ReadsAStatic extends Unseen {
        private static int shared;
        private int score;

        @Override
        public void step(Tick tick) {
            if (tick.number() >= 7) score += shared++ % 2;
        }
    }

    private static final class RollsItsOwnDice extends Unseen {
        private double luck;

        @Override
        public void step(Tick tick) {
            if (tick.number() == 12) luck = Math.random();
        }
    }

    private static final class LeansOnATransient extends Unseen {
        private transient int charge;
        private int shots;

        @Override
        public void step(Tick tick) {
            if (++charge == 20) shots++;
        }
    }

    private static final class PilotRemembers extends Unseen {
        private int plans;

        @Override
        public void step(Tick tick) {}

        @Override
        public void autopilot(Pilot pilot) {
            if (pilot.tick() == 5) plans++;
        }
    }

    private static final class KeepsAHashMap extends Unseen {
        private final Map<String, Integer> loot = new HashMap<>();

        @Override
        public void step(Tick tick) {
            loot.put("gold", 1);
        }
    }

    private static final class Litters extends Unseen {
        private long[] scratch = {};

        @Override
        public void step(Tick tick) {
            scratch = new long[100];
            scratch[0] = tick.number();
        }
    }

    private static final class Throws extends Unseen {
        @Override
        public void step(Tick tick) {
            throw new IllegalStateException("boom");
        }
    }

    @Test
    void lastLineDescribesTheFinalState() {
        Simulation expected = Walker.game().simulate(9);
        expected.autoplay(700);
        Outcome run = launch(Walker.game(), "--headless --autopilot --seed 9 --ticks 700 --stats --sync-test");
        assertThat(run.status()).isZero();
        assertThat(run.out()).isEqualTo("ticks=700 hash=%016x scene=Walker garbage=0", expected.hash());
        assertThat(expected.scene(Walker.class).presses).isEqualTo(70);
    }

    @Test
    void statsCountWhatATickAllocates() {
        Outcome run = launch(Tickwork.game("G", Litters::new), "--headless --ticks 700 --stats");
        assertThat(run.out()).endsWith(" garbage=816");
    }

    private static void assertCaught(Tickwork game, String ending) {
        Outcome run = launch(game, "--headless --autopilot --ticks 100 --sync-test");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).endsWith(ending);
        assertThat(run.err()).contains("Sync test failed", " -> ").doesNotContain("\tat ");
    }

    @Test
    void syncTestCatchesAMutableStatic() {
        assertCaught(Tickwork.game("G", ReadsAStatic::new), "desync=7 field=game.score");
    }

    @Test
    void syncTestCatchesMathRandom() {
        assertCaught(Tickwork.game("G", RollsItsOwnDice::new), "desync=12 field=game.luck");
    }

    @Test
    void syncTestCatchesATransientFieldThatFeedsTheSimulation() {
        assertCaught(Tickwork.game("G", LeansOnATransient::new), "desync=20 field=game.shots");
    }

    @Test
    void syncTestCatchesAChangeOutsideStep() {
        assertCaught(Tickwork.game("G", PilotRemembers::new), "desync=4 field=game.plans");
    }

    @Test
    void stateThatCannotBeCopiedIsNamed() {
        Outcome run = launch(Tickwork.game("G", KeepsAHashMap::new), "--headless --ticks 5 --sync-test");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("game.loot", "LinkedHashMap").doesNotContain("\tat ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--ticks soon|--ticks soon: expected a whole number, 0 or more",
                "--ticks -1|--ticks -1: expected a whole number, 0 or more",
                "--ticks|'--ticks'",
                "--players 2|--players 2: expected a whole number from 1 to 1",
                "--headles|Did you mean --headless",
                "stray|Unknown option stray",
                "--record=a|add the dependency dev.tickwork:engine-replay",
                "--join a:1|add the dependency dev.tickwork:engine-net",
                "--no-window|add the dependency dev.tickwork:engine-render-gl"
            })
    void badUsageGetsOneLineAndStatusTwo(String args, String message) {
        Outcome run = launch(Walker.game(), args);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message).hasLineCount(1);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void crashPrintsItsTraceAndHasItsOwnStatus() {
        Outcome run = launch(Tickwork.game("G", Throws::new), "--headless");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.err()).contains("boom", "Throws.step");
    }

    @Test
    void helpListsTheGamesOptionsAndEachModules() {
        Outcome run = launch(Walker.game().option("--level", "Start at 100% of a level."), "--help");
        assertThat(run.out()).contains("--level", "100% of", "--sync-test", "--no-window");
    }

    @Test
    void gameOptionsReachTheConfig() {
        Tickwork game = Walker.game().option("--level", "").fileOption("--map", "");
        try (Engine engine = game.start("--headless", "--level", "@2", "--map", "maps/../a.txt")) {
            assertThat(engine.simulation().config().options())
                    .isEqualTo(Map.of(
                            "--level",
                            "@2",
                            "--map",
                            Path.of("a.txt").toAbsolutePath().toString()));
        }
    }

    /** A game in a process of its own, which ends as its argument says. */
    static final class Child extends Unseen {
        private final String ending;

        Child(String ending) {
            this.ending = ending;
        }

        public static void main(String[] args) {
            Tickwork.game("G", () -> new Child(args[0])).run("--headless");
        }

        @Override
        public void step(Tick tick) {
            switch (ending) {
                case "exit" -> System.exit(7);
                case "memory" -> throw new OutOfMemoryError("no room");
                default -> throw new NoClassDefFoundError("gone");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"exit,7", "memory,3", "linkage,3"})
    void processEndsPromptlyWithTheStatusOfWhatEndedIt(String ending, int status) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process child = new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "-cp", classPath, Child.class.getName(), ending)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            // A signal's grace period is ten seconds.
            assertThat(child.waitFor(9, TimeUnit.SECONDS)).isTrue();
            assertThat(child.exitValue()).isEqualTo(status);
        } finally {
            child.destroyForcibly();
        }
    }

    @Test
    void headlessRunNamesAMissingAssetOfEachKind() {
        for (Asset asset : List.of(
                Image.of("no.png"),
                Font.of("no.ttf"),
                Drawing.Shader.of("no.frag"),
                Sound.of("no.wav"),
                Music.of("no.ogg"))) {
            Outcome run = launch(Walker.game().uses(Font.BUILT_IN, asset), "--headless --no-window --ticks 1");
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).startsWith(asset.name() + ": not found").hasLineCount(1);
        }
    }

    @Test
    void fileThatTwoOptionsNameIsRefused() {
        Outcome run = launch(Walker.game().fileOption("--map", ""), "--headless --map a.txt --out ./a.txt");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("a.txt: --map and --out name the same file");
    }

    private static final class KeepsAnEngineObject extends Unseen {
        private Object kept = "";

        @Override
        public void step(Tick tick) {
            if (kept instanceof String) kept = new Blend();
        }
    }

    @Test
    void engineClassInTheStateIsNotBlamedOnThePackageList() {
        Outcome run = launch(Tickwork.game("G", KeepsAnEngineObject::new), "--headless --ticks 1");
        assertThat(run.err())
                .contains("game.kept", "Blend is part of the engine")
                .doesNotContain("statePackages");
    }
}

package dev.tickwork.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tickwork.replay.Replay;
import dev.tickwork.samples.maze.Maze;
import dev.tickwork.samples.tumble.Tumble;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The samples over the network, between real processes. */
class NetworkTest {
    private static final String PYTHON = "/usr/bin/python3";
    private static final int PATIENCE_SECONDS = 120;
    private static final String MAP = "#########\n#P..o..E#\n#.#####.#\n#.......#\n#########\n";

    private final List<Child> children = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void endChildren() {
        children.forEach(child -> child.process.destroyForcibly().onExit().join());
    }

    private final class Child {
        final Path out = folder.resolve(children.size() + ".out");
        final Path err = folder.resolve(children.size() + ".err");
        final Process process;

        Child(List<String> command, Object... args) throws IOException {
            List<String> line = new ArrayList<>(command);
            Stream.of(args).forEach(arg -> line.add(arg.toString()));
            process = new ProcessBuilder(line)
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            children.add(this);
        }

        /** Waits for a room to say where it listens. */
        String address() throws IOException, InterruptedException {
            for (int i = 0; i < PATIENCE_SECONDS * 20 && process.isAlive(); i++) {
                Matcher found = Pattern.compile(" on (127\\.0\\.0\\.1:\\d+),").matcher(Files.readString(err));
                if (found.find()) {
                    return found.group(1);
                }
                Thread.sleep(50);
            }
            throw new AssertionError("The room did not open: " + Files.readString(err));
        }

        /** Waits for an exit status, and returns standard output. */
        String exitsWith(int status) throws IOException, InterruptedException {
            assertThat(process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS))
                    .as(Files.readString(err))
                    .isTrue();
            assertThat(process.exitValue()).as(Files.readString(err)).isEqualTo(status);
            return Files.readString(out).strip();
        }

        String outcome() throws IOException, InterruptedException {
            String line = exitsWith(0);
            assertThat(line).matches("ticks=\\d+ hash=[0-9a-f]{16} scene=\\w+ rollbacks=\\d+ ping=\\d+");
            return line.replaceAll(" rollbacks.*", "");
        }
    }

    /** Returns a path of all that the samples need, less the test's own jars and everything that draws or sounds. */
    private static String serverPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(
                        entry -> !entry.matches(
                                ".*(lwjgl|engine-render-gl|engine-audio|test-classes|junit|assertj|opentest|apiguardian|byte-buddy|surefire).*"))
                .collect(Collectors.joining(File.pathSeparator));
    }

    private List<String> java(String... launch) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Stream<String> quickToStart =
                Stream.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dtickwork.data=" + folder);
        return Stream.concat(quickToStart, Stream.of(launch)).toList();
    }

    private List<String> maze() {
        return java("-cp", serverPath(), Maze.class.getName(), "--headless", "--autopilot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--serve", "--host"})
    void processesWithoutLwjglPlayTheirOwnCopiesOfAMapToOneHash(String mode) throws Exception {
        Path theirs = Files.writeString(folder.resolve("theirs.txt"), MAP);
        Path mine = Files.writeString(folder.resolve("mine.txt"), MAP.replace("\n", "\r\n"));
        Path replay = folder.resolve("match.replay");
        Child room = new Child(
                maze(),
                mode,
                0,
                "--players",
                mode.equals("--host") ? 2 : 1,
                "--ticks",
                100,
                "--map",
                theirs,
                "--seed",
                5);
        if (mode.equals("--host")) {
            Child other = new Child(
                    maze(),
                    "--join",
                    room.address(),
                    "--map",
                    Files.writeString(folder.resolve("other.txt"), MAP.replace('o', '.')));
            assertThat(other.exitsWith(2)).isEmpty();
            assertThat(other.err)
                    .content()
                    .contains("another asset set", "theirs.txt")
                    .doesNotContain("\tat ");
        }
        Child joiner = new Child(
                maze(), "--join", room.address(), "--map", mine, "--lag", 100, "--jitter", 20, "--record", replay);
        assertThat(joiner.outcome()).startsWith("ticks=100 ").isEqualTo(room.outcome());
        assertThat(room.outcome())
                .contains(String.format(
                        "%016x", Replay.assertPlays(Maze.game(), replay).hash()));
    }

    @Test
    @Tag("slow")
    void fourLaggingProcessesKnockTumblesTowersDownToOneHash() throws Exception {
        List<String> tumble = java("-cp", serverPath(), Tumble.class.getName(), "--headless", "--autopilot");
        Path replay = folder.resolve("tumble.replay");
        Child host = new Child(tumble, "--host", 0, "--players", 4, "--ticks", 480, "--seed", 1, "--record", replay);
        List<Child> guests = new ArrayList<>();
        for (int i = 0; i < 3; i++) guests.add(new Child(tumble, "--join", host.address(), "--lag", 100));
        for (Child guest : guests) assertThat(guest.outcome()).isEqualTo(host.outcome());
        assertThat(host.outcome()).startsWith("ticks=480 ").contains("scene=Level");
        assertThat(guests).anySatisfy(guest -> assertThat(guest.out).content().doesNotContain("rollbacks=0 "));
        assertThat(host.outcome())
                .contains(String.format(
                        "%016x", Replay.assertPlays(Tumble.game(), replay).hash()));
    }

    @Test
    void pythonClientTakesASeatAndMovesOnAnEncryptedServerOnTheModulePathWhichEndsCleanlyOnSigterm() throws Exception {
        boolean hasPython = Files.isExecutable(Path.of(PYTHON))
                && new Child(List.of(PYTHON, "-c", "import zmq")).process.waitFor() == 0;
        assumeTrue(
                hasPython || Boolean.getBoolean("tickwork.requireTools"), "This needs the Debian package python3-zmq");
        Path password = Files.writeString(folder.resolve("password"), "sésame\n");
        Path replay = folder.resolve("python.replay");
        List<String> modular =
                java("-p", serverPath(), "-m", "dev.tickwork.samples/dev.tickwork.samples.breakout.Breakout");
        Child server = new Child(modular, "--serve", 0, "--password-file", password, "--record", replay);
        Child client = new Child(
                List.of(PYTHON, "../engine-net/python/client.py"),
                server.address(),
                "Breakout",
                2,
                0,
                "--password-file",
                password);
        assertThat(client.exitsWith(0))
                .contains("seat 0 holds action 2", "seat 0 holds action 0")
                .endsWith("seat=0 moves=2");
        server.process.destroy();
        // Firing left the menu, so the input reached the game and not only the feed.
        assertThat(server.outcome()).endsWith("scene=Level1");
        assertThat(Replay.read(replay).endsEarly()).isFalse();
    }

    @Test
    void runThatIsNotNetworkedLoadsNoJeroMq() throws Exception {
        String loaded = new Child(
                        java("-verbose:class", "-cp", serverPath(), Maze.class.getName()), "--headless", "--ticks", 1)
                .exitsWith(0);
        assertThat(loaded.lines().filter(line -> line.matches(".*( zmq\\.|org\\.zeromq|ZmqExtension ).*")))
                .singleElement()
                .asString()
                .contains("ZmqExtension");
    }

    @Test
    void noSampleHasNetworkingCode() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(file).content().doesNotContain("tickwork.net", "zeromq", "java.net.Socket");
            }
        }
    }
}

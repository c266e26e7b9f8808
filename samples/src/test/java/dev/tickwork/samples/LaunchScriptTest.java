package dev.tickwork.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a copy of {@code ./play} with only the tools that macOS has, and stand-ins that note how Maven and Java ran. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LaunchScriptTest {
    private static final String TOOLS = "bash cat cksum dirname env find grep head mkdir mktemp mv rm sed sleep touch";

    private final List<ProcessHandle> started = new ArrayList<>();
    private Path checkout;
    private Path bin;

    @BeforeEach
    void copyTheScripts(@TempDir Path folder) throws IOException {
        checkout = folder.resolve("my checkout");
        bin = Files.createDirectory(folder.resolve("bin"));
        Files.createDirectories(checkout.resolve(".mvn"));
        for (String script : List.of("play", ".mvn/launch.sh", ".mvn/class-archive.sh")) {
            Files.copy(Path.of("..", script), checkout.resolve(script));
        }
        for (String tool : TOOLS.split(" ")) offer(tool);
        standIn("uname", "echo Darwin");
        standIn("mvn", """
                echo build >>events
                while [ -e hold ]; do sleep 0.02; done
                echo engine.jar >samples/target/classpath.txt
                echo built >>events
                """);
        standIn("java", """
                case "$*" in
                  *Rehearsal*) sleep 0.1 ;;
                  *-Xshare:dump*)
                    echo archive >>events
                    for word; do case $word in -XX:SharedArchiveFile=*) echo classes >"${word#*=}" ;; esac; done ;;
                  *) printf '%s\\n' "$@" ;;
                esac
                """);
    }

    @AfterEach
    void endWhatIsLeft() {
        for (ProcessHandle process : started) {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    private void offer(String tool) throws IOException {
        Path real = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, tool))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError(tool + " is not on the PATH"));
        Files.createSymbolicLink(bin.resolve(tool), real);
    }

    private void standIn(String program, String script) throws IOException {
        Path file = Files.writeString(bin.resolve(program), "#!/bin/sh\n" + script);
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private Process launch() throws IOException {
        ProcessBuilder command = new ProcessBuilder(bin.resolve("bash").toString(), "play");
        command.environment().clear();
        command.environment().put("PATH", bin.toString());
        command.environment().put("BASH_COMPAT", "3.2");
        Process process =
                command.directory(checkout.toFile()).redirectErrorStream(true).start();
        started.add(process.toHandle());
        return process;
    }

    private static List<String> javaArguments(Process launch) throws Exception {
        String output = new String(launch.getInputStream().readAllBytes(), UTF_8);
        assertThat(launch.waitFor()).as(output).isZero();
        assertThat(output).endsWith("dev.tickwork.samples.Play\n");
        return output.lines().toList();
    }

    private Process launchAndHoldInTheBuild() throws Exception {
        Files.createFile(checkout.resolve("hold"));
        Process launch = launch();
        while (!Files.exists(checkout.resolve("events")) || events().isEmpty()) Thread.sleep(10);
        return launch;
    }

    /** Gives launches that wrongly pass the lock the time to show it. */
    private void letTheBuildEnd() throws Exception {
        Thread.sleep(300);
        Files.delete(checkout.resolve("hold"));
    }

    private List<String> events() throws IOException {
        return Files.readAllLines(checkout.resolve("events"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"perl", "flock"})
    void launchesAtOnceShareOneBuildAndOneArchive(String locker) throws Exception {
        offer(locker);
        List<Process> launches = new ArrayList<>(List.of(launchAndHoldInTheBuild()));
        for (int i = 0; i < 4; i++) launches.add(launch());
        letTheBuildEnd();
        for (Process launch : launches) {
            assertThat(javaArguments(launch)).anyMatch(argument -> argument.startsWith("-XX:SharedArchiveFile="));
        }
        assertThat(events()).containsExactly("build", "built", "archive");
    }

    @Test
    void aKilledLaunchLeavesNoLockBehind() throws Exception {
        offer("perl");
        launchAndHoldInTheBuild();
        endWhatIsLeft();
        Process next = launch();
        letTheBuildEnd();
        javaArguments(next);
        assertThat(events()).containsExactly("build", "build", "built", "archive");
    }

    @Test
    void aBuildThatOutlivesItsKilledLaunchKeepsTheLock() throws Exception {
        offer("perl");
        ProcessHandle launch = launchAndHoldInTheBuild().toHandle();
        List<ProcessHandle> lockers = launch.children().toList();
        launch.descendants().forEach(started::add);
        launch.destroyForcibly();
        lockers.forEach(ProcessHandle::destroyForcibly);
        Process next = launch();
        letTheBuildEnd();
        javaArguments(next);
        assertThat(events()).containsExactly("build", "built", "build", "built", "archive");
    }

    @Test
    void onlyMacOsStartsOnTheFirstThread() throws Exception {
        offer("perl");
        assertThat(javaArguments(launch())).contains("-XstartOnFirstThread");
        standIn("uname", "echo Linux");
        assertThat(javaArguments(launch())).doesNotContain("-XstartOnFirstThread");
    }

    @Test
    void finalFieldsMayBeSetAndThisJvmStillStarts() throws Exception {
        offer("perl");
        String option = "--enable-final-field-mutation=ALL-UNNAMED";
        assertThat(Path.of("../play.cmd")).content().contains(option);
        List<String> arguments = javaArguments(launch());
        assertThat(arguments).contains(option);
        List<String> command = new ArrayList<>(arguments.subList(0, arguments.indexOf("-cp")));
        command.remove("Building samples...");
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-version");
        Process java = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(java.getInputStream().readAllBytes(), UTF_8);
        assertThat(java.waitFor()).as(output).isZero();
    }
}

package dev.tickwork.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Tickwork;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Fails a shipped game in a JVM of its own. The real tinyfd then calls a zenity that notes what it was to show. */
@EnabledOnOs(OS.LINUX)
class MessageBoxTest {
    private static final String SHIPPED = "-Djpackage.app-path=probe";
    /** A display with no server behind it, so no window opens. */
    private static final Map<String, String> DESKTOP = Map.of("DISPLAY", "none");

    @TempDir
    Path folder;

    static final class Crash {
        public static void main(String[] args) {
            Tickwork.game("My Probe", () -> {
                        throw new IllegalStateException("Ann's \"map\" costs $HOME, `pwd` & <b>more\\");
                    })
                    .run(args);
        }
    }

    @BeforeEach
    void installZenity() throws Exception {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Files.writeString(bin.resolve("which"), "#!/bin/sh\ncommand -v \"$1\"\n");
        Files.writeString(bin.resolve("zenity"), """
                #!/bin/sh
                if [ "$1" = --version ]; then echo 3.44.0; else printf '%s\\n' "$@" >>shown; fi
                """);
        for (String program : List.of("which", "zenity")) {
            assertThat(bin.resolve(program).toFile().setExecutable(true)).isTrue();
        }
    }

    /** Returns what the game printed. Its standard input stays open, so a wait for a key would never end. */
    private String fail(Class<?> main, int status, String property, Map<String, String> environment, String... args)
            throws Exception {
        ProcessBuilder command = Tools.probe(List.of(property, "-Dtickwork.data=" + folder), args);
        Collections.replaceAll(command.command(), ProbeGame.class.getName(), main.getName());
        command.environment().keySet().removeAll(List.of("CI", "SSH_CONNECTION", "SSH_TTY", "SSH_CLIENT"));
        command.environment().put("PATH", folder.resolve("bin").toString());
        command.environment().putAll(environment);
        Path output = folder.resolve("output");
        Process process = command.directory(folder.toFile())
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).isTrue();
            String printed = new String(Files.readAllBytes(output), UTF_8);
            assertThat(process.exitValue()).as(printed).isEqualTo(status);
            return printed;
        } finally {
            process.destroyForcibly();
        }
    }

    private Path log() {
        return folder.resolve("My Probe/log.txt");
    }

    @Test
    void aStartUpErrorIsPrintedLoggedAndShown() throws Exception {
        assertThat(fail(ProbeGame.class, 2, SHIPPED, DESKTOP, "--bogus")).contains("Unknown option --bogus");
        assertThat(log()).content().startsWith("My Probe").contains("Unknown option --bogus");
        assertThat(folder.resolve("shown"))
                .content(UTF_8)
                .contains("My Probe", "Unknown option --bogus", "The log is in " + log());
    }

    @Test
    void aCrashIsShownWhateverSignsItsMessageHoldsAndItsTraceIsLogged() throws Exception {
        Tools.needOpenGl();
        fail(Crash.class, 3, "-Dtickwork.shipped=true", DESKTOP);
        assertThat(log()).content().contains("Ann's \"map\" costs $HOME", "\tat ");
        assertThat(folder.resolve("shown"))
                .content(UTF_8)
                .contains("The game has crashed", "Ann’s ’map’ costs ＄HOME, ’pwd’ ＆ ‹b›more/");
    }

    @Test
    void noBoxHoldsUpAHeadlessRunOrABuildServer() throws Exception {
        fail(ProbeGame.class, 2, SHIPPED, DESKTOP, "--bogus", "--headless");
        fail(ProbeGame.class, 2, SHIPPED, Map.of("DISPLAY", "none", "CI", "true"), "--bogus");
        assertThat(log()).content().contains("Unknown option --bogus");
        assertThat(folder.resolve("shown")).doesNotExist();
    }

    @Test
    void aDesktopThatCanDrawNoBoxDoesNotWaitForAKey() throws Exception {
        Files.delete(folder.resolve("bin/zenity"));
        assertThat(fail(ProbeGame.class, 2, SHIPPED, DESKTOP, "--bogus").lines())
                .singleElement()
                .asString()
                .startsWith("Unknown option --bogus");
    }

    @Test
    void aGameThatIsNotShippedKeepsNoLogAndShowsNoBox() throws Exception {
        fail(ProbeGame.class, 2, "-Dunrelated=true", DESKTOP, "--bogus");
        assertThat(log()).doesNotExist();
        assertThat(folder.resolve("shown")).doesNotExist();
    }

    @Test
    void aWindowsPathKeepsItsBackslashes() {
        assertThat(SystemMessageBox.inert("C:\\Users\\O'Neil\0", false)).isEqualTo("C:\\Users\\O’Neil ");
    }
}

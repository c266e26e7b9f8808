package dev.tickwork.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Tickwork;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.system.Configuration;

/**
 * Starts a game in a JVM that takes itself for macOS. It gets as far as loading LWJGL's natives, by when the GLFW
 * library must have been chosen. Whether Cocoa then agrees can only be seen on a Mac.
 */
@EnabledOnOs(OS.LINUX)
class FirstThreadTest {
    static final class Launch {
        public static void main(String[] args) {
            Tickwork.game("Probe", ProbeGame::new).execute("--ticks", "1");
            System.out.println("library=" + Configuration.GLFW_LIBRARY_NAME.get("default"));
        }
    }

    private static String libraryChosen(String shellSetup, String... jvmOptions) throws Exception {
        ProcessBuilder builder = Tools.probe(List.of(jvmOptions));
        List<String> command = builder.command();
        command.add(1, "-Dos.name=Mac OS X");
        Collections.replaceAll(command, ProbeGame.class.getName(), Launch.class.getName());
        command.addAll(0, List.of("sh", "-c", shellSetup + "exec \"$@\"", "sh"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains("OpenGL cannot be loaded");
        return output.substring(output.lastIndexOf("library=") + "library=".length())
                .strip();
    }

    @Test
    void aPlainStartChoosesTheLibraryThatForwardsToTheFirstThread() throws Exception {
        String library = libraryChosen("");
        assertThat(library).isEqualTo("glfw_async");
        for (String processor : List.of("x64", "arm64")) {
            assertThat(getClass().getResource("/macos/" + processor + "/org/lwjgl/glfw/lib" + library + ".dylib"))
                    .isNotNull();
        }
    }

    @Test
    void aStartOnTheFirstThreadKeepsTheOrdinaryLibrary() throws Exception {
        // What macOS's java command does for -XstartOnFirstThread.
        assertThat(libraryChosen("export JAVA_STARTED_ON_FIRST_THREAD_$$=1; ")).isEqualTo("default");
    }

    @Test
    void aLibraryThatTheUserNamedIsKept() throws Exception {
        assertThat(libraryChosen("", "-Dorg.lwjgl.glfw.libname=mine")).isEqualTo("mine");
    }
}

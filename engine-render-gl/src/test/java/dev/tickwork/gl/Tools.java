package dev.tickwork.gl;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.tickwork.core.TickworkException;
import dev.tickwork.gl.internal.window.Glfw;
import dev.tickwork.gl.internal.window.Size;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What the tests need from the machine. */
public final class Tools {
    private Tools() {}

    public static void needOpenGl() {
        try {
            Glfw.destroyWindow(Glfw.createWindow(new Size(1, 1), "probe", true));
        } catch (TickworkException e) {
            missing(e.getMessage());
        }
    }

    static void needProgram(String program, String debianPackage) {
        if (Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .noneMatch(folder -> Files.isExecutable(Path.of(folder, program)))) {
            missing("Needs " + program + ": apt install " + debianPackage);
        }
    }

    public static void missing(String message) {
        if (Boolean.getBoolean("tickwork.requireTools")) {
            fail(message);
        }
        abort(message);
    }

    /** Returns a command that runs {@link ProbeGame} in a JVM of its own, with no display. */
    static ProcessBuilder probe(List<String> jvmOptions, String... args) {
        return probe(ProbeGame.class, jvmOptions, args);
    }

    static ProcessBuilder probe(Class<?> main, List<String> jvmOptions, String... args) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:+IgnoreUnrecognizedVMOptions",
                "--enable-native-access=ALL-UNNAMED",
                "--enable-final-field-mutation=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow",
                "-Djdk.util.jar.version=17",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(jvmOptions);
        command.add(main.getName());
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        return builder;
    }
}

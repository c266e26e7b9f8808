package dev.tickwork.samples.web;

import dev.tickwork.samples.Play;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** A sample in a process of its own, as {@code ./play} starts it. */
final class DesktopPlayer implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Path output;
    private final Process process;

    DesktopPlayer(Path data, String commandLine) throws IOException {
        output = Files.createTempFile(data, "desktop", ".log");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dtickwork.data=" + data,
                "-cp",
                System.getProperty("java.class.path"),
                Play.class.getName()));
        command.addAll(List.of(commandLine.split(" ")));
        process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    /** Waits for a line that starts in some way, and returns the rest of it. */
    String after(String start) throws IOException {
        for (long began = System.nanoTime(); ; LockSupport.parkNanos(20_000_000)) {
            boolean isOver = !process.isAlive() || System.nanoTime() - began > PATIENCE.toNanos();
            String text = Files.readString(output);
            Optional<String> found = text.substring(0, text.lastIndexOf('\n') + 1)
                    .lines()
                    .filter(line -> line.startsWith(start))
                    .findFirst();
            if (found.isPresent()) return found.get().substring(start.length());
            if (isOver) throw new AssertionError("The desktop printed no " + start + " in:\n" + text);
        }
    }

    String lastLine() throws IOException {
        return "ticks=" + after("ticks=");
    }

    /** Sends SIGTERM, at which a game says goodbye and prints its last line. */
    void terminate() {
        process.destroy();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}

package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A process that a test starts, and kills when it is done with it. */
final class Child implements AutoCloseable {
    final Process process;
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final Thread reader;

    Child(ProcessBuilder command) throws IOException {
        process = command.redirectErrorStream(true).start();
        reader = new Thread(() -> {
            try {
                process.inputReader().lines().forEach(lines::add);
            } catch (UncheckedIOException killed) {
                lines.add("(killed)");
            }
        });
        reader.setDaemon(true);
        reader.start();
    }

    static ProcessBuilder java(Path data, Object... words) {
        return new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-XX:+UseSerialGC",
                                "-XX:TieredStopAtLevel=1",
                                "-Dtickwork.data=" + data,
                                "-cp",
                                System.getProperty("java.class.path")),
                        Stream.of(words))
                .map(String::valueOf)
                .toList());
    }

    /** Waits for a line that starts in some way, and returns the rest of it. */
    String after(String start) {
        Waiting.until(() -> !reader.isAlive() || lines.stream().anyMatch(line -> line.startsWith(start)));
        return lines.stream()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No " + start + " in " + lines))
                .substring(start.length());
    }

    /** Sends SIGTERM, and leaves the output open. */
    void terminate() {
        process.toHandle().destroy();
    }

    List<String> exitsWith(int status) {
        Waiting.until(() -> !reader.isAlive() && !process.isAlive());
        assertThat(process.exitValue()).as("the status, after " + lines).isEqualTo(status);
        return lines;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}

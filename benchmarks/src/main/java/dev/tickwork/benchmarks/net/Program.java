package dev.tickwork.benchmarks.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One of this jar's programs in a process of its own, and the lines that it has printed. */
final class Program implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    final Process process;
    final Queue<String> lines = new ConcurrentLinkedQueue<>();
    private final Thread reader;

    /** {@code launcher} is what comes before the Java command, and {@code data} is where keys and saves go. */
    Program(List<String> launcher, Path data, Class<?> main, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(launcher);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED", "-Dtickwork.data=" + data));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(arguments);
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
        reader = new Thread(this::read, "output");
        reader.setDaemon(true);
        reader.start();
    }

    private void read() {
        try {
            process.inputReader(UTF_8).lines().forEach(lines::add);
        } catch (UncheckedIOException killed) {
            lines.add("(killed)");
        }
    }

    /** Waits for a line that starts in some way, and returns the rest of it. */
    String after(String start) throws IOException, InterruptedException {
        for (long began = System.nanoTime(); System.nanoTime() - began < PATIENCE.toNanos(); Thread.sleep(20)) {
            boolean hasEnded = !reader.isAlive();
            Optional<String> line =
                    lines.stream().filter(each -> each.startsWith(start)).findFirst();
            if (line.isPresent()) return line.get().substring(start.length());
            if (hasEnded) break;
        }
        throw new IOException("A process did not print " + start + ", but only " + lines);
    }

    /** Returns the user and system time of all its threads. */
    long processorNanos() {
        return processorNanos(process.toHandle());
    }

    static long processorNanos(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow().toNanos();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}

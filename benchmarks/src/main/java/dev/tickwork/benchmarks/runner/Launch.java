package dev.tickwork.benchmarks.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * One start of {@code ./play}, up to its first frame.
 *
 * @param residentBytes the process's memory then, or NaN where the system does not tell
 */
record Launch(double millis, double residentBytes, boolean inWindow) {
    static Launch of(Path play, String sample, Path folder) throws IOException, InterruptedException {
        ProcessBuilder command = new ProcessBuilder(play.toString(), sample)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        // The folder's name may hold spaces, which JAVA_OPTS cannot.
        command.environment()
                .merge("JAVA_OPTS", "-Dtickwork.data=. -Dtickwork.markFirstFrame=true", (a, b) -> a + " " + b);
        StringBuilder output = new StringBuilder();
        long start = System.nanoTime();
        Process process = command.start();
        try (BufferedReader lines = process.inputReader(UTF_8)) {
            for (String line; (line = lines.readLine()) != null; ) {
                if (line.startsWith("First frame")) {
                    double millis = (System.nanoTime() - start) / 1e6;
                    return new Launch(millis, residentBytes(process), !line.contains("offscreen"));
                }
                output.append('\n').append(line);
            }
        } finally {
            process.destroyForcibly().waitFor();
        }
        throw new IOException("./play " + sample + " drew no frame:" + output);
    }

    private static double residentBytes(Process process) throws IOException {
        Path status = Path.of("/proc/" + process.pid() + "/status");
        if (!Files.exists(status)) return Double.NaN;
        return Files.readAllLines(status).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) * 1024)
                .findFirst()
                .orElse(Double.NaN);
    }
}

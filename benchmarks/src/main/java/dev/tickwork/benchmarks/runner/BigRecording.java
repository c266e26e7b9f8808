package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.benchmarks.big.game.Settlement;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.openjdk.jmh.runner.RunnerException;
import org.slf4j.Logger;
import picocli.CommandLine;

/** The processor time that a whole JVM takes to record a big game, on the first release's jars and on today's code. */
record BigRecording(int people, int ticks) implements Suite {
    private static final List<String> MODULES = List.of("core", "input", "math", "memory", "replay", "time");

    private record Outcome(String ending, double millis, long bytes) {}

    @Override
    public String name() {
        return "big-recording";
    }

    @Override
    public String description() {
        return "record 1,200 ticks of 100,000 units, beside the first release";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        try {
            Path results = Path.of(System.getProperty("tickwork.results", "target"));
            return compare(
                    Path.of(System.getProperty("tickwork.root", "..")).resolve("released"),
                    Files.createDirectories(results.resolve(name())));
        } catch (IOException | InterruptedException | URISyntaxException e) {
            throw new RunnerException(e);
        }
    }

    Report compare(Path released, Path folder) throws IOException, InterruptedException, URISyntaxException {
        // The release must not see today's classes, so it gets a copy of the game and of the libraries that it needs.
        Path classes = folder.resolve("classes");
        for (Class<?> type : List.of(Settlement.class, Vector2f.class, Logger.class, CommandLine.class))
            copyPackage(type, classes);
        StringJoiner releasePath = new StringJoiner(File.pathSeparator).add(classes.toString());
        for (String module : MODULES)
            releasePath.add(released.resolve("engine-" + module + ".jar").toString());

        Outcome ours = record(System.getProperty("java.class.path"), folder.resolve("ours.replay"));
        Outcome release = record(releasePath.toString(), folder.resolve("release.replay"));
        if (!ours.ending.equals(release.ending)) {
            throw new Disagreement("today's run ended in " + ours.ending + ", and the release's in " + release.ending);
        }
        Table table = new Table("Engine", "processor, ms", "file, bytes");
        table.add("today's", Figures.count(ours.millis), Figures.count((double) ours.bytes));
        table.add("the first release", Figures.count(release.millis), Figures.count((double) release.bytes));
        return new Report(table.toString(), "ratio=" + Figures.ratio(release.millis / ours.millis));
    }

    private Outcome record(String classPath, Path replay) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dpeople=" + people,
                        "-Dtickwork.data=" + replay.resolveSibling("data"),
                        "-cp",
                        classPath,
                        Settlement.class.getName(),
                        "--headless",
                        "--seed",
                        "1",
                        "--ticks",
                        String.valueOf(ticks),
                        "--record",
                        replay.toString())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) throw new IOException("The recording failed:\n" + output);
        return new Outcome(
                lineAfter("ticks=", output),
                Double.parseDouble(lineAfter(Settlement.CPU_LINE, output)),
                Files.size(replay));
    }

    private static String lineAfter(String start, String output) throws IOException {
        return output.lines()
                .filter(line -> line.startsWith(start))
                .findFirst()
                .orElseThrow(() -> new IOException("The recording printed no " + start + ":\n" + output))
                .substring(start.length());
    }

    private static void copyPackage(Class<?> type, Path into) throws IOException, URISyntaxException {
        Path source =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        if (Files.isDirectory(source)) {
            copyPackage(type, source, into);
            return;
        }
        try (FileSystem jar = FileSystems.newFileSystem(source)) {
            copyPackage(type, jar.getPath("/"), into);
        }
    }

    private static void copyPackage(Class<?> type, Path root, Path into) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve(type.getPackageName().replace('.', '/')))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = into.resolve(root.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }
}

package dev.tickwork.benchmarks.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwork.benchmarks.samples.SampleProbe;
import dev.tickwork.core.Tickwork;
import dev.tickwork.samples.Games;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.RunnerException;

/** The sample games as a player meets them. JMH has no part in this: it would warm up what a player gets cold. */
final class Samples implements Suite {
    private static final int LAUNCHES = 5;
    private static final double MEGABYTE = 1e6;

    @Override
    public String name() {
        return "samples";
    }

    @Override
    public String description() {
        return "start each sample, and play it for ten minutes of ticks";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        try {
            Path folder = Files.createTempDirectory("tickwork-samples");
            try {
                return measureAll(folder);
            } finally {
                try (Stream<Path> files = Files.walk(folder)) {
                    for (Path file : files.sorted(Comparator.reverseOrder()).toList()) Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw new RunnerException(e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunnerException("Interrupted", e);
        }
    }

    private static Report measureAll(Path folder) throws IOException, InterruptedException {
        Path play = Path.of(System.getProperty("tickwork.root", "."), "play").toAbsolutePath();
        Table table = new Table(
                "Sample",
                "first frame, ms",
                "resident, MB",
                "live heap, MB",
                "median tick, us",
                "99.9%, us",
                "worst, us",
                "bytes/frame",
                "frames that allocate");
        StringJoiner lastLine = new StringJoiner(" ");
        boolean inWindow = false;
        for (Tickwork game : Games.all()) {
            String sample = game.name().toLowerCase(Locale.ROOT);
            System.err.println(sample + "...");
            Launch launch = medianLaunch(play, sample, folder);
            inWindow = launch.inWindow();
            Map<String, Double> probed = probe(game.name(), folder);
            double heap = figure(probed, "heap") / MEGABYTE;
            double rare = figure(probed, "rare") / 1000;
            double bytes = figure(probed, "bytes") / figure(probed, "frames");
            table.add(
                    sample,
                    Figures.count(launch.millis()),
                    Figures.count(launch.residentBytes() / MEGABYTE),
                    Figures.time(heap),
                    Figures.time(figure(probed, "median") / 1000),
                    Figures.time(rare),
                    Figures.time(figure(probed, "worst") / 1000),
                    Figures.ratio(bytes),
                    Figures.count(figure(probed, "allocating")) + " of " + Figures.count(figure(probed, "frames")));
            lastLine.add(sample + ".start=" + Math.round(launch.millis()))
                    .add(sample + ".heap=" + Figures.ratio(heap))
                    .add(sample + ".p999=" + Figures.ratio(rare))
                    .add(sample + ".bytes=" + Figures.ratio(bytes));
        }
        String where = inWindow ? "in a window" : "offscreen, as there is no display";
        return new Report(table + "\nFirst frames were drawn " + where + ".\n", lastLine.toString());
    }

    private static double figure(Map<String, Double> probed, String key) {
        return Objects.requireNonNull(probed.get(key), key);
    }

    private static Launch medianLaunch(Path play, String sample, Path folder) throws IOException, InterruptedException {
        Launch.of(play, sample, folder); // This one may have to build.
        List<Launch> launches = new ArrayList<>();
        while (launches.size() < LAUNCHES) launches.add(Launch.of(play, sample, folder));
        launches.sort(Comparator.comparingDouble(Launch::millis));
        return launches.get(LAUNCHES / 2);
    }

    /** Runs {@link SampleProbe} with this JVM's flags and those of {@code ./play}. */
    private static Map<String, Double> probe(String game, Path folder) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(
                "-XX:+UseSerialGC",
                "-XX:MarkSweepDeadRatio=0", // Otherwise a collection leaves some dead objects, which count as live.
                "-Djava.lang.invoke.MethodHandle.CUSTOMIZE_THRESHOLD=-1",
                "-Dtickwork.data=" + folder));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), SampleProbe.class.getName()));
        command.addAll(List.of(game, folder.toString()));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = new String(process.getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
        if (process.waitFor() != 0) throw new IOException("Measuring " + game + " failed");
        Map<String, Double> figures = new HashMap<>();
        for (String pair : lines.get(lines.size() - 1).split(" ", -1)) {
            int equals = pair.indexOf('=');
            figures.put(pair.substring(0, equals), Double.valueOf(pair.substring(equals + 1)));
        }
        return figures;
    }
}

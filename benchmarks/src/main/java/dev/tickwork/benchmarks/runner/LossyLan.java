package dev.tickwork.benchmarks.runner;

import static dev.tickwork.benchmarks.runner.Latency.tenths;

import dev.tickwork.benchmarks.net.Lan;
import dev.tickwork.benchmarks.net.LanMatch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.openjdk.jmh.runner.RunnerException;

/** How late input shows, and what a player sends, where the delay and the loss lie below the transport. */
final class LossyLan implements Suite {
    private static final List<Integer> LOSSES = List.of(0, 2, 5);
    private static final int WARM_UP_SECONDS = 10;
    private static final int SECONDS = 18;

    @Override
    public String name() {
        return "lan";
    }

    @Override
    public String description() {
        return "play the maze on five hosts 100 ms apart, which lose " + LOSSES + "% of packets";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        Path script = Path.of(System.getProperty("tickwork.root", "."), "../shared/lan");
        if (!Files.isExecutable(script)) {
            return new Report(
                    "Skipped, since ../shared/lan, which makes the test network, is absent.\n", "skipped=true");
        }
        Table table =
                new Table("Room", "loss, %", "median, ms", "99th percentile, ms", "turns", "up, kB/s", "down, kB/s");
        StringJoiner lastLine = new StringJoiner(" ");
        try (Lan lan = new Lan(script, Path.of(System.getProperty("tickwork.results", "."), "lan"))) {
            for (LanMatch.Room room : LanMatch.Room.values()) measure(lan, room, table, lastLine);
        } catch (IOException e) {
            throw new RunnerException(e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunnerException("Interrupted", e);
        }
        return new Report(table.toString(), lastLine.toString());
    }

    private static void measure(Lan lan, LanMatch.Room room, Table table, StringJoiner lastLine)
            throws IOException, InterruptedException {
        String name = room.name().toLowerCase(Locale.ROOT);
        try (LanMatch match = new LanMatch(lan)) {
            match.start(room);
            match.play(0, WARM_UP_SECONDS);
            for (int loss : LOSSES) {
                System.err.println(name + ", " + loss + "% loss...");
                LanMatch.Result result = match.play(loss, SECONDS);
                String median = Long.toString(Math.round(result.others().median()));
                String rare = Long.toString(Math.round(result.others().percentile99()));
                table.add(
                        name,
                        Integer.toString(loss),
                        median,
                        rare,
                        Integer.toString(result.others().count()),
                        tenths(result.bytesUp() / 1000),
                        tenths(result.bytesDown() / 1000));
                lastLine.add(name + "." + loss + "=" + median + "/" + rare);
            }
        }
    }
}

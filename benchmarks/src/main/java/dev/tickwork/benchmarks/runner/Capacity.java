package dev.tickwork.benchmarks.runner;

import dev.tickwork.benchmarks.net.LoadedServer;
import java.io.IOException;
import org.openjdk.jmh.runner.RunnerException;

/** What a server costs: several four-player rooms, and one room of 64 clients. */
final class Capacity implements Suite {
    // Clients cost more than their server, so a small machine cannot run enough of them to fill the server's core.
    private static final int ROOMS = 6;
    private static final int CROWD = 64;

    @Override
    public String name() {
        return "capacity";
    }

    @Override
    public String description() {
        return "serve " + ROOMS + " four-player rooms of the maze, then one room of " + CROWD + " clients";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        try {
            Table table =
                    new Table("Load", "server's share of a core, %", "slowest client, ticks/s", "a player's kB/s");
            LoadedServer.Result rooms = measure(table, ROOMS + " rooms of 4 players", ROOMS, 4);
            LoadedServer.Result crowd = measure(table, "4 players and " + (CROWD - 4) + " spectators", 1, CROWD);
            long perCore = (long) (ROOMS / rooms.cores());
            return new Report(
                    table + "\nAt that rate, one core would hold " + perCore + " rooms.\n",
                    "rooms=" + perCore + " crowdRate=" + Latency.tenths(crowd.ticksPerSecond()) + " clientBytes="
                            + Math.round(rooms.bytesPerSecond()));
        } catch (IOException e) {
            throw new RunnerException(e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunnerException("Interrupted", e);
        }
    }

    private static LoadedServer.Result measure(Table table, String load, int rooms, int clientsPerRoom)
            throws IOException, InterruptedException {
        System.err.println(load + "...");
        LoadedServer.Result result = LoadedServer.measure(rooms, clientsPerRoom);
        table.add(
                load,
                Latency.tenths(100 * result.cores()),
                Latency.tenths(result.ticksPerSecond()),
                Latency.tenths(result.bytesPerSecond() / 1000));
        return result;
    }
}

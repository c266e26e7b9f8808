package dev.tickwork.benchmarks.runner;

import static dev.tickwork.benchmarks.runner.Latency.tenths;

import dev.tickwork.benchmarks.net.LoadedHub;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.runner.RunnerException;

/** How many players one core of a hub carries. The load rises until the hub or the machine's other work is full. */
final class HubCapacity implements Suite {
    private static final int FEWEST = 200;
    private static final int STEP = 100;
    private static final long LAST_START_NANOS = 200_000_000_000L;
    private static final int WARM_UP_SECONDS = 25;
    private static final int SETTLE_SECONDS = 4;
    private static final int SECONDS = 10;

    @Override
    public String name() {
        return "hub";
    }

    @Override
    public String description() {
        return "order the inputs of four-player rooms at 60 Hz, over QUIC on loopback";
    }

    @Override
    public Report run(Jmh jmh) throws RunnerException {
        Table table = new Table(
                "Players",
                "hub's share of a core, %",
                "µs a player a tick",
                "clients' share, %",
                "slowest client, ticks/s",
                "ticks late, %");
        LoadedHub.Result best = null;
        String stop = "";
        try (LoadedHub hub = new LoadedHub(Path.of(System.getProperty("tickwork.results", "."), "hub"))) {
            long began = System.nanoTime();
            for (int players = FEWEST; System.nanoTime() - began < LAST_START_NANOS; players += STEP) {
                System.err.println(players + " players...");
                hub.fill(players);
                hub.play(players == FEWEST ? WARM_UP_SECONDS : SETTLE_SECONDS);
                LoadedHub.Result result = hub.play(SECONDS);
                if (!result.keptUp()) result = hub.play(SECONDS); // One stall of the machine need not end the climb.
                add(table, result);
                if (!result.keptUp()) break;
                best = result;
            }
        } catch (IOException e) {
            stop = "The next load failed: " + e.getMessage() + "\n";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RunnerException("Interrupted", e);
        }
        if (best == null) throw new RunnerException(table + stop + "No load kept to 60 Hz. Is the machine busy?");
        return new Report(
                table + "\n" + stop + best.players() + " really played at 60 Hz. At that rate, one core would carry "
                        + best.playersPerCore() + ".\n",
                "players=" + best.playersPerCore() + " measured=" + best.players());
    }

    private static void add(Table table, LoadedHub.Result result) {
        table.add(
                Integer.toString(result.players()),
                tenths(100 * result.hubCores()),
                tenths(result.microsPerPlayerTick()),
                tenths(100 * result.botCores()),
                tenths(result.slowestTicksPerSecond()),
                tenths(100 * result.lateShare()));
    }
}

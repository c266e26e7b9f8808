package dev.tickwork.benchmarks.net;

import dev.tickwork.core.Engine;
import dev.tickwork.net.Match;
import dev.tickwork.samples.maze.Maze;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** One headless machine playing the maze, on a thread of its own and with real sockets on loopback. */
final class Machine {
    /** A machine's running totals at one moment. */
    record Totals(long nanos, long ticks, long rollbacks, long repeatedTicks, long bytes) {
        static Totals of(Match match) {
            long bytes = match.bytesSent() + match.bytesReceived();
            return new Totals(
                    System.nanoTime(), match.confirmedTick(), match.rollbacks(), match.repeatedTicks(), bytes);
        }

        Totals since(Totals start) {
            return new Totals(
                    nanos - start.nanos,
                    ticks - start.ticks,
                    rollbacks - start.rollbacks,
                    repeatedTicks - start.repeatedTicks,
                    bytes - start.bytes);
        }

        double perSecond(long count) {
            return count * 1e9 / nanos;
        }
    }

    private final CompletableFuture<Integer> port = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private volatile Totals totals = new Totals(0, 0, 0, 0, 0);
    private volatile boolean stopping;

    /** Starts it, and returns once it is listening or has been let in. */
    Machine(Consumer<Engine> frame, List<String> options) {
        List<String> arguments = new ArrayList<>(options);
        arguments.add("--headless");
        Thread thread = new Thread(() -> run(frame, arguments), "machine");
        thread.setDaemon(true);
        thread.start();
        port.join();
    }

    private void run(Consumer<Engine> frame, List<String> arguments) {
        try (Engine engine = Maze.game().start(arguments.toArray(String[]::new))) {
            Match match = Match.of(engine);
            port.complete(match.port());
            while (!stopping) {
                frame.accept(engine);
                totals = Totals.of(match);
                engine.awaitNextFrame();
            }
        } catch (RuntimeException e) {
            port.completeExceptionally(e);
            if (!stopping) ended.completeExceptionally(e);
        }
        ended.complete(true);
    }

    String address() {
        return "127.0.0.1:" + port.join();
    }

    /** Lets the machines play for a while, and returns what each did in that time. */
    static List<Totals> observe(List<Machine> machines, int seconds) throws InterruptedException {
        List<Totals> before = machines.stream().map(machine -> machine.totals).toList();
        Thread.sleep(seconds * 1000L);
        List<Totals> done = new ArrayList<>();
        for (int i = 0; i < machines.size(); i++)
            done.add(machines.get(i).totals.since(before.get(i)));
        return done;
    }

    static void awaitTick(List<Machine> machines, long tick) throws InterruptedException {
        long deadline = System.nanoTime() + 60_000_000_000L;
        while (machines.stream().anyMatch(machine -> machine.totals.ticks() < tick && !machine.ended.isDone())) {
            if (System.nanoTime() > deadline) throw new IllegalStateException("The match did not reach tick " + tick);
            Thread.sleep(20);
        }
    }

    /** Ends them all, and throws if any had failed. */
    static void stop(List<Machine> machines) {
        machines.forEach(machine -> machine.stopping = true);
        machines.forEach(machine -> machine.ended.join());
    }
}

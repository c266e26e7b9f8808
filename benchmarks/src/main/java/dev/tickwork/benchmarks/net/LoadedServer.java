package dev.tickwork.benchmarks.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickwork.net.Rooms;
import dev.tickwork.samples.maze.Maze;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A server of maze rooms in a process of its own, so that its processor time can be told from its clients'. */
public final class LoadedServer {
    private static final int WARM_UP_TICKS = 900;
    private static final int SECONDS = 8;

    /** The server's share of one core, the slowest client's pace, and the bytes that a player sends and receives. */
    public record Result(double cores, double ticksPerSecond, double bytesPerSecond) {}

    private LoadedServer() {}

    /** Fills each room with four players on autopilot, and then with spectators. */
    public static Result measure(int rooms, int clientsPerRoom) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String path = System.getProperty("java.class.path");
        Process server = new ProcessBuilder(
                        java, "-XX:+UseSerialGC", "-cp", path, LoadedServer.class.getName(), "" + rooms)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<Machine> clients = new ArrayList<>();
        try (BufferedReader ports = new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8))) {
            for (int room = 0; room < rooms; room++) {
                String address = "127.0.0.1:" + Objects.requireNonNull(ports.readLine(), "The server did not start");
                for (int i = 0; i < clientsPerRoom; i++) {
                    String role = i < Delays.PLAYERS ? "--autopilot" : "--spectate";
                    clients.add(new Machine(engine -> engine.frame(), List.of("--join", address, role)));
                }
            }
            Machine.awaitTick(clients, WARM_UP_TICKS);
            long before = processorNanos(server);
            List<Machine.Totals> done = Machine.observe(clients, SECONDS);
            return new Result(
                    (processorNanos(server) - before) / (SECONDS * 1e9),
                    done.stream()
                            .mapToDouble(each -> each.perSecond(each.ticks()))
                            .min()
                            .orElseThrow(),
                    done.get(0).perSecond(done.get(0).bytes()));
        } finally {
            try {
                Machine.stop(clients);
            } finally {
                server.destroy();
            }
        }
    }

    private static long processorNanos(Process process) {
        return process.info().totalCpuDuration().orElseThrow().toNanos();
    }

    /** The server's side: opens so many rooms, prints their ports and serves them. */
    public static void main(String[] args) {
        try (Rooms rooms = new Rooms()) {
            for (int room = 0; room < Integer.parseInt(args[0]); room++) {
                System.out.println(rooms.open(Maze.game(), 0, "--players", "4").port());
            }
            rooms.run();
        }
    }
}

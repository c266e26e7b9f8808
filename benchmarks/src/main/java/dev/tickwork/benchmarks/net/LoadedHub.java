package dev.tickwork.benchmarks.net;

import dev.tickwork.core.Engine;
import dev.tickwork.match.spi.Dialler;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.online.Hub;
import dev.tickwork.samples.maze.Maze;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A hub in a process of its own, and rooms of four {@link Bot}s that play there while a method of this is running. */
public final class LoadedHub implements AutoCloseable {
    /** Real players' frames fall at any moment, so the bots' are spread over this many moments of a tick. */
    private static final int PHASES = 17;

    private static final int ROOMS_JOINING = 4;
    private static final long JOIN_NANOS = 50_000_000_000L;

    /**
     * What a stretch of play measured.
     *
     * @param lateShare the part of all ticks that came more than a tick late
     */
    public record Result(
            int players, double hubCores, double botCores, double slowestTicksPerSecond, double lateShare) {
        public boolean keptUp() {
            return slowestTicksPerSecond >= Bot.TICKS_PER_SECOND - 0.5 && lateShare <= 0.05;
        }

        public double microsPerPlayerTick() {
            return 1e6 * hubCores / players / Bot.TICKS_PER_SECOND;
        }

        public int playersPerCore() {
            return (int) (players / hubCores);
        }
    }

    private final Engine engine = Maze.game().start("--headless");
    private final Dialler dialler = Objects.requireNonNull(engine.view().find(Dialler.class));
    private final Program hub;
    private final List<Bot> bots = new ArrayList<>();
    private long steps;
    private long due = System.nanoTime();

    public LoadedHub(Path data) throws IOException {
        // Every bot has the same address.
        String arguments = "0 --connections-per-address 10000 --rooms-per-address 10000 --max-connections 10000";
        hub = new Program(List.of(), data, Hub.class, List.of(arguments.split(" ")));
    }

    /** Opens and fills rooms until so many are playing. */
    public void fill(int players) throws IOException, InterruptedException {
        HubAddress address = HubAddress.parse(hub.after("hub="));
        long deadline = System.nanoTime() + JOIN_NANOS;
        while (bots.size() < players) {
            int first = bots.size();
            int rooms = Math.min(ROOMS_JOINING, (players - first + Delays.PLAYERS - 1) / Delays.PLAYERS);
            for (int room = 0; room < rooms; room++) bots.add(new Bot(dialler.dial(address, Lag.NONE), null));
            await(deadline, () -> bots.stream().skip(first).allMatch(opener -> opener.code() != null));
            for (int guest = 0; guest < rooms * (Delays.PLAYERS - 1); guest++) {
                String code = bots.get(first + guest % rooms).code();
                bots.add(new Bot(dialler.dial(address, Lag.NONE), code));
            }
            await(deadline, () -> bots.stream().skip(first).allMatch(bot -> bot.code() != null));
        }
        await(deadline, () -> bots.stream().allMatch(bot -> bot.ticks() > 0));
    }

    private void await(long deadline, BooleanSupplier condition) throws IOException {
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) throw new IOException("The players did not all get in");
            step();
        }
    }

    public Result play(double seconds) throws IOException {
        int[] ticksBefore = bots.stream().mapToInt(Bot::ticks).toArray();
        bots.forEach(Bot::forgetLateness);
        long hubBefore = hub.processorNanos();
        long botsBefore = Program.processorNanos(ProcessHandle.current());
        long began = System.nanoTime();
        while (System.nanoTime() - began < seconds * 1e9) step();
        double nanos = (double) (System.nanoTime() - began);
        int fewest = Integer.MAX_VALUE;
        double all = 0;
        for (int i = 0; i < bots.size(); i++) {
            int ticks = bots.get(i).ticks() - ticksBefore[i];
            fewest = Math.min(fewest, ticks);
            all += ticks;
        }
        return new Result(
                bots.size(),
                (hub.processorNanos() - hubBefore) / nanos,
                (Program.processorNanos(ProcessHandle.current()) - botsBefore) / nanos,
                fewest * 1e9 / nanos,
                bots.stream().mapToDouble(Bot::lateTicks).sum() / Math.max(1, all));
    }

    /** Runs a frame of the bots whose moment is next. Like a game, they do not make up for frames long past. */
    private void step() throws IOException {
        due = Math.max(due + Bot.TICK_NANOS / PHASES, System.nanoTime() - Bot.TICK_NANOS);
        LockSupport.parkNanos(due - System.nanoTime());
        long now = System.nanoTime();
        for (int i = (int) (steps++ % PHASES); i < bots.size(); i += PHASES) {
            Bot bot = bots.get(i);
            bot.frame(now);
            if (bot.failure() != null) throw new IOException(bot.failure());
        }
    }

    @Override
    public void close() {
        try (hub) {
            engine.close();
        }
    }
}

package dev.tickwork.benchmarks.samples;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import dev.tickwork.samples.Games;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;

/** Measures one sample in a JVM of its own, and prints {@code key=value} pairs: {@code SampleProbe GAME FOLDER}. */
public final class SampleProbe {
    private static final int TEN_MINUTES = 36_000;

    /** By now the rewind history has filled, and reuses its snapshots. */
    private static final int WARM_UP_TICKS = 2_400;

    private static final int FRAMES = 1_200;

    private SampleProbe() {}

    public static void main(String[] args) {
        Tickwork game = Games.named(args[0]).orElseThrow();
        TickTimes ticks = TickTimes.of(game, TEN_MINUTES);
        long median = ticks.nanosAt(500);
        long rare = ticks.nanosAt(999);
        long worst = ticks.nanosAt(1000);
        Path folder = Path.of(args[1]);
        SteadyFrames frames = SteadyFrames.ofNewRun(game, WARM_UP_TICKS, WARM_UP_TICKS + FRAMES, folder);
        System.out.println("median=" + median + " rare=" + rare + " worst=" + worst + " frames=" + frames.frames()
                + " bytes=" + frames.bytes() + " allocating="
                + frames.allocating().size() + " heap=" + heapInPlay(game, folder));
    }

    private static long heapInPlay(Tickwork game, Path folder) {
        try (Engine engine = game.start(
                "--headless",
                "--autopilot",
                "--screenshot=" + folder.resolve("frame.png"),
                "--audio-out=" + folder.resolve("sound.wav"))) {
            for (int tick = 0; tick < WARM_UP_TICKS; tick++) engine.frame();
            SteadyFrames.render(engine);
            System.gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        }
    }
}

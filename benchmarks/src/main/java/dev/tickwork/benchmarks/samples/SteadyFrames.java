package dev.tickwork.benchmarks.samples;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.memory.Snapshot;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What whole frames allocate: the autopilot's input, the tick, mixing its sound, and drawing it offscreen.
 *
 * @param frames how many frames of play were counted
 * @param allocating the ticks of those that allocated
 */
record SteadyFrames(int frames, long bytes, List<Long> allocating) {
    /** While warming up, most frames go undrawn, to save time. */
    private static final int DRAW_EVERY = 10;

    private static final int REPEATS = 3;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /**
     * Counts the frames after tick {@code from}, up to {@code to}, in a second run: the JVM allocates when it first
     * meets a class or a string. A buffer that grows to a new load does count.
     */
    static SteadyFrames ofNewRun(Tickwork game, int from, int to, Path folder) {
        try (Engine rehearsal = playTo(game, from, folder)) {
            count(rehearsal, to);
        }
        try (Engine engine = playTo(game, from, folder)) {
            return count(engine, to);
        }
    }

    /**
     * Returns those of the ticks that allocate each time one run goes over them. A buffer grows once, and the JVM
     * allocates a little when it decides to compile, but garbage comes back with its tick.
     */
    static List<Long> ticksWithGarbage(Tickwork game, int from, int to, Path folder) {
        try (Engine engine = playTo(game, from - 1, folder)) {
            Snapshot start = new Snapshot();
            engine.simulation().save(start);
            count(engine, from);
            SteadyFrames first = count(engine, to);
            if (first.frames < (to - from) / 2) throw new IllegalStateException("Most of these ticks are not play");
            List<Long> suspects = new ArrayList<>(first.allocating);
            for (int i = 0; i < REPEATS && !suspects.isEmpty(); i++) {
                engine.simulation().restore(start);
                Objects.requireNonNull(engine.view().find(Steering.class)).jumped();
                count(engine, from);
                suspects.retainAll(count(engine, to).allocating);
            }
            return suspects;
        }
    }

    private static Engine playTo(Tickwork game, int ticks, Path folder) {
        // The size changes only how many pixels the driver fills.
        Engine engine = game.start(
                "--headless",
                "--autopilot",
                "--size=64x36",
                "--screenshot=" + folder.resolve("frame.png"),
                "--audio-out=" + folder.resolve("sound.wav"));
        for (int tick = 1; tick <= ticks; tick++) {
            engine.frame();
            if (tick % DRAW_EVERY == 0) render(engine);
        }
        return engine;
    }

    private static SteadyFrames count(Engine engine, int to) {
        int frames = 0;
        long bytes = 0;
        List<Long> allocating = new ArrayList<>();
        for (long tick = engine.simulation().tick() + 1; tick <= to; tick++) {
            Object scene = Scenes.top(engine);
            long before = THREADS.getCurrentThreadAllocatedBytes();
            engine.frame();
            render(engine);
            long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
            if (Scenes.isStillPlaying(engine, scene)) {
                frames++;
                bytes += allocated;
                if (allocated > 0) allocating.add(tick);
            }
        }
        return new SteadyFrames(frames, bytes, List.copyOf(allocating));
    }

    static void render(Engine engine) {
        Objects.requireNonNull(engine.view().find(Screen.class)).render();
    }
}

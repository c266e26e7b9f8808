package dev.tickwork.benchmarks.samples;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Tickwork;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What whole frames allocate: the autopilot's input, the tick, mixing its sound, and drawing it offscreen.
 *
 * @param frames how many frames of play were counted
 * @param allocating the ticks of those that allocated
 */
record SteadyFrames(int frames, long bytes, List<Long> allocating) {
    /** While warming up, most frames go undrawn, to save time. */
    private static final int DRAW_EVERY = 10;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /**
     * Counts the frames after tick {@code from}, up to {@code to}. It plays twice and counts the second run, since the
     * JVM allocates when it first meets a class or a string. Whatever a run allocates for itself, even once, counts.
     */
    static SteadyFrames of(Tickwork game, int from, int to, Path folder) {
        play(game, from, to, folder);
        return play(game, from, to, folder);
    }

    private static SteadyFrames play(Tickwork game, int from, int to, Path folder) {
        int frames = 0;
        long bytes = 0;
        List<Long> allocating = new ArrayList<>();
        // The size changes only how many pixels the driver fills.
        try (Engine engine = game.start(
                "--headless",
                "--autopilot",
                "--size=64x36",
                "--screenshot=" + folder.resolve("frame.png"),
                "--audio-out=" + folder.resolve("sound.wav"))) {
            for (long tick = 1; tick <= to; tick++) {
                Object scene = Scenes.top(engine);
                long before = THREADS.getCurrentThreadAllocatedBytes();
                engine.frame();
                if (tick > from || tick % DRAW_EVERY == 0) engine.host().render();
                long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
                if (tick > from && Scenes.isStillPlaying(engine, scene)) {
                    frames++;
                    bytes += allocated;
                    if (allocated > 0) allocating.add(tick);
                }
            }
        }
        return new SteadyFrames(frames, bytes, List.copyOf(allocating));
    }
}

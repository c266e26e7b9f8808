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
    /** As for {@code --stats}: by then buffers have grown to their load. */
    static final int WARM_UP_TICKS = 600;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /**
     * Plays the same stretch twice and counts the second, since the JVM allocates when it first meets a class or a
     * string. The second is a new run, so whatever the game or the engine allocates, even once, is counted.
     */
    static SteadyFrames of(Tickwork game, int ticks, Path folder) {
        play(game, ticks, folder);
        return play(game, ticks, folder);
    }

    private static SteadyFrames play(Tickwork game, int ticks, Path folder) {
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
            for (long tick = 1; tick <= ticks; tick++) {
                Object scene = Scenes.top(engine);
                long before = THREADS.getCurrentThreadAllocatedBytes();
                engine.frame();
                engine.host().render();
                long allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
                if (tick > WARM_UP_TICKS && Scenes.isStillPlaying(engine, scene)) {
                    frames++;
                    bytes += allocated;
                    if (allocated > 0) allocating.add(tick);
                }
            }
        }
        return new SteadyFrames(frames, bytes, List.copyOf(allocating));
    }
}

package dev.tickwork.audio.internal.openal;

import dev.tickwork.audio.internal.requests.AudioOutput;
import dev.tickwork.audio.internal.requests.Requests;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.TickListener;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Map;
import org.lwjgl.BufferUtils;

/** Mixes in the game's time instead of real time, a tick's samples for each tick, and saves them. */
public final class Recorder implements AudioOutput, TickListener, Reporter, AutoCloseable {
    // Fades move once a slice: about 4 ms.
    private static final int SLICE_FRAMES = 184;

    private final WavWriter writer;
    private final Mixer mixer;
    private final Requests requests = new Requests();
    private final FloatBuffer slice;
    private final int ticksPerSecond;
    private long ticks;
    private long frames;

    public Recorder(Path file, int ticksPerSecond) {
        this.ticksPerSecond = ticksPerSecond;
        writer = new WavWriter(file, Device.LOOPBACK_RATE, WavWriter.MAX_FRAMES);
        try {
            slice = BufferUtils.createFloatBuffer(2 * SLICE_FRAMES);
            mixer = new Mixer(Device.openLoopback());
        } catch (IllegalStateException | LinkageError e) {
            writer.close();
            throw new TickworkException(file + ": cannot be mixed, because OpenAL does not work (" + e + ")", e);
        }
    }

    @Override
    public void submit(Requests newer) {
        requests.addAll(newer);
        // Paused time is left out of a recording, and a single step belongs in it like any other tick.
        requests.musicPaused = false;
        requests.lasting.paused = false;
    }

    @Override
    public void shown(Simulation simulation) {
        long end = ++ticks * Device.LOOPBACK_RATE / ticksPerSecond;
        while (frames < end) {
            int count = (int) Math.min(SLICE_FRAMES, end - frames);
            mixer.update(requests, (float) count / Device.LOOPBACK_RATE);
            mixer.device.render(slice, count);
            writer.write(slice, count);
            frames += count;
        }
    }

    @Override
    public void finish(Map<String, String> lastLine) {
        writer.commit();
    }

    @Override
    public void close() {
        mixer.close();
        writer.close();
    }
}

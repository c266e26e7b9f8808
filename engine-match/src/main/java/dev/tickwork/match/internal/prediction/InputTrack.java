package dev.tickwork.match.internal.prediction;

import dev.tickwork.input.InputFrame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One seat's recent frames, by tick. It keeps the frames that it is given, which nobody may change after. */
final class InputTrack {
    private final @Nullable InputFrame[] frames;
    private long newest;

    InputTrack(int length) {
        frames = new InputFrame[length];
    }

    void put(InputFrame frame) {
        frames[(int) (frame.tick() % frames.length)] = frame;
        newest = Math.max(newest, frame.tick());
    }

    @Nullable
    InputFrame get(long tick) {
        InputFrame frame = frames[(int) (tick % frames.length)];
        return frame != null && frame.tick() == tick ? frame : null;
    }

    /** Returns the latest tick given, or 0. */
    long newest() {
        return newest;
    }

    void clear() {
        Arrays.fill(frames, null);
        newest = 0;
    }
}

package dev.tickwork.audio.internal.decoding;

import dev.tickwork.audio.spi.AudioBackend;
import dev.tickwork.core.TickworkException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A decoded effect. It lives on the heap, so any mixer can copy it, also one made after a device returns. */
public final class Clip {
    static final int MAX_BYTES = 64 << 20;
    public static final Clip NONE = new Clip();
    private static final int CHUNK_SAMPLES = 1 << 14;

    public final String name;
    public final LoopPoints loop;
    public final int channels;
    public final int rate;
    public final short[] samples;

    /** Holds the sound in place of {@link #samples}, where a back end plays it. */
    public final AudioBackend.@Nullable Buffer buffer;

    /** The {@link SoundFile#origin()} of its file. */
    public final @Nullable Object origin;

    /** Set when the asset scope lets go of it. Mixers then free their copies as soon as those fall silent. */
    public volatile boolean released;

    private final long frames;

    private Clip() {
        name = "";
        channels = 1;
        rate = 1;
        samples = new short[0];
        loop = LoopPoints.WHOLE;
        buffer = null;
        origin = null;
        frames = 0;
    }

    Clip(SoundFile file, short[] samples, AudioBackend.@Nullable Buffer buffer) {
        this.samples = samples;
        this.buffer = buffer;
        name = file.name;
        origin = file.origin();
        channels = file.channels;
        rate = file.rate;
        frames = buffer != null ? file.statedFrames() : samples.length / channels;
        loop = file.loop().start() < frames ? file.loop() : LoopPoints.WHOLE;
    }

    public static Clip decode(SoundFile file) {
        short[] chunk = new short[CHUNK_SAMPLES];
        short[] all = new short[CHUNK_SAMPLES];
        int length = 0;
        try (SoundFile.Decoder decoder = file.open()) {
            for (int read = decoder.read(chunk); read > 0; read = decoder.read(chunk)) {
                if (length + read > MAX_BYTES / Short.BYTES) {
                    throw tooLong(file);
                }
                if (length + read > all.length) {
                    all = Arrays.copyOf(all, all.length * 2);
                }
                System.arraycopy(chunk, 0, all, length, read);
                length += read;
            }
        }
        return new Clip(file, Arrays.copyOf(all, length), null);
    }

    static TickworkException tooLong(SoundFile file) {
        return SoundFile.bad(
                file.name,
                "decodes to more than the limit of " + (MAX_BYTES >> 20) + " MB for a Sound; play it as Music");
    }

    public float seconds() {
        return (float) frames / rate;
    }
}

package dev.tickwork.audio.internal.openal;

import static org.lwjgl.openal.AL10.AL_BUFFERS_PROCESSED;
import static org.lwjgl.openal.AL10.AL_BUFFERS_QUEUED;
import static org.lwjgl.openal.AL10.AL_PLAYING;
import static org.lwjgl.openal.AL10.AL_SOURCE_STATE;
import static org.lwjgl.openal.AL10.alBufferData;
import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;
import static org.lwjgl.openal.AL10.alSourcePause;
import static org.lwjgl.openal.AL10.alSourcePlay;
import static org.lwjgl.openal.AL10.alSourceQueueBuffers;
import static org.lwjgl.openal.AL10.alSourceUnqueueBuffers;

import dev.tickwork.audio.internal.decoding.SoundFile;
import dev.tickwork.audio.internal.mixing.MusicSource;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;

/** Decodes one track into a ring of buffers, going round its loop so that OpenAL sees one unbroken sound. */
final class MusicStream implements MusicSource, AutoCloseable {
    // About a second and a half ahead at 44.1 kHz in stereo, which outlasts a pause of the whole JVM.
    private static final int BUFFERS = 16;
    private static final int BUFFER_SAMPLES = 8192;
    // Decoding the whole lead at once would hold up the effects that start with a scene.
    private static final int FILLS_PER_UPDATE = 3;

    private final Source source = new Source();
    private final int[] buffers = new int[BUFFERS];
    private final IntBuffer one = BufferUtils.createIntBuffer(1);
    private final short[] decoded = new short[BUFFER_SAMPLES];
    private final ShortBuffer chunk = MemoryUtil.memAllocShort(BUFFER_SAMPLES);
    private @Nullable SoundFile file;
    private SoundFile.@Nullable Decoder decoder;
    private int decodedStart;
    private int decodedEnd;
    private int nextBuffer;
    /** The decoder's next frame. */
    private long position;

    MusicStream() {
        alGenBuffers(buffers);
    }

    @Override
    public void start(SoundFile track) {
        stop();
        decoder = track.open();
        file = track;
        position = 0;
        source.setPan(track.channels, 0);
    }

    @Override
    public void stop() {
        if (decoder != null) {
            source.clear();
            decoder.close();
        }
        decoder = null;
        file = null;
        decodedStart = 0;
        decodedEnd = 0;
    }

    @Override
    public void update(float gain, boolean paused) {
        if (file == null || decoder == null) {
            return;
        }
        // The state is read first: a source that runs dry after this is dealt with next time, with nothing repeated.
        boolean playing = source.get(AL_SOURCE_STATE) == AL_PLAYING;
        for (int done = source.get(AL_BUFFERS_PROCESSED); done > 0; done--) {
            alSourceUnqueueBuffers(source.id, one);
        }
        if (!paused) {
            for (int room = Math.min(FILLS_PER_UPDATE, BUFFERS - source.get(AL_BUFFERS_QUEUED)); room > 0; room--) {
                one.put(0, buffers[nextBuffer]);
                nextBuffer = (nextBuffer + 1) % BUFFERS;
                alBufferData(one.get(0), Source.format(file.channels), nextChunk(file, decoder), file.rate);
                alSourceQueueBuffers(source.id, one);
            }
        }
        source.setGain(gain);
        if (paused && playing) {
            alSourcePause(source.id);
        } else if (!paused && !playing) {
            alSourcePlay(source.id);
        }
    }

    private ShortBuffer nextChunk(SoundFile track, SoundFile.Decoder from) {
        chunk.clear();
        while (chunk.hasRemaining()) {
            if (decodedStart == decodedEnd) {
                decodeMore(track, from);
            }
            int count = Math.min(chunk.remaining(), decodedEnd - decodedStart);
            chunk.put(decoded, decodedStart, count);
            decodedStart += count;
        }
        return chunk.flip();
    }

    private void decodeMore(SoundFile track, SoundFile.Decoder from) {
        decodedStart = 0;
        decodedEnd = readInLoop(track, from);
        if (decodedEnd == 0) {
            position = track.loop().start();
            from.seek(position);
            decodedEnd = readInLoop(track, from);
        }
        if (decodedEnd == 0) {
            // A file that cannot be rewound falls silent rather than hang the mixer.
            Arrays.fill(decoded, (short) 0);
            decodedEnd = decoded.length;
        }
    }

    private int readInLoop(SoundFile track, SoundFile.Decoder from) {
        long left = track.loop().end() - position;
        int frames = left == 0 ? 0 : (int) Math.min(left, from.read(decoded) / track.channels);
        position += frames;
        return frames * track.channels;
    }

    @Override
    public void close() {
        stop();
        source.close();
        alDeleteBuffers(buffers);
        MemoryUtil.memFree(chunk);
    }
}

package dev.tickwork.audio.internal.decoding;

import dev.tickwork.audio.spi.AudioBackend;
import dev.tickwork.audio.spi.AudioBackend.VorbisStream;
import java.nio.ByteBuffer;
import java.util.List;

/** Checks files as the desktop does, and hands a back end a WAV's samples or any other file's coded sound. */
public final class BackendLoader implements SoundLoader {
    // A back end holds a whole track, at four bytes a sample. This is 25 minutes of stereo at 44.1 kHz.
    private static final int MAX_MUSIC_BYTES = 512 << 20;

    private final AudioBackend backend;

    public BackendLoader(AudioBackend backend) {
        this.backend = backend;
    }

    @Override
    public Clip effect(String name) {
        SoundFile file = SoundFile.read(name, BackendLoader::parse);
        if (samplesIn(file) * Short.BYTES > Clip.MAX_BYTES) {
            throw Clip.tooLong(file);
        }
        return new Clip(file, Clip.NONE.samples, decode(file));
    }

    @Override
    public SoundFile music(String name) {
        SoundFile file = SoundFile.read(name, BackendLoader::parse);
        if (samplesIn(file) * Float.BYTES > MAX_MUSIC_BYTES) {
            throw SoundFile.bad(
                    name,
                    "decodes to more than the limit of " + (MAX_MUSIC_BYTES >> 20)
                            + " MB for Music in a browser; split it into shorter tracks");
        }
        return file;
    }

    /** Takes a file that this loader has read. */
    public AudioBackend.Buffer decode(SoundFile file) {
        if (file instanceof FramedFile framed) {
            return backend.loadCompressed(file.name, framed.forBackend(), file.rate);
        }
        List<VorbisStream> streams = file.vorbisStreams();
        if (!streams.isEmpty()) {
            return backend.loadVorbis(file.name, streams, file.channels, file.rate);
        }
        short[] samples = new short[(int) samplesIn(file)];
        try (SoundFile.Decoder wav = file.open()) {
            wav.read(samples);
        }
        return backend.load(samples, file.channels, file.rate);
    }

    private static double samplesIn(SoundFile file) {
        return (double) file.statedFrames() * file.channels;
    }

    private static SoundFile parse(String name, byte[] content) {
        SoundFile file = SoundFile.parseHeaders(name, content, BackendLoader::noCodec, () -> null);
        if (file.statedSeconds() == 0) {
            throw SoundFile.silent(name);
        }
        return file;
    }

    private static SoundFile.Decoder noCodec(String name, ByteBuffer pages, int channels) {
        throw new IllegalStateException(name + " is the back end's to decode");
    }
}

package dev.tickwork.audio.internal.decoding;

import dev.tickwork.audio.spi.AudioBackend.VorbisStream;
import dev.tickwork.audio.spi.Codecs;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.HeapLimit;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import java.util.ServiceLoader;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A checked sound file, still encoded. It never changes once read, and holds no native memory. */
public abstract class SoundFile {
    private static final int MIN_RATE = 1000;
    private static final int MAX_RATE = 768_000;

    public final String name;
    public final int channels;
    public final int rate;
    private @Nullable Object origin;
    private LoopPoints loop = LoopPoints.WHOLE;

    /** Reads a file from its start, as interleaved 16-bit samples. */
    public interface Decoder extends AutoCloseable {
        /** Puts whole frames into {@code out}, whose length is even, and returns how many samples: 0 at the end. */
        int read(short[] out);

        void rewind();

        /** Goes to the start of the file's loop. A chain of streams loops whole, so it need only rewind. */
        default void seek(long frame) {
            rewind();
        }

        @Override
        void close();
    }

    SoundFile(String name, int channels, int rate) {
        if (channels < 1 || channels > 2) {
            throw bad(name, "has " + channels + " channels; save it as mono or stereo");
        }
        if (rate < MIN_RATE || rate > MAX_RATE) {
            throw bad(name, "has a sample rate of " + rate + " Hz; the limits are " + MIN_RATE + " and " + MAX_RATE);
        }
        this.name = name;
        this.channels = channels;
        this.rate = rate;
    }

    public abstract Decoder open();

    /** Returns its length by its headers, without decoding it. */
    double statedSeconds() {
        return 0;
    }

    long statedFrames() {
        return (long) Math.floor(statedSeconds() * rate + 0.5);
    }

    public LoopPoints loop() {
        return loop;
    }

    /** A file's reader calls it, before anyone else has the file. */
    SoundFile looping(LoopPoints points) {
        loop = points;
        return this;
    }

    /** Returns the streams of an Ogg file, for another decoder. Any other file has none. */
    List<VorbisStream> vorbisStreams() {
        return List.of();
    }

    public static SoundFile read(String name) {
        return read(name, SoundFile::parse);
    }

    static SoundFile read(String name, BiFunction<String, byte[], SoundFile> parser) {
        Assets assets = Assets.current();
        SoundFile file = HeapLimit.read(name, () -> parser.apply(name, assets.read(name)));
        file.origin = assets.originOf(name);
        return file;
    }

    /** Returns what {@link Assets#originOf} said of its name, or null if it was not read as an asset. */
    public @Nullable Object origin() {
        return origin;
    }

    /** Returns whether both were read from one file, though perhaps at different times. */
    public boolean isSameFileAs(SoundFile other) {
        return name.equals(other.name) && Objects.equals(origin, other.origin);
    }

    static SoundFile parse(String name, byte[] content) {
        SoundFile file = parseHeaders(name, content, StbVorbis::open, SoundFile::installedCodecs);
        try (Decoder decoder = file.open()) {
            if (decoder.read(new short[2]) == 0) {
                throw silent(name);
            }
        }
        return file;
    }

    private static @Nullable Codecs installedCodecs() {
        return ServiceLoader.load(Codecs.class).findFirst().orElse(null);
    }

    /** Goes by the content, whatever the name ends in. */
    static SoundFile parseHeaders(
            String name, byte[] content, OggFile.Codec vorbis, Supplier<@Nullable Codecs> codecs) {
        // Some taggers put an ID3 block in front of any kind of file, or even several.
        ByteBuffer whole = ByteBuffer.wrap(content);
        int start = 0;
        while (Tags.afterId3(whole, start) > start) start = Tags.afterId3(whole, start);
        ByteBuffer bytes = whole.slice(start, content.length - start).order(ByteOrder.LITTLE_ENDIAN);
        if (has(bytes, 0, "OggS")) {
            return OggFile.parse(name, bytes, vorbis);
        }
        if ((has(bytes, 0, "RIFF") || has(bytes, 0, "RF64") || has(bytes, 0, "BW64")) && has(bytes, 8, "WAVE")) {
            return WavFile.parse(name, bytes);
        }
        if (has(bytes, 0, "fLaC")) {
            FlacFrames frames = new FlacFrames(name, bytes);
            SoundFile file = new FramedFile(name, frames.read(), codecs.get());
            return file.looping(LoopPoints.of(file, frames.tags()));
        }
        if (Mp3Frames.isMp3(bytes)) {
            SoundFile file = new FramedFile(name, Mp3Frames.read(name, bytes), codecs.get());
            return file.looping(LoopPoints.of(file, Tags.id3(whole)));
        }
        throw content.length == 0 ? bad(name, "is empty") : unsupported(name, guessKind(bytes));
    }

    private static String guessKind(ByteBuffer bytes) {
        if (has(bytes, 0, "FORM")) {
            return "AIFF";
        } else if (has(bytes, 0, "RIFX")) {
            return "big-endian WAV";
        } else if (has(bytes, 0, "riff")) {
            return "Wave64";
        } else if (has(bytes, 0, "caff")) {
            return "CAF";
        } else if (has(bytes, 0, ".snd")) {
            return "Sun AU";
        } else if (has(bytes, 4, "ftyp")) {
            return "MP4 or M4A";
        } else if (bytes.limit() >= Integer.BYTES && bytes.getInt(0) == Integer.reverseBytes(0x1A45_DFA3)) {
            return "WebM or Matroska";
        } else if (has(bytes, 0, "version https://git-lfs")) {
            return "a Git LFS pointer that was never fetched";
        } else if (bytes.limit() > 1 && bytes.get(0) == (byte) 0xFF && (bytes.get(1) & 0xF6) == 0xF0) {
            return "AAC";
        } else if (bytes.limit() > 1 && bytes.get(0) == (byte) 0xFF && (bytes.get(1) & 0xE6) == 0xE4) {
            return "MP2";
        }
        return "not a sound file, or damaged";
    }

    static boolean has(ByteBuffer bytes, int at, String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            if (at + i >= bytes.limit() || bytes.get(at + i) != ascii.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    static TickworkException unsupported(String name, String kind) {
        return bad(name, "is " + kind + "; use PCM or float WAV, or Ogg Vorbis");
    }

    static TickworkException silent(String name) {
        return bad(name, "holds no sound");
    }

    static TickworkException bad(String name, String cause) {
        return new TickworkException(name + ": " + cause);
    }
}

package dev.tickwork.audio.internal.decoding;

import dev.tickwork.audio.internal.decoding.FrameIndex.Blocks;
import dev.tickwork.audio.spi.AudioBackend;
import dev.tickwork.audio.spi.Codecs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An MP3 or FLAC file, whose blocks a library or a browser decodes. */
final class FramedFile extends SoundFile {
    private static final int LONGEST_BLOCK = 65_536;

    enum Format {
        /** A block draws on up to 511 bytes of those before it, which are many blocks at the lowest bit rates. */
        MP3(32),
        FLAC(0);

        private final int leadIn;

        Format(int leadIn) {
            this.leadIn = leadIn;
        }
    }

    /** What a file's reader found: the decoded sound has {@code skip} frames before the real one, and more after. */
    record Content(Format format, int channels, int rate, Blocks blocks, long skip, long length) {}

    private final Content content;
    private final @Nullable Codecs codecs;

    FramedFile(String name, Content content, @Nullable Codecs codecs) {
        super(name, content.channels, content.rate);
        this.content = content;
        this.codecs = codecs;
    }

    @Override
    double statedSeconds() {
        return (double) content.length / rate;
    }

    AudioBackend.Compressed forBackend() {
        Blocks blocks = content.blocks;
        long padding = blocks.positions()[blocks.count()] - content.skip - content.length;
        return new AudioBackend.Compressed(
                content.format.name(), blocks.bytes(), content.length, padding, content.skip);
    }

    @Override
    public Decoder open() {
        if (codecs == null) {
            throw bad(
                    name,
                    "is " + content.format + "; add dev.tickwork:engine-audio-codecs to the game's dependencies,"
                            + " or save it as Ogg Vorbis");
        }
        return new BlockDecoder(codecs);
    }

    private final class BlockDecoder implements Decoder {
        private final Codecs library;
        private final Blocks blocks = content.blocks;
        private final short[] samples = new short[LONGEST_BLOCK * channels];
        private Codecs.@Nullable Frames frames;
        /** The block after the one that {@link #samples} holds. */
        private int next;

        private long position = content.skip;

        BlockDecoder(Codecs library) {
            this.library = library;
        }

        @Override
        public int read(short[] out) {
            long end = content.skip + content.length;
            if (position >= end) return 0;
            while (position >= blocks.positions()[next]) decodeNext();
            int count = (int) Math.min(out.length / channels, Math.min(end, blocks.positions()[next]) - position);
            int from = (int) (position - blocks.positions()[next - 1]);
            System.arraycopy(samples, from * channels, out, 0, count * channels);
            position += count;
            return count * channels;
        }

        /** MP3 has no checksums, so damage within a block shows only here. It must not end the sound thread. */
        private void decodeNext() {
            int wanted = channels * (int) (blocks.positions()[next + 1] - blocks.positions()[next]);
            int got = 0;
            try {
                if (frames == null) frames = openAt(next);
                got = frames.next(samples);
            } catch (IOException | RuntimeException e) {
                frames = null;
            }
            Arrays.fill(samples, Math.min(got, wanted), wanted, (short) 0);
            next++;
        }

        private Codecs.Frames openAt(int block) throws IOException {
            byte[] bytes = blocks.bytes();
            int at = blocks.offsets()[block];
            InputStream rest = new ByteArrayInputStream(bytes, at, bytes.length - at);
            return content.format == Format.MP3
                    ? library.mp3(rest)
                    : library.flac(Arrays.copyOf(bytes, blocks.offsets()[0]), rest);
        }

        @Override
        public void seek(long frame) {
            position = content.skip + frame;
            next = Math.max(0, blocks.holding(position) - content.format.leadIn);
            frames = null;
        }

        @Override
        public void rewind() {
            seek(0);
        }

        @Override
        public void close() {}
    }
}

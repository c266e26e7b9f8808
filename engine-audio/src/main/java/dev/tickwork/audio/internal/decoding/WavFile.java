package dev.tickwork.audio.internal.decoding;

import java.nio.ByteBuffer;

/** A RIFF WAVE file of whole-number or floating-point samples. Read here because the JDK's reader needs AWT's module. */
final class WavFile extends SoundFile {
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;

    // In the smpl chunk, for its first loop.
    private static final int LOOP_COUNT_AT = 28;
    private static final int LOOP_START_AT = 44;
    private static final int LOOP_END_AT = 48;

    private final ByteBuffer data;
    private final int sampleBytes;
    private final boolean floating;

    private WavFile(String name, ByteBuffer format, ByteBuffer data) {
        super(name, Short.toUnsignedInt(format.getShort(2)), format.getInt(4));
        int encoding = Short.toUnsignedInt(format.getShort(0));
        if (encoding == EXTENSIBLE && format.limit() >= 26) {
            encoding = Short.toUnsignedInt(format.getShort(24));
        }
        if (encoding != PCM && encoding != FLOAT) {
            throw unsupported(name, "a compressed WAV (" + describe(encoding) + ")");
        }
        int bits = Short.toUnsignedInt(format.getShort(14));
        floating = encoding == FLOAT;
        if (floating ? bits != 32 && bits != 64 : bits < 8 || bits > 32) {
            throw bad(name, "has " + bits + "-bit samples; save it with 8, 16, 24 or 32 bits");
        }
        // Some recorders keep 24 bits in the top of four bytes, which only the size of a frame gives away.
        boolean padded = bits == 24 && format.getShort(12) == 4 * channels;
        sampleBytes = padded ? 4 : (bits + 7) / 8;
        this.data = data;
    }

    static SoundFile parse(String name, ByteBuffer bytes) {
        WavChunks chunks = WavChunks.find(name, bytes);
        WavFile file = new WavFile(name, chunks.format(), chunks.data());
        ByteBuffer sampler = chunks.sampler();
        if (sampler == null || sampler.limit() < LOOP_END_AT + Integer.BYTES || sampler.getInt(LOOP_COUNT_AT) == 0) {
            return file;
        }
        // The end that it states is the last sample to be played. Some programs leave it 0.
        long last = Integer.toUnsignedLong(sampler.getInt(LOOP_END_AT));
        long start = Integer.toUnsignedLong(sampler.getInt(LOOP_START_AT));
        return file.looping(LoopPoints.of(file, start, last == 0 ? Long.MAX_VALUE : last + 1));
    }

    private static String describe(int encoding) {
        return switch (encoding) {
            case 2, 0x11 -> "ADPCM";
            case 6 -> "A-law";
            case 7 -> "mu-law";
            case 0x31 -> "GSM";
            case 0x55 -> "MP3";
            default -> "encoding " + encoding;
        };
    }

    private short sample(int index) {
        int at = index * sampleBytes;
        if (floating) {
            double value = sampleBytes == Float.BYTES ? data.getFloat(at) : data.getDouble(at);
            return (short) Math.round(Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, value * 32768)));
        }
        return sampleBytes == 1 ? (short) ((data.get(at) ^ 0x80) << 8) : data.getShort(at + sampleBytes - 2);
    }

    @Override
    double statedSeconds() {
        int frames = data.limit() / (sampleBytes * channels);
        return (double) frames / rate;
    }

    @Override
    public Decoder open() {
        int total = data.limit() / (sampleBytes * channels) * channels;
        return new Decoder() {
            private int next;

            @Override
            public int read(short[] out) {
                int count = Math.min(out.length, total - next);
                for (int i = 0; i < count; i++) {
                    out[i] = sample(next++);
                }
                return count;
            }

            @Override
            public void rewind() {
                next = 0;
            }

            @Override
            public void seek(long frame) {
                next = (int) frame * channels;
            }

            @Override
            public void close() {}
        };
    }
}

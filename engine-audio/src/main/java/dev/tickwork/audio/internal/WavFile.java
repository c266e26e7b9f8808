package dev.tickwork.audio.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A RIFF WAVE file of whole-number or floating-point samples. Read here because the JDK's reader needs AWT's module. */
final class WavFile extends SoundFile {
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    // A program that writes to a pipe cannot go back to fill in the length, and leaves about 2 or 4 GB there.
    private static final long UNKNOWN_LENGTH = 0x7FFF_0000L;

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

    static WavFile parse(String name, ByteBuffer bytes) {
        ByteBuffer format = null;
        ByteBuffer data = null;
        long longDataLength = -1;
        int at = 12;
        while ((format == null || data == null) && at + 8 <= bytes.limit()) {
            int body = at + 8;
            int left = bytes.limit() - body;
            long length = Integer.toUnsignedLong(bytes.getInt(at + 4));
            boolean isData = has(bytes, at, "data");
            if (isData && longDataLength > 0) {
                length = longDataLength;
            } else if (isData && (length >= UNKNOWN_LENGTH || (length == 0 && !isChunk(bytes, body)))) {
                length = left;
            }
            if (length > left) {
                throw bad(
                        name, "is cut short: the chunk at byte " + at + " needs " + length + " bytes and has " + left);
            }
            ByteBuffer chunk = bytes.slice(body, (int) length).order(ByteOrder.LITTLE_ENDIAN);
            if (isData) {
                data = chunk;
            } else if (has(bytes, at, "fmt ") && length >= 16) {
                format = chunk;
            } else if (has(bytes, at, "ds64") && length >= 16) {
                longDataLength = chunk.getLong(8);
            }
            at = body + (int) length;
            // An odd chunk is followed by a padding byte, which some programs forget.
            if (length % 2 == 1 && !isChunk(bytes, at)) {
                at++;
            }
        }
        if (format == null || data == null) {
            throw bad(name, "is a damaged WAV: it has no " + (format == null ? "format" : "data") + " chunk");
        }
        return new WavFile(name, format, data);
    }

    private static boolean isChunk(ByteBuffer bytes, int at) {
        if (at + 8 > bytes.limit()) {
            return false;
        }
        for (int i = at; i < at + 4; i++) {
            if (bytes.get(i) < ' ') {
                return false;
            }
        }
        return has(bytes, at, "data") || Integer.toUnsignedLong(bytes.getInt(at + 4)) <= bytes.limit() - at - 8;
    }

    private static String describe(int encoding) {
        return switch (encoding) {
            case 2, 0x11 -> "ADPCM";
            case 6 -> "A-law";
            case 7 -> "mu-law";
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
    Decoder open() {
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
            public void close() {}
        };
    }
}

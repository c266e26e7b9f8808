package dev.tickwork.audio.internal.decoding;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Gathers the coded frames of an MP3 or FLAC file, called blocks here, and notes where each one starts. */
final class FrameIndex {
    private final ByteArrayOutputStream gathered;
    private int[] offsets = new int[64];
    private long[] positions = new long[64];
    private int count;

    /** Starts with what a decoder must read before any block. */
    FrameIndex(byte[] header, int mostBytes) {
        gathered = new ByteArrayOutputStream(mostBytes);
        gathered.write(header, 0, header.length);
        offsets[0] = header.length;
    }

    void add(ByteBuffer file, int at, int length, int samples) {
        if (count + 1 == offsets.length) {
            offsets = Arrays.copyOf(offsets, 2 * offsets.length);
            positions = Arrays.copyOf(positions, offsets.length);
        }
        gathered.write(file.array(), file.arrayOffset() + at, length);
        offsets[count + 1] = gathered.size();
        positions[count + 1] = positions[count] + samples;
        count++;
    }

    int count() {
        return count;
    }

    /** Returns how many samples of one channel the blocks hold. */
    long samples() {
        return positions[count];
    }

    Blocks build() {
        return new Blocks(
                gathered.toByteArray(), Arrays.copyOf(offsets, count + 1), Arrays.copyOf(positions, count + 1));
    }

    /** Each block's first byte and first sample, and then the end's. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Blocks(byte[] bytes, int[] offsets, long[] positions) {
        int count() {
            return offsets.length - 1;
        }

        int holding(long position) {
            int found = Arrays.binarySearch(positions, position);
            return found >= 0 ? found : -found - 2;
        }
    }
}

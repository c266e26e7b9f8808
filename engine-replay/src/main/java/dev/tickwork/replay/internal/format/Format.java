package dev.tickwork.replay.internal.format;

import dev.tickwork.memory.States;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;

/** The constants and limits of the file format, which docs/replay-format.md specifies. */
public final class Format {
    /** The signature and the version. */
    static final int PREAMBLE_BYTES = 10;

    /** A chunk's type and length, and their checksum. */
    public static final int HEAD_BYTES = 9;

    public static final int CHECKSUM_BYTES = 4;

    public static final byte HEADER = 'H';
    public static final byte INPUTS = 'I';
    static final byte CHECKS = 'C';
    public static final byte KEYFRAME = 'K';
    public static final byte JUMP = 'J';
    static final byte CRASH = 'X';
    static final byte END = 'E';

    /** The first format with checks in place of hashes, with deltas, and with a last header. */
    static final int FIRST_WITH_CHECKS = 3;

    /** The forms of a state. */
    static final int WHOLE = 0, DELTA = 1;

    public static final int MAX_FILE_BYTES = 1 << 30;

    /** The most that is held in memory: a whole file, or all but the states of a larger one. */
    public static final int MAX_HELD_BYTES = 32 << 20;

    public static final int MAX_CHUNKS = 500_000;
    public static final int MAX_HEADER_BYTES = 1 << 20;
    static final int MAX_INPUT_BYTES = 1 << 20;
    public static final int MAX_STATE_BYTES = States.MAX_BYTES;

    /** The largest state that will not pack, with room for a header. */
    public static final int MAX_CHUNK_BYTES = MAX_STATE_BYTES + 2 * MAX_HEADER_BYTES;

    public static final int MAX_BLOCK_STEPS = 4096;
    public static final int MAX_POSITIONS = 1 << 24;

    /** Leaves every tick exact in the double of a seek request. */
    static final long MAX_TICK = 1L << 52;

    private Format() {}

    /** Returns the format of the input frames in a file of this format. */
    static int frameFormat(int format) {
        return format == 1 ? 1 : 2;
    }

    /** Returns a checksum that also covers everything before it, by taking in the previous one. */
    static int checksum(int previous, ByteBuffer bytes) {
        CRC32C crc = new CRC32C();
        for (int shift = 24; shift >= 0; shift -= 8) {
            crc.update(previous >> shift);
        }
        crc.update(bytes.duplicate());
        return (int) crc.getValue();
    }
}

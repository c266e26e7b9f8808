package dev.tickwork.core.internal.messages;

import dev.tickwork.core.spi.Envelope;
import dev.tickwork.input.Payload;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;

/** A player's name and profile as a file: a signature, a version, an arrival and a checksum. */
public final class ProfileFile {
    static final int VERSION = 1;

    private static final byte[] SIGNATURE = {(byte) 0x89, 'T', 'W', 'P', '\r', '\n', 0x1A, '\n'};
    private static final int HEAD_BYTES = SIGNATURE.length + Short.BYTES;

    private ProfileFile() {}

    static byte[] write(String name, byte[] profile) {
        Payload arrival = Vocabulary.arrival(name, profile);
        ByteBuffer out = ByteBuffer.allocate(HEAD_BYTES + arrival.size() + Integer.BYTES);
        arrival.writeTo(out.put(SIGNATURE).putShort((short) VERSION));
        return out.putInt(checksum(out.array())).array();
    }

    /** Returns the version that a file states, or 0 if it is no profile. Every version ends in the same checksum. */
    static int versionOf(byte[] file) {
        boolean whole = file.length > HEAD_BYTES + Integer.BYTES
                && Arrays.equals(Arrays.copyOf(file, SIGNATURE.length), SIGNATURE)
                && ByteBuffer.wrap(file).getInt(file.length - Integer.BYTES) == checksum(file);
        return whole ? ByteBuffer.wrap(file).getShort(SIGNATURE.length) & 0xFFFF : 0;
    }

    /** Returns what a file holds, or throws an {@link IllegalArgumentException} with the cause. */
    public static Envelope read(byte[] file) {
        if (versionOf(file) != VERSION) {
            throw new IllegalArgumentException("it is damaged, or is not a profile");
        }
        Envelope arrival = Envelope.of(Payload.of(Arrays.copyOfRange(file, HEAD_BYTES, file.length - Integer.BYTES)));
        if (!arrival.isArrival() || arrival.values().length > Vocabulary.MAX_PROFILE_BYTES) {
            throw new IllegalArgumentException("it holds no name and profile");
        }
        return arrival;
    }

    private static int checksum(byte[] file) {
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - Integer.BYTES);
        return (int) crc.getValue();
    }
}

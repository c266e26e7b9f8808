package dev.tickwork.core.spi;

import dev.tickwork.core.internal.messages.ProfileFile;
import dev.tickwork.input.Payload;
import dev.tickwork.memory.RecordCodec;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * What a {@link Payload} holds, as far as a tool can tell without the game.
 *
 * @param isArrival whether it says who has a seat, rather than being a message
 * @param name the player's name, or else the simple name of the message's record
 * @param values the profile or the message, as a {@link RecordCodec} wrote it. An arrival may have none.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record Envelope(boolean isArrival, String name, byte[] values) {
    private static final int ARRIVAL = 0;
    private static final int MESSAGE = 1;
    private static final int HEAD_BYTES = 2;
    private static final int MAX_NAME_BYTES = 255;

    /** Opens a payload, or throws an {@link IllegalArgumentException} if it is neither a message nor an arrival. */
    public static Envelope of(Payload payload) {
        byte[] bytes = payload.toBytes();
        if (bytes.length >= HEAD_BYTES && (bytes[0] == ARRIVAL || bytes[0] == MESSAGE)) {
            int end = HEAD_BYTES + (bytes[1] & 0xFF);
            if (end <= bytes.length) {
                byte[] utf8 = Arrays.copyOfRange(bytes, HEAD_BYTES, end);
                String name = new String(utf8, StandardCharsets.UTF_8);
                if (Arrays.equals(name.getBytes(StandardCharsets.UTF_8), utf8)) {
                    return new Envelope(bytes[0] == ARRIVAL, name, Arrays.copyOfRange(bytes, end, bytes.length));
                }
            }
        }
        throw new IllegalArgumentException("the payload is neither a message nor an arrival");
    }

    /** Returns the arrival in a profile's file, or throws an {@link IllegalArgumentException} with the cause. */
    public static Envelope ofProfileFile(byte[] file) {
        return ProfileFile.read(file);
    }

    /** Returns the payload, or throws an {@link IllegalArgumentException} if this does not fit in one. */
    public Payload toPayload() {
        byte[] utf8 = name.getBytes(StandardCharsets.UTF_8);
        int size = HEAD_BYTES + utf8.length + values.length;
        if (utf8.length > MAX_NAME_BYTES) {
            throw new IllegalArgumentException(name + ": the name takes more than " + MAX_NAME_BYTES + " bytes");
        }
        if (size > Payload.MAX_BYTES) {
            throw new IllegalArgumentException(
                    name + ": takes " + size + " bytes, and the limit for a message is " + Payload.MAX_BYTES);
        }
        return Payload.of(ByteBuffer.allocate(size)
                .put((byte) (isArrival ? ARRIVAL : MESSAGE))
                .put((byte) utf8.length)
                .put(utf8)
                .put(values)
                .array());
    }
}

package dev.tickwork.input;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Bytes that ride in an {@link InputFrame} for one tick, such as a game's message. They never change, and whatever
 * stores or sends frames need not know what they mean.
 */
public final class Payload {
    /** The most bytes that a payload holds. The fewest is 1. */
    public static final int MAX_BYTES = 4096;

    private final byte[] bytes;

    private Payload(byte[] bytes) {
        this.bytes = bytes;
    }

    /**
     * Returns a payload with a copy of these bytes.
     *
     * @throws IllegalArgumentException if there are none, or more than {@link #MAX_BYTES}
     */
    public static Payload of(byte[] bytes) {
        if (bytes.length < 1 || bytes.length > MAX_BYTES) {
            throw new IllegalArgumentException("A payload holds 1 to " + MAX_BYTES + " bytes, not " + bytes.length);
        }
        return new Payload(bytes.clone());
    }

    public int size() {
        return bytes.length;
    }

    /** Returns a copy of the bytes. */
    public byte[] toBytes() {
        return bytes.clone();
    }

    /** Puts the bytes, without their count. */
    public void writeTo(ByteBuffer out) {
        out.put(bytes);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Payload payload && Arrays.equals(bytes, payload.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return "payload of " + bytes.length + " bytes";
    }
}

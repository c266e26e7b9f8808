package dev.tickwork.replay.internal.format;

import java.nio.ByteBuffer;

/** The bytes of a replay or a save, which need not all be in memory. */
public interface Source {
    long size();

    /**
     * Returns bytes that lie within its size, in a buffer that starts at 0.
     *
     * @throws dev.tickwork.core.TickworkException if they cannot be read
     */
    ByteBuffer read(long at, int length);

    static Source of(byte[] bytes) {
        return new Source() {
            @Override
            public long size() {
                return bytes.length;
            }

            @Override
            public ByteBuffer read(long at, int length) {
                return ByteBuffer.wrap(bytes).slice((int) at, length);
            }
        };
    }
}

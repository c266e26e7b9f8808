package dev.tickwork.replay.internal.format;

import java.nio.ByteBuffer;
import java.util.function.Supplier;

/** Where a chunk's body lies in its file, and the checksums before and after it. */
record StoredBody(Source source, long at, int length, int checksumBefore, int checksum) {
    /** Returns what reads the body again, from some way into it. */
    Supplier<ByteBuffer> from(int start) {
        return () -> {
            ByteBuffer body = source.read(at, length);
            if (Format.checksum(checksumBefore, body) != checksum) {
                throw new IllegalArgumentException("the file has changed since it was opened");
            }
            return body.position(start);
        };
    }
}

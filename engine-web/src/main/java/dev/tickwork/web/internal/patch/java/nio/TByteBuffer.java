package dev.tickwork.web.internal.patch.java.nio;

import java.nio.ByteBuffer;
import java.util.Objects;

/** Additions to {@link ByteBuffer}. */
public final class TByteBuffer {
    private TByteBuffer() {}

    public ByteBuffer slice(int index, int length) {
        ByteBuffer buffer = (ByteBuffer) (Object) this;
        Objects.checkFromIndexSize(index, length, buffer.limit());
        return buffer.duplicate().position(index).limit(index + length).slice();
    }
}

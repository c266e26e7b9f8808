package dev.tickwork.web.internal.patch.java.nio;

import java.nio.ByteBuffer;

/** Mends TeaVM's {@link ByteBuffer} on the heap. */
public final class TByteBufferImpl {
    private TByteBufferImpl() {}

    /** TeaVM's moves the position, although it is given an index. */
    public long getLong(int index) {
        ByteBuffer buffer = (ByteBuffer) (Object) this;
        int position = buffer.position();
        long value = original$getLong(index);
        buffer.position(position);
        return value;
    }

    private native long original$getLong(int index);
}

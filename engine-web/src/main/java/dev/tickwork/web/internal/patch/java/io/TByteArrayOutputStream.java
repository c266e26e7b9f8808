package dev.tickwork.web.internal.patch.java.io;

import java.io.ByteArrayOutputStream;

/** Additions to {@link ByteArrayOutputStream}. */
public final class TByteArrayOutputStream {
    private TByteArrayOutputStream() {}

    public void writeBytes(byte[] bytes) {
        ((ByteArrayOutputStream) (Object) this).write(bytes, 0, bytes.length);
    }
}

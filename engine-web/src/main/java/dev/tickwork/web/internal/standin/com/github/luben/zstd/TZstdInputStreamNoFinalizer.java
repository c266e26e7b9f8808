package dev.tickwork.web.internal.standin.com.github.luben.zstd;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Decodes Zstandard with Aircompressor, which is all Java, in place of zstd-jni. */
public final class TZstdInputStreamNoFinalizer extends InputStream {
    private final InputStream decoded;
    private final byte[] one = new byte[1];

    public TZstdInputStreamNoFinalizer(InputStream packed) {
        decoded = new ZstdInputStream(packed);
    }

    @Override
    public int read() throws IOException {
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        try {
            return decoded.read(bytes, start, length);
        } catch (RuntimeException e) {
            // Aircompressor reports damage with several unchecked exceptions.
            throw new IOException(e.getMessage() == null ? "it is not valid Zstandard" : e.getMessage(), e);
        }
    }

    @Override
    public void close() throws IOException {
        decoded.close();
    }
}

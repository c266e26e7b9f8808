package dev.tickwork.web.internal.patch.java.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Mends {@link InputStream}. */
public final class TInputStream {
    private TInputStream() {}

    /** TeaVM's reads on for ever once it has all the bytes. */
    public int readNBytes(byte[] bytes, int start, int length) throws IOException {
        Objects.checkFromIndexSize(start, length, bytes.length);
        int count = 0;
        while (count < length) {
            int more = ((InputStream) (Object) this).read(bytes, start + count, length - count);
            if (more < 0) break;
            count += more;
        }
        return count;
    }
}

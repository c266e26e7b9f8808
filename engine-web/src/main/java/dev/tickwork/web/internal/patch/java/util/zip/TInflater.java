package dev.tickwork.web.internal.patch.java.util.zip;

import java.nio.ByteBuffer;
import java.util.zip.Inflater;

/** Additions to {@link Inflater}. */
public final class TInflater {
    private TInflater() {}

    /** Takes a whole stream at once, and leaves the buffer's position where it is. */
    public void setInput(ByteBuffer input) {
        // JZlib, which does the work, looks one byte past the end of a stream that has no trailer.
        byte[] bytes = new byte[input.remaining() + 1];
        input.duplicate().get(bytes, 0, input.remaining());
        ((Inflater) (Object) this).setInput(bytes);
    }
}

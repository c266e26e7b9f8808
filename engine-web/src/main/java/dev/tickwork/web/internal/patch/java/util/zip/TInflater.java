package dev.tickwork.web.internal.patch.java.util.zip;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Additions to {@link Inflater}. */
public final class TInflater {
    /** How TeaVM reports zlib's {@code Z_BUF_ERROR}. */
    private static final String NO_PROGRESS = "Error occurred: -5";

    private TInflater() {}

    /** Takes a whole stream at once, and leaves the buffer's position where it is. */
    public void setInput(ByteBuffer input) {
        // JZlib, which does the work, looks one byte past the end of a stream that has no trailer.
        byte[] bytes = new byte[input.remaining() + 1];
        input.duplicate().get(bytes, 0, input.remaining());
        ((Inflater) (Object) this).setInput(bytes);
    }

    public void setDictionary(ByteBuffer dictionary) {
        byte[] bytes = new byte[dictionary.remaining()];
        dictionary.get(bytes);
        ((Inflater) (Object) this).setDictionary(bytes);
    }

    /** Running out of input is no fault, since more may follow. */
    public int inflate(byte[] output, int offset, int length) throws DataFormatException {
        if (((Inflater) (Object) this).finished()) return 0;
        try {
            return original$inflate(output, offset, length);
        } catch (DataFormatException e) {
            if (NO_PROGRESS.equals(e.getMessage())) return 0;
            throw e;
        }
    }

    private native int original$inflate(byte[] output, int offset, int length) throws DataFormatException;
}

package dev.tickwork.web.internal.patch.java.util.zip;

import java.nio.ByteBuffer;
import java.util.zip.Deflater;

/** Additions to {@link Deflater}. */
public final class TDeflater {
    private TDeflater() {}

    public void setDictionary(ByteBuffer dictionary) {
        byte[] bytes = new byte[dictionary.remaining()];
        dictionary.get(bytes);
        ((Deflater) (Object) this).setDictionary(bytes);
    }
}

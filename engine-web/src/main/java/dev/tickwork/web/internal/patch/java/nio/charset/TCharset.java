package dev.tickwork.web.internal.patch.java.nio.charset;

import dev.tickwork.web.internal.files.Windows1252;
import java.nio.charset.Charset;

/** Additions to {@link Charset}. */
public final class TCharset {
    private TCharset() {}

    public static Charset forName(String name) {
        return Windows1252.NAME.equalsIgnoreCase(name) ? Windows1252.CHARSET : original$forName(name);
    }

    private static native Charset original$forName(String name);
}

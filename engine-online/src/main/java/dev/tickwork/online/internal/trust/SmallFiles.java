package dev.tickwork.online.internal.trust;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AtomicFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads keys, certificates and passwords. */
public final class SmallFiles {
    private SmallFiles() {}

    public static byte[] read(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw new TickworkException(file + ": is longer than the " + maxBytes + " bytes that it may have");
            }
            return bytes;
        } catch (IOException e) {
            throw new TickworkException(file + ": cannot be read (" + AtomicFiles.reason(e) + ")", e);
        }
    }
}

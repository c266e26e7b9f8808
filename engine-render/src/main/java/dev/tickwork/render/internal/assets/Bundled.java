package dev.tickwork.render.internal.assets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The files that come in this module's jar. */
public final class Bundled {
    private Bundled() {}

    public static byte[] read(String name) {
        try (InputStream in =
                Objects.requireNonNull(Bundled.class.getResourceAsStream("/dev/tickwork/render/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

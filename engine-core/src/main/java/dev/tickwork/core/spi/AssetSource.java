package dev.tickwork.core.spi;

import java.net.URI;
import org.jspecify.annotations.Nullable;

/** Where assets' bytes come from: folders and jars, an archive, a download. It may be called on any thread. */
public interface AssetSource {
    boolean exists(String name);

    /** Returns the content of an asset that exists. It refuses one past {@link Assets#MAX_BYTES} before reading it all. */
    byte[] read(String name);

    /** Returns why an asset does not exist, in words that follow its name. */
    default String whyMissing(String name) {
        return "not found";
    }

    /** Returns where an asset lies, if it has such a place. One in a plain file is reloaded when it changes. */
    default @Nullable URI locate(String name) {
        return null;
    }
}

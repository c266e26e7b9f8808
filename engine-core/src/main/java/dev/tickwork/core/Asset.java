package dev.tickwork.core;

import dev.tickwork.memory.Handle;
import java.util.List;

/**
 * An immutable handle to a file's content. Making one reads nothing, so it suits a {@code static final} field, and in
 * the state it is stored by name alone.
 *
 * <p>A name is a path with forward slashes, looked up as {@link dev.tickwork.core.spi.AssetFiles} describes.
 */
public interface Asset extends Handle {
    /** Returns a digest of the parsed data that a step can read, or 0 if there is none, as for art and sound. */
    default long fingerprint() {
        return 0;
    }

    /** Returns the assets that this one uses, such as a map's images. */
    default List<Asset> parts() {
        return List.of();
    }
}

package dev.tickwork.core.spi;

import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where assets' bytes come from: folders and jars, an archive, a download. It may be called on any thread. */
public interface AssetSource {
    boolean exists(String name);

    /** Returns the content of an asset that exists. It refuses one past {@link Assets#MAX_BYTES} before reading it all. */
    byte[] read(String name);

    /**
     * Starts bringing an asset that this source leaves out until it is wanted, and returns whether there is nothing more
     * to wait for. It does not block.
     */
    default boolean fetch(String name) {
        return true;
    }

    /** Returns why an asset does not exist, in words that follow its name. */
    default String whyMissing(String name) {
        return "not found";
    }

    /**
     * Returns the names of the files and folders in a folder, or null if there is no such folder or it cannot be listed.
     * The folder is given from that of an asset that exists, as {@code ""}, {@code "art/"} or {@code "../../"}.
     */
    default @Nullable List<String> list(String asset, String folder) {
        return null;
    }

    /** Returns the names directly in a folder, as {@link #list} does, for a source that has all its names at hand. */
    static @Nullable List<String> listAmong(Stream<String> names, String asset, String folder) {
        String path = Assets.resolve(asset, folder);
        String prefix = path.isEmpty() ? "" : path + "/";
        List<String> found = names.filter(name -> name.startsWith(prefix) && name.length() > prefix.length())
                .map(name -> {
                    int slash = name.indexOf('/', prefix.length());
                    return slash < 0 ? name : name.substring(0, slash);
                })
                .distinct()
                .toList();
        return found.isEmpty() ? null : found;
    }

    /** Returns where an asset lies, if it has such a place. One in a plain file is reloaded when it changes. */
    default @Nullable URI locate(String name) {
        return null;
    }
}

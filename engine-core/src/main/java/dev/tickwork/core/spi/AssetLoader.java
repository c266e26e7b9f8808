package dev.tickwork.core.spi;

import dev.tickwork.core.Asset;
import java.util.Set;

/** Makes assets ready ahead of their use, and frees those that the game has done with. */
public interface AssetLoader {
    /** What the game needs has changed: free whatever is not in {@code needed}. Calls to {@link #load} follow. */
    void keepOnly(Set<Asset> needed);

    /** Makes {@code asset} ready if it is of this part's kind. */
    void load(Asset asset);
}

package dev.tickwork.core.internal.run;

import dev.tickwork.core.Asset;
import dev.tickwork.core.internal.SceneStack;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Watches which assets the state asks for. It is derived from the state alone, so it follows a restore too. */
final class AssetScope implements Consumer<Asset> {
    private ArrayList<Object> asked = new ArrayList<>();
    private ArrayList<Object> askedBefore = new ArrayList<>();

    @Override
    public void accept(Asset asset) {
        asked.add(asset);
    }

    /** Asks every scene again, without garbage, and returns whether the answer differs from the last one. */
    boolean changed(SceneStack scenes) {
        ArrayList<Object> last = asked;
        asked = askedBefore;
        askedBefore = last;
        asked.clear();
        // A new bottom scene ends the scope, which also frees the assets that the old one used without naming them.
        asked.add(scenes.scene(0).getClass());
        for (int level = 0; level < scenes.depth(); level++) {
            scenes.scene(level).assets(this);
        }
        return !asked.equals(askedBefore);
    }

    /** Returns what was last asked for, with {@code permanent} and all their parts. */
    Set<Asset> needed(List<Asset> permanent) {
        Set<Asset> needed = new LinkedHashSet<>();
        permanent.forEach(asset -> addWithParts(asset, needed));
        for (Object entry : asked) {
            if (entry instanceof Asset asset) {
                addWithParts(asset, needed);
            }
        }
        return needed;
    }

    private static void addWithParts(Asset asset, Set<Asset> needed) {
        if (needed.add(asset)) {
            asset.parts().forEach(part -> addWithParts(part, needed));
        }
    }
}

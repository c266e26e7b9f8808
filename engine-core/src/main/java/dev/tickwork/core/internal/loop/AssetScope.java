package dev.tickwork.core.internal.loop;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Image;
import dev.tickwork.core.Music;
import dev.tickwork.core.Sound;
import dev.tickwork.core.spi.AssetLoader;
import dev.tickwork.core.spi.ImageDecoder;
import dev.tickwork.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Loads the assets that the state asks for, and frees the rest. It is derived from the state alone, so it follows a restore too. */
final class AssetScope implements Consumer<Asset> {
    private static final long PROGRESS_EVERY_NANOS = 150_000_000;

    private final CurrentRun run;
    private final Parts parts;
    private final Stage stage;
    private final Clock clock;
    private ArrayList<Object> asked = new ArrayList<>();
    private ArrayList<Object> askedBefore = new ArrayList<>();

    AssetScope(CurrentRun run, Parts parts, Stage stage, Clock clock) {
        this.run = run;
        this.parts = parts;
        this.stage = stage;
        this.clock = clock;
    }

    void load() {
        if (!changed(run.simulation().scenes())) {
            return;
        }
        Set<Asset> needed = needed(run.simulation().definition().assets());
        for (AssetLoader loader : parts.all(AssetLoader.class)) loader.keepOnly(needed);
        long lastShown = clock.nanos();
        int loaded = 0;
        for (Asset asset : needed) {
            for (AssetLoader loader : parts.all(AssetLoader.class)) loader.load(asset);
            // No module reads these in a headless run, and a server need not have them.
            if (run.isHeadless() && !run.driver().isNetworked()) {
                unreadFiles(asset).forEach(run.assets()::require);
            }
            if (++loaded < needed.size() && clock.nanos() - lastShown > PROGRESS_EVERY_NANOS) {
                stage.showProgress(loaded, needed.size());
                lastShown = clock.nanos();
            }
        }
    }

    private List<String> unreadFiles(Asset asset) {
        String name = asset.name();
        if (asset instanceof Sound || asset instanceof Music) {
            return List.of(name);
        }
        if (stage.display() != null
                || asset.equals(Font.BUILT_IN)
                || (asset instanceof Font && !asset.parts().isEmpty())) {
            return List.of();
        }
        if (asset instanceof Image) {
            for (ImageDecoder decoder : parts.all(ImageDecoder.class)) {
                if (decoder.accepts(name)) {
                    return decoder.sources(name);
                }
            }
        }
        boolean drawn = asset instanceof Image || asset instanceof Font || asset instanceof Drawing.Shader;
        return drawn ? List.of(name) : List.of();
    }

    @Override
    public void accept(Asset asset) {
        asked.add(asset);
    }

    /** Asks every scene again, without garbage, and returns whether the answer differs from the last one. */
    private boolean changed(List<Game> scenes) {
        ArrayList<Object> last = asked;
        asked = askedBefore;
        askedBefore = last;
        asked.clear();
        // A new bottom scene ends the scope, which also frees the assets that the old one used without naming them.
        asked.add(scenes.get(0).getClass());
        for (int level = 0; level < scenes.size(); level++) {
            scenes.get(level).assets(this);
        }
        return !asked.equals(askedBefore);
    }

    /** Returns what was last asked for, with {@code permanent} and all their parts. */
    private Set<Asset> needed(List<Asset> permanent) {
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

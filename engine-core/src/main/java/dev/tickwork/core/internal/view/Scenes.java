package dev.tickwork.core.internal.view;

import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;
import java.util.List;

/** Which scenes of a stack are drawn. */
public final class Scenes {
    private Scenes() {}

    /** Returns the level of the lowest scene that shows through the overlays above it. */
    public static int lowestShowing(List<Game> scenes) {
        int lowest = scenes.size() - 1;
        while (lowest > 0 && scenes.get(lowest) instanceof Scene scene && scene.isOverlay()) {
            lowest--;
        }
        return lowest;
    }
}

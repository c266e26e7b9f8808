package dev.tickwork.benchmarks.samples;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;

/** Tells play from menus and endings. */
final class Scenes {
    private Scenes() {}

    static Object top(Engine engine) {
        return engine.simulation().scene(Game.class);
    }

    static boolean isMenu(Object scene) {
        return scene instanceof Scene named && named.isMenu();
    }

    @SuppressWarnings("ReferenceEquality") // A scene that replaces an equal one is still a change.
    static boolean isStillPlaying(Engine engine, Object before) {
        return top(engine) == before && !isMenu(before);
    }

    static boolean hasEnded(Engine engine) {
        String name = engine.simulation().sceneName();
        return name.equals("Won") || name.equals("GameOver");
    }
}

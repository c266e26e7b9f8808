package dev.tickwork.core.spi;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.internal.SystemRunner;
import dev.tickwork.core.internal.loop.Loop;
import dev.tickwork.time.Clock;
import java.util.List;
import java.util.Locale;

/** All that the loop needs of the system that it runs on. {@link Tickwork#start(Platform, Options)} takes one. */
public interface Platform {
    /**
     * Returns the desktop: files, the class path, and the extensions that {@link java.util.ServiceLoader} finds. In a web
     * build it returns the browser.
     */
    static Platform standard() {
        return SystemRunner.INSTANCE.platform();
    }

    /** Does what {@link Tickwork#start(Platform, Options)} does, for a tool that has only a game's definition. */
    static Engine start(Definition game, Platform platform, Options options) {
        return new Loop(game, platform, Loop.extensionsOf(game, platform), options);
    }

    Clock clock();

    /** Waits about this long, for {@link Engine#awaitNextFrame}. An interrupt ends the wait and stays set. */
    void sleep(long nanos);

    /** Returns where each run looks for assets, until a plug-in says otherwise. It is the same object on every call. */
    AssetSource assets();

    /** Returns where a game keeps this player's files. */
    Storage storage(Definition game);

    /** Returns the tags of the languages that the system's user reads, the best first. */
    default List<String> languages() {
        return List.of(Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag());
    }

    /** Returns the extensions for one window, in any order. */
    List<Extension> extensions();
}

package dev.tickwork.web.internal.launch;

import dev.tickwork.core.Options;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.GameRunner;
import dev.tickwork.core.spi.Platform;

/** Opens a game with the options in the page's address, and leaves the browser to call for its frames. */
public final class BrowserRunner implements GameRunner {
    private final Platform platform = new BrowserPlatform();

    @Override
    public Platform platform() {
        return platform;
    }

    @Override
    public void run(Tickwork game, String... args) {
        Options options = new PageOptions(game.definition(), platform.extensions()).read(args);
        new FrameLoop(game.start(platform, options), options.has(Options.HEADLESS)).start();
    }
}

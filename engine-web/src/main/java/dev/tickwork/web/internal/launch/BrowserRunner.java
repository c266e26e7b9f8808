package dev.tickwork.web.internal.launch;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.GameRunner;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.web.internal.files.PlayerFiles;

/** Opens a game with the options in the page's address, and leaves the browser to call for its frames. */
public final class BrowserRunner implements GameRunner {
    private final Platform platform = new BrowserPlatform();

    @Override
    public Platform platform() {
        return platform;
    }

    @Override
    public void run(Tickwork game, String... args) {
        PageOptions page = new PageOptions(game.definition(), platform.extensions());
        Options options = page.read(args);
        PlayerFiles files = new PlayerFiles(game.definition(), platform.extensions());
        files.load(page.linkedReplay(), page.linkChangesPlay(), () -> start(game, options, files));
    }

    private void start(Tickwork game, Options options, PlayerFiles files) {
        try {
            Engine engine = game.start(platform, options.with(files.startingOptions()));
            files.attach(engine.view());
            new FrameLoop(engine, options.has(Options.HEADLESS)).start();
        } catch (RuntimeException | Error e) {
            Failures.report(e);
        }
    }
}

package dev.tickwork.web.internal.launch;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Feature;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.GameRunner;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.web.internal.files.PlayerFiles;
import dev.tickwork.web.internal.page.Page;
import dev.tickwork.web.internal.state.BuildTables;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
        Options online = page.withLinkedMatch();
        PlayerFiles files = new PlayerFiles(game.definition(), platform.extensions());
        files.load(page.linkedReplay(), page.linkChangesPlay(), () -> {
            if (online == null) {
                start(game, options, files);
            } else if (options.has(Options.HEADLESS) || options.has(Options.AUTOPILOT)) {
                // Such a run has neither the player's name nor their profile.
                start(game, online, files);
            } else {
                Invitation.ask(online, joins -> {
                    if (joins) {
                        join(game, options, online, files);
                    } else {
                        start(game, options, files);
                    }
                    Page.admitPlayer();
                });
            }
        });
    }

    /** The builder has worked out each digest that the game may ask for. */
    @Override
    public long digestOf(List<Class<?>> anchors) {
        String table = BuildTables.get(BuildTables.BUILD_DIGESTS);
        String scene = anchors.get(0).getName();
        for (String first : List.of(scene, scene.substring(0, scene.lastIndexOf('.') + 1))) {
            StringBuilder key = new StringBuilder("\n").append(first);
            for (int i = 1; i < anchors.size(); i++)
                key.append(' ').append(anchors.get(i).getName());
            int start = table.indexOf(key.append('=').toString());
            if (start >= 0)
                return Long.parseLong(table.substring(start + key.length(), table.indexOf('\n', start + 1)));
        }
        throw new TickworkException("This game cannot play online in a browser, because the build could not tell its"
                + " state's packages. Call statePackages in one method, with literals such as Enemy.class.");
    }

    /**
     * A game with the "Play online" screen joins from local play, so that a refusal leads to that screen, which can ask
     * for a password, and not to a dead page. The screen goes by its option here, since the game may lack its module.
     */
    private void join(Tickwork game, Options local, Options online, PlayerFiles files) {
        for (Feature feature : game.definition().features()) {
            if (!online.has(Options.TICKS)
                    && feature instanceof Extension screen
                    && screen.options().stream()
                            .anyMatch(option -> option.name().equals("--use-hub"))) {
                Engine engine = start(game, local, files);
                if (engine != null) engine.view().startRun(screen.complete(online));
                return;
            }
        }
        start(game, online, files);
    }

    private @Nullable Engine start(Tickwork game, Options options, PlayerFiles files) {
        try {
            Engine engine = game.start(platform, options.with(files.startingOptions()));
            files.attach(engine.view());
            new FrameLoop(engine, options.has(Options.HEADLESS)).start();
            return engine;
        } catch (RuntimeException | Error e) {
            Failures.report(e);
            return null;
        }
    }
}

package dev.tickwork.core.internal.desktop;

import dev.tickwork.core.Tickwork;
import dev.tickwork.core.internal.Capture;
import dev.tickwork.core.spi.GameRunner;
import dev.tickwork.core.spi.Platform;

/** Runs a game as a process of its own. */
public final class DesktopRunner implements GameRunner {
    @Override
    public Platform platform() {
        return Desktop.SYSTEM;
    }

    @Override
    public void run(Tickwork game, String... args) {
        new Launcher(Capture.launching(game.definition()), Desktop.SYSTEM).runAndExit(args);
    }
}

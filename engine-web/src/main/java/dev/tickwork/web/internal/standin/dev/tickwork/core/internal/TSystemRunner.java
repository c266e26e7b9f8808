package dev.tickwork.web.internal.standin.dev.tickwork.core.internal;

import dev.tickwork.core.spi.GameRunner;
import dev.tickwork.web.internal.launch.BrowserRunner;

/** Chooses the browser to run games. */
public final class TSystemRunner {
    public static final GameRunner INSTANCE = new BrowserRunner();

    private TSystemRunner() {}
}

package dev.tickwork.core.internal;

import dev.tickwork.core.internal.desktop.DesktopRunner;
import dev.tickwork.core.spi.GameRunner;

/**
 * Chooses the {@link GameRunner}, and does nothing else. A web build links its own class of this name, so that the desktop
 * is not compiled for the browser.
 */
public final class SystemRunner {
    public static final GameRunner INSTANCE = new DesktopRunner();

    private SystemRunner() {}
}

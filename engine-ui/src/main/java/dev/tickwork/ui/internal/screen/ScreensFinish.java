package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Wiring;

/** Ends each frame's screens. It comes last, so that any plug-in's overlay can declare screens too. */
public final class ScreensFinish implements Extension {
    public ScreensFinish() {}

    @Override
    public int order() {
        return Integer.MAX_VALUE;
    }

    @Override
    public void open(Wiring wiring) {
        Screens screens = wiring.find(Screens.class);
        if (screens != null) wiring.add((Overlay) screens::finish);
    }
}

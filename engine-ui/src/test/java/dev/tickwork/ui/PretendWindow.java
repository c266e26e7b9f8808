package dev.tickwork.ui;

import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;

/** Makes the UI take a headless run for one with a window. It comes after the display, which still draws offscreen. */
public final class PretendWindow implements Extension {
    @Override
    public int order() {
        return 9;
    }

    @Override
    public void open(Wiring wiring) {
        wiring.add(Rig.answering(Screen.class, wiring.get(Screen.class), "isHeadless", false));
    }
}

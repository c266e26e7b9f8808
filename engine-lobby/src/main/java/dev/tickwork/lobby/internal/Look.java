package dev.tickwork.lobby.internal;

import dev.tickwork.core.spi.Definition;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.Ui;

/** What this module's screens have in common. */
final class Look {
    /** In units. It leaves a margin on a screen of 320 by 180. */
    static final int WIDTH = 216;

    static final int GOOD = 0x6FDC7C;
    static final int WARNING = 0xFFB347;

    private Look() {}

    static Theme theme(Ui ui) {
        Definition game = ui.view().find(Definition.class);
        Theme theme = game == null ? null : game.feature(Theme.class);
        return theme == null ? Theme.DEFAULT : theme;
    }

    /** Opens a page that is as wide as this module's dialogs, and returns whether it is open. */
    static boolean page(Ui ui, CharSequence title) {
        if (!ui.page(title)) return false;
        ui.width(WIDTH - 12).column();
        return true;
    }

    static void endPage(Ui ui) {
        ui.end();
        ui.end();
    }

    /** Adds a line of small print. */
    static void note(Ui ui, CharSequence label) {
        ui.anchor(0.5f, 0).enabled(false).label(label);
    }
}

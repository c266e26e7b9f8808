package dev.tickwork.ui;

import dev.tickwork.core.Feature;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import java.util.List;
import java.util.Objects;

/**
 * What a game wants of its pause menu. Every game has the menu; to change it, hand one of these to the definition:
 * {@code Tickwork.game(...).with(PauseMenu.DEFAULT.withSaves())}.
 */
public final class PauseMenu implements Feature {
    /** Opens on Esc and the pad's Start, and has no rows for saves. */
    public static final PauseMenu DEFAULT = new PauseMenu(false, List.of(Key.ESCAPE, Pad.START));

    final boolean saves;
    final List<Control> openers;

    private PauseMenu(boolean saves, List<Control> openers) {
        this.saves = saves;
        this.openers = openers;
    }

    static PauseMenu of(Definition game) {
        return Objects.requireNonNullElse(game.feature(PauseMenu.class), DEFAULT);
    }

    /** Adds rows that save and load the quick-save. The game must depend on {@code engine-replay}. */
    public PauseMenu withSaves() {
        return new PauseMenu(true, openers);
    }

    /** Replaces the controls that open the menu, which the game never sees. With none, the game has no pause menu. */
    public PauseMenu openedBy(Control... controls) {
        return new PauseMenu(saves, List.of(controls));
    }
}

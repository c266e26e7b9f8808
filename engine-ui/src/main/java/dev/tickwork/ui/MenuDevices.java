package dev.tickwork.ui;

import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.EffectPlayer;
import dev.tickwork.input.Control;
import dev.tickwork.input.Devices;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works the menus that belong to this machine rather than to the state, from its devices and with the game's theme. */
final class MenuDevices {
    final Devices devices;
    final Theme theme;

    /** The controls that open the pause menu, which the game never sees. */
    final List<Control> openers;

    private final EffectPlayer effects;

    MenuDevices(Devices devices, EffectPlayer effects, Definition game) {
        this.devices = devices;
        this.effects = effects;
        theme = Objects.requireNonNullElse(game.feature(Theme.class), Theme.DEFAULT);
        openers = PauseMenu.of(game).openers;
    }

    /** Answers one frame, and returns the button that was pressed, the row that changed, or null. */
    @Nullable
    MenuItem step(MenuBox menu, float seconds) {
        return menu.step(devices, effects, seconds, theme);
    }

    @Nullable
    Control pressedOpener() {
        for (int i = 0; i < openers.size(); i++) {
            if (devices.wasPressed(openers.get(i))) {
                return openers.get(i);
            }
        }
        return null;
    }
}

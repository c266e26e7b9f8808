package dev.tickwork.core.spi;

import dev.tickwork.input.Control;
import java.util.List;

/**
 * Controls that a plug-in answers besides the game's bindings. Add one to the {@link Wiring}, and a display with a touch
 * screen offers a button for it.
 *
 * @param name what the button says, such as "Menu"
 * @param controls any one of which does it
 */
public record Hotkey(String name, List<Control> controls) {
    public Hotkey {
        controls = List.copyOf(controls);
    }
}

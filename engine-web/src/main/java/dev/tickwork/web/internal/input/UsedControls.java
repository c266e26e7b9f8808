package dev.tickwork.web.internal.input;

import dev.tickwork.core.spi.Hotkey;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Tells which controls the game has a use for. The browser keeps the rest. */
final class UsedControls {
    /** Those of the engine's menus, timeline, overlay and saves to which a browser gives a meaning too. */
    private static final Set<Key> ENGINE_KEYS = EnumSet.of(
            Key.LEFT,
            Key.RIGHT,
            Key.UP,
            Key.DOWN,
            Key.SPACE,
            Key.BACKSPACE,
            Key.PAGE_UP,
            Key.PAGE_DOWN,
            Key.HOME,
            Key.END,
            Key.F3,
            Key.F5,
            Key.F8,
            Key.F9,
            Key.F10);

    private final Bindings bindings;
    private final int seats;
    private final Supplier<List<Hotkey>> hotkeys;

    UsedControls(Bindings bindings, int seats, Supplier<List<Hotkey>> hotkeys) {
        this.bindings = bindings;
        this.seats = seats;
        this.hotkeys = hotkeys;
    }

    boolean isBound(Control control) {
        return bindings.isBound(control);
    }

    boolean isUsed(Control control) {
        return isBound(control)
                || ENGINE_KEYS.contains(control)
                || hotkeys.get().stream().anyMatch(hotkey -> hotkey.controls().contains(control));
    }

    boolean hasAltEnterChord() {
        for (int seat = 0; seat < seats; seat++) {
            for (Enum<?> action : bindings.actions()) {
                for (Chord chord : bindings.chords(seat, action)) {
                    List<Control> parts = chord.controls();
                    if (parts.contains(Key.ENTER) && (parts.contains(Key.LEFT_ALT) || parts.contains(Key.RIGHT_ALT))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }
}

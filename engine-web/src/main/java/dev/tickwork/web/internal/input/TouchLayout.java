package dev.tickwork.web.internal.input;

import dev.tickwork.core.spi.Hotkey;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The sticks and buttons that give a touch screen every action of the first seat. They press the very controls that the
 * actions are bound to, so chords and menus work as they do with a pad.
 *
 * @param sticks at most two, each with its controls for left, right, up and down
 * @param buttons the game's own
 * @param hotkeys the engine's, such as the pause menu
 */
record TouchLayout(List<List<Control>> sticks, List<Button> buttons, List<Button> hotkeys) {
    static final List<Control> LEFT_STICK = List.of(Pad.STICK_LEFT, Pad.STICK_RIGHT, Pad.STICK_UP, Pad.STICK_DOWN);
    static final List<Control> RIGHT_STICK = List.of(Pad.AIM_LEFT, Pad.AIM_RIGHT, Pad.AIM_UP, Pad.AIM_DOWN);

    /** What can become a stick, the best first. */
    private static final List<List<Control>> DIRECTIONS = List.of(
            LEFT_STICK,
            List.of(Pad.LEFT, Pad.RIGHT, Pad.UP, Pad.DOWN),
            List.of(Key.A, Key.D, Key.W, Key.S),
            RIGHT_STICK,
            List.of(Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN));

    private static final int MAX_STICKS = 2;

    /** A button that holds all of its controls down. */
    record Button(String label, List<Control> controls) {}

    static TouchLayout of(Bindings bindings, List<Hotkey> hotkeys) {
        Set<Control> offered = new HashSet<>();
        List<List<Control>> sticks = new ArrayList<>();
        for (List<Control> directions : DIRECTIONS) {
            if (sticks.size() < MAX_STICKS && addsAnAxis(bindings, directions, offered)) {
                sticks.add(directions);
                offered.addAll(directions);
            }
        }
        List<Button> buttons = new ArrayList<>();
        for (Enum<?> action : bindings.actions()) {
            Control control = best(bindings.controls(0, action));
            if (control != null && !isOffered(bindings.controls(0, action), offered)) {
                buttons.add(new Button(labelOf(action), List.of(control)));
                offered.add(control);
            }
        }
        offered.add(Mouse.LEFT);
        for (Enum<?> action : bindings.actions()) {
            List<Chord> chords = bindings.chords(0, action);
            if (!chords.isEmpty()
                    && !isOffered(bindings.controls(0, action), offered)
                    && chords.stream().noneMatch(chord -> offered.containsAll(chord.controls()))) {
                buttons.add(new Button(labelOf(action), chords.get(0).controls()));
            }
        }
        List<Button> extras = new ArrayList<>();
        for (Hotkey hotkey : hotkeys) {
            Control control = best(hotkey.controls().stream()
                    .filter(each -> !bindings.isBound(each))
                    .toList());
            if (control == null) control = best(hotkey.controls());
            if (control != null) extras.add(new Button(hotkey.name(), List.of(control)));
        }
        return new TouchLayout(sticks, buttons, extras);
    }

    /** Returns whether two opposite directions both work actions that nothing offers yet. */
    private static boolean addsAnAxis(Bindings bindings, List<Control> directions, Set<Control> offered) {
        boolean[] adds = new boolean[directions.size()];
        for (Enum<?> action : bindings.actions()) {
            List<Control> controls = bindings.controls(0, action);
            for (int i = 0; i < adds.length; i++) {
                adds[i] |= controls.contains(directions.get(i)) && !isOffered(controls, offered);
            }
        }
        return (adds[0] && adds[1]) || (adds[2] && adds[3]);
    }

    private static boolean isOffered(List<Control> controls, Set<Control> offered) {
        return controls.stream().anyMatch(offered::contains);
    }

    /** Prefers a pad's control, which is never another seat's too. A touch on the picture is the left mouse button. */
    private static @Nullable Control best(List<Control> controls) {
        return controls.stream()
                .filter(control -> control != Mouse.LEFT)
                .min(Comparator.comparing(control -> !(control instanceof Pad)))
                .orElse(null);
    }

    /** Turns HIGH_JUMP into "High jump". */
    private static String labelOf(Enum<?> action) {
        String name = action.name().replace('_', ' ');
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
    }
}

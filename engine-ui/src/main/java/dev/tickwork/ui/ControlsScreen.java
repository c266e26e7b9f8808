package dev.tickwork.ui;

import dev.tickwork.core.spi.Definition;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.internal.debug.DebugSwitch;
import dev.tickwork.ui.internal.settings.Rebinder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The pause menu's three pages for rebinding: every action, one action's controls, and "press a key". */
final class ControlsScreen {
    private static final int LIST_WIDTH = 260;
    private static final float LISTEN_SECONDS = 6;
    private static final String HINT = "Choose an action to change";

    private final MenuDevices menus;
    private final Definition game;
    private final Rebinder rebinder;
    private final List<Enum<?>> actions;
    private final List<Rebinder.Owner> owners;
    private final MenuBox list;
    private final Choice owner;
    private final List<Button> actionRows = new ArrayList<>();
    private final Button reset;
    private final Button back;

    private @Nullable ActionPage editing;
    private @Nullable MenuBox prompt;
    private @Nullable Control replaced;
    private float secondsLeft;

    /** One action's page. Its first rows are its controls. */
    private record ActionPage(Enum<?> action, List<Control> controls, MenuBox menu, Button clear, Button back) {}

    ControlsScreen(MenuDevices menus, Definition game, Bindings bindings) {
        this.menus = menus;
        this.game = game;
        rebinder = new Rebinder(game, bindings);
        actions = bindings.actions();
        owners = rebinder.offered();
        list = newPage("Controls").width(LIST_WIDTH * Theme.unit(game.width(), game.height()));
        owner = list.choice("For", owners.stream().map(rebinder::nameOf).toArray(String[]::new));
        actions.forEach(action -> actionRows.add(list.button(Rebinder.nameOf(action))));
        reset = list.button("Reset all to defaults");
        back = list.backButton("Back");
        showList(HINT);
    }

    MenuBox page() {
        return prompt != null ? prompt : editing != null ? editing.menu() : list;
    }

    boolean isListening() {
        return prompt != null;
    }

    /** Returns false once the player has left. */
    boolean frame(float seconds) {
        if (editing != null && prompt != null) {
            listen(editing.action(), prompt, seconds);
            return true;
        }
        MenuItem used = menus.step(page(), seconds);
        if (used == null) {
            return true;
        }
        if (editing != null) {
            answer(editing, used);
        } else if (used == owner) {
            showList(HINT);
        } else if (used == reset) {
            rebinder.reset();
            showList("All controls are as they came");
        } else if (used != back) {
            edit(actions.get(actionRows.indexOf(used)));
        }
        return used != back;
    }

    private Rebinder.Owner owner() {
        return owners.get(owner.index());
    }

    private void showList(String footer) {
        editing = null;
        prompt = null;
        list.footer(footer);
        for (int i = 0; i < actions.size(); i++) {
            List<String> names = Stream.concat(
                            rebinder.controls(owner(), actions.get(i)).stream().map(Rebinder::nameOf),
                            rebinder.chords(owner(), actions.get(i)).stream().map(Chord::toString))
                    .toList();
            actionRows.get(i).detail(names.isEmpty() ? "none" : String.join(", ", names));
        }
    }

    private void edit(Enum<?> action) {
        MenuBox menu = newPage(Rebinder.nameOf(action)).footer(rebinder.nameOf(owner()));
        List<Control> controls = rebinder.controls(owner(), action);
        controls.forEach(control -> menu.button(Rebinder.nameOf(control)).detail("change"));
        for (Chord chord : rebinder.chords(owner(), action)) {
            menu.button(chord.toString()).detail("fixed").setEnabled(false);
        }
        menu.button(owner().isPad() ? "Add a button" : "Add a key");
        Button clear = menu.button("Remove all");
        clear.setEnabled(!controls.isEmpty());
        editing = new ActionPage(action, controls, menu, clear, menu.backButton("Back"));
    }

    private void answer(ActionPage page, MenuItem used) {
        if (used == page.back()) {
            showList(HINT);
        } else if (used == page.clear()) {
            rebinder.set(owner(), page.action(), List.of());
            showList(HINT);
        } else {
            int row = page.menu().indexOf(used);
            replaced = row < page.controls().size() ? page.controls().get(row) : null;
            secondsLeft = LISTEN_SECONDS;
            prompt = newPage(Rebinder.nameOf(page.action())).footer("Esc or waiting cancels");
            prompt.button(owner().isPad() ? "Press a button or tilt a stick" : "Press a key or a mouse button");
        }
    }

    private void listen(Enum<?> action, MenuBox shown, float seconds) {
        Control pressed = menus.devices.lastPressed();
        secondsLeft -= seconds;
        if (pressed == null) {
            prompt = secondsLeft > 0 ? shown : null;
        } else if (pressed == Key.ESCAPE || menus.openers.contains(pressed) || (pressed == Pad.B && !owner().isPad())) {
            prompt = null;
        } else if (pressed != DebugSwitch.KEY && owner().takes(pressed)) {
            String consequence = rebinder.bind(owner(), action, replaced, pressed);
            showList(consequence.isEmpty() ? HINT : consequence);
        }
    }

    private MenuBox newPage(String title) {
        return new MenuBox(game.width(), game.height()).title(title);
    }
}

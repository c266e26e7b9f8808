package dev.tickwork.ui;

import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.input.Control;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.internal.screen.Kind;
import dev.tickwork.ui.internal.screen.Panel;
import dev.tickwork.ui.internal.screen.Screens;
import dev.tickwork.ui.internal.screen.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Works a game's screens in a unit test, with no window. It uses the devices, as a player does:
 *
 * <pre>{@code
 * try (ScreenTester player = ScreenTester.start(CoinDash.game())) {
 *     player.click("Play");
 *     assertEquals("CoinDash", player.simulation().sceneName());
 * }
 * }</pre>
 *
 * Each action runs a few frames of one tick each, so that its messages have reached {@code step} when it returns.
 */
public final class ScreenTester implements AutoCloseable {
    private final Engine engine;
    private final Devices devices;
    private final Screens screens;

    ScreenTester(Engine engine) {
        this.engine = engine;
        devices = engine.devices();
        screens = role(Screens.class);
        role(PauseScreen.class).available = true;
    }

    /** Starts a headless run with further options, and shows its first frame. With {@code --screenshot} it really draws. */
    public static ScreenTester start(Tickwork game, String... options) {
        List<String> args = new ArrayList<>(List.of(options));
        args.add("--headless");
        ScreenTester tester = new ScreenTester(game.start(args.toArray(String[]::new)));
        try {
            return tester.frames(1);
        } catch (RuntimeException e) {
            tester.close();
            throw e;
        }
    }

    public Engine engine() {
        return engine;
    }

    public Simulation simulation() {
        return engine.simulation();
    }

    /** Runs and draws so many frames, or until the game has quit. */
    public ScreenTester frames(int count) {
        Screen screen = role(Screen.class);
        for (int i = 0; i < count && engine.frame(); i++) {
            if (engine.view().find(Display.class) == null) {
                screen.renderUnseen();
            } else {
                screen.render();
            }
        }
        return this;
    }

    /** Moves the mouse to the widget with a label or a key, scrolling to it if need be. */
    public ScreenTester pointAt(String label) {
        String translated = Widget.withoutDirectionMarks(engine.view().texts().get(label));
        return pointAt("\"" + label + "\"", widget -> {
            String text = widget.toString();
            return text.equals(label) || text.equals(translated);
        });
    }

    /** Clicks the widget with a label or a key, in its middle. A prompt goes by its hint. */
    public ScreenTester click(String label) {
        return pointAt(label).press(Mouse.LEFT);
    }

    /** Drags the item in one slot to another. */
    public ScreenTester drag(int fromSlot, int toSlot) {
        pointAt("slot " + fromSlot, widget -> widget.kind == Kind.SLOT && widget.value == fromSlot);
        report(0, Mouse.LEFT, true);
        pointAt("slot " + toSlot, widget -> widget.kind == Kind.SLOT && widget.value == toSlot);
        report(0, Mouse.LEFT, false);
        return frames(1);
    }

    /** Presses and releases each control in turn. Those of a pad are the first pad's. */
    public ScreenTester press(Control... controls) {
        return press(0, controls);
    }

    /** Presses and releases each control in turn, on a pad whose number counts from 0. */
    public ScreenTester press(int pad, Control... controls) {
        for (int lower = 0; lower < pad; lower++) devices.padConnected(lower, true, 0);
        for (Control control : controls) {
            report(pad, control, true);
            report(pad, control, false);
            frames(1);
        }
        return this;
    }

    /** Types into the field that has the keyboard. */
    public ScreenTester type(String text) {
        devices.typing().type(text);
        return frames(2);
    }

    /** Returns the title of each screen that shows, and the label or text of each widget on it, in order. */
    public List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (Panel panel : screens.showing) {
            texts.add(panel.toString());
            panel.find(widget -> !texts.add(widget.toString()));
        }
        texts.removeIf(String::isEmpty);
        return texts;
    }

    /** Returns the label of the widget that has the focus on the topmost screen that has it, or "". */
    public String focused() {
        for (int i = screens.showing.size() - 1; i >= 0; i--) {
            Panel panel = screens.showing.get(i);
            if (panel.active && panel.focus != null) return panel.focus.toString();
        }
        return "";
    }

    @Override
    public void close() {
        engine.close();
    }

    private ScreenTester pointAt(String name, Predicate<Widget> test) {
        for (int i = screens.showing.size() - 1; i >= 0; i--) {
            Panel panel = screens.showing.get(i);
            Widget found = panel.find(test);
            if (found == null || !screens.isReachable(found)) continue;
            found.reveal();
            devices.pointer(found.x + found.width / 2, found.y + found.height / 2);
            return frames(1);
        }
        throw new AssertionError("The player cannot get at " + name + ". The screens show " + texts());
    }

    private void report(int pad, Control control, boolean down) {
        if (control instanceof Pad part) {
            devices.padButton(pad, part, down, 0);
        } else {
            devices.button(control, down, 0);
        }
        if (down && control instanceof Key key) devices.typing().key(key, 0);
        frames(1);
    }

    private <R> R role(Class<R> role) {
        return Objects.requireNonNull(engine.view().find(role), "The game must depend on engine-ui");
    }
}

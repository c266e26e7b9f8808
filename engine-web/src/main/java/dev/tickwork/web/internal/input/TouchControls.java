package dev.tickwork.web.internal.input;

import dev.tickwork.input.Bindings;
import dev.tickwork.input.Control;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Pad;
import dev.tickwork.time.Clock;
import dev.tickwork.web.internal.page.Listeners;
import dev.tickwork.web.internal.page.Page;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Puts a {@link TouchLayout} on the page, and presses its controls. The style sheet places its parts. */
final class TouchControls implements AutoCloseable {
    private static final int PAD = Gamepads.COUNT;
    /** The share of a stick's radius at which it is pushed all the way. */
    private static final double FULL_TRAVEL = 0.7;
    /** How far along an axis a stick must be to press a key: a little under sin 45°, to give diagonals room. */
    private static final float PRESS_LEVEL = 0.45f;

    private final Devices devices;
    private final Bindings bindings;
    private final Clock clock;
    private final HTMLElement root = HTMLDocument.current().getElementById("touch");
    /** The x and y of the left stick, then of the right. */
    private final float[] axes = new float[4];

    private Listeners listeners = new Listeners();
    private @Nullable TouchLayout shown;

    TouchControls(Devices devices, Bindings bindings, Clock clock) {
        this.devices = devices;
        this.bindings = bindings;
        this.clock = clock;
    }

    void show(TouchLayout layout) {
        if (layout.equals(shown)) return;
        close();
        shown = layout;
        listeners.add(root, "contextmenu", event -> event.preventDefault());
        HTMLElement left = child(root, "left");
        HTMLElement right = child(root, "right");
        HTMLElement buttons = child(right, "buttons");
        HTMLElement hotkeys = child(root, "hotkeys");
        for (int i = 0; i < layout.sticks().size(); i++) {
            addStick(i == 0 ? left : right, layout.sticks().get(i));
        }
        layout.buttons().forEach(button -> addButton(buttons, button));
        layout.hotkeys().forEach(button -> addButton(hotkeys, button));
    }

    /** Takes the controls off the page, and lets go of what they held. */
    @Override
    public void close() {
        listeners.close();
        listeners = new Listeners();
        root.setTextContent("");
        if (shown != null) devices.focusLost(clock.nanos());
        devices.padConnected(PAD, false, clock.nanos());
        Arrays.fill(axes, 0);
        shown = null;
    }

    private static HTMLElement child(HTMLElement parent, String className) {
        HTMLElement element = HTMLDocument.current().createElement("div");
        element.setClassName(className);
        parent.appendChild(element);
        return element;
    }

    private void addButton(HTMLElement parent, TouchLayout.Button button) {
        HTMLElement element = child(parent, "button");
        Page.say(element, button.label());
        element.setAttribute("role", "button");
        Consumer<Boolean> hold = down -> {
            element.setClassName(down ? "button down" : "button");
            button.controls().forEach(control -> press(control, down));
        };
        follow(element, event -> hold.accept(true), event -> {}, () -> hold.accept(false));
    }

    private void addStick(HTMLElement parent, List<Control> directions) {
        HTMLElement stick = child(parent, "stick");
        HTMLElement knob = child(stick, "knob");
        Consumer<PointerEvent> drag = event -> {
            double radius = stick.getClientWidth() / 2.0;
            double x = (event.getOffsetX() - radius) / (radius * FULL_TRAVEL);
            double y = (event.getOffsetY() - radius) / (radius * FULL_TRAVEL);
            double excess = Math.max(1, Math.sqrt(x * x + y * y));
            push(knob, directions, (float) (x / excess), (float) (y / excess));
        };
        follow(stick, drag, drag, () -> push(knob, directions, 0, 0));
    }

    /** Follows the latest finger to land on an element, wherever it goes, until it is lifted. */
    private void follow(HTMLElement element, Consumer<PointerEvent> down, Consumer<PointerEvent> moved, Runnable up) {
        Set<Integer> finger = new HashSet<>();
        listeners.add(element, "pointerdown", (PointerEvent event) -> {
            finger.clear();
            finger.add(event.getPointerId());
            Pointers.capture(element, event.getPointerId());
            down.accept(event);
        });
        listeners.add(element, "pointermove", (PointerEvent event) -> {
            if (finger.contains(event.getPointerId())) moved.accept(event);
        });
        for (String type : List.of("pointerup", "pointercancel")) {
            listeners.add(element, type, (PointerEvent event) -> {
                if (finger.remove(event.getPointerId())) up.run();
            });
        }
    }

    private void push(HTMLElement knob, List<Control> directions, float x, float y) {
        knob.getStyle().setProperty("translate", Math.round(x * 70) + "% " + Math.round(y * 70) + "%");
        boolean left = directions.equals(TouchLayout.LEFT_STICK);
        if (left || directions.equals(TouchLayout.RIGHT_STICK)) {
            axes[left ? 0 : 2] = x;
            axes[left ? 1 : 3] = y;
            devices.padSticks(PAD, axes[0], axes[1], axes[2], axes[3], clock.nanos());
            devices.touching(true); // It would count as a pad.
            return;
        }
        float[] levels = {-x, x, -y, y};
        for (int i = 0; i < levels.length; i++) {
            Control control = directions.get(i);
            // A key that the first seat lacks may be another seat's, which would then join the game.
            if (control instanceof Pad || isFirstSeats(control) || !bindings.isBound(control)) {
                press(control, levels[i] > PRESS_LEVEL);
            }
        }
    }

    private boolean isFirstSeats(Control control) {
        return bindings.actions().stream()
                .anyMatch(action -> bindings.controls(0, action).contains(control));
    }

    private void press(Control control, boolean down) {
        if (control instanceof Pad button) {
            devices.padButton(PAD, button, down, clock.nanos());
        } else {
            devices.button(control, down, clock.nanos());
        }
        devices.touching(true);
    }
}

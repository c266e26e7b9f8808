package dev.tickwork.web.internal.input;

import dev.tickwork.input.Devices;
import dev.tickwork.input.Mouse;
import dev.tickwork.render.Viewport;
import dev.tickwork.time.Clock;
import dev.tickwork.web.internal.page.Listeners;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Reports the mouse on the canvas. The first finger on the canvas is a mouse too, with its left button down. */
final class Pointers {
    private static final Mouse[] BUTTONS = {Mouse.LEFT, Mouse.RIGHT, Mouse.MIDDLE, Mouse.BACK, Mouse.FORWARD};
    private static final int FIRST_SIDE_BUTTON = 3;
    private static final int NONE = Integer.MIN_VALUE;
    /** How far a notch of the wheel scrolls, in each of a browser's units: pixels, lines and pages. */
    private static final double[] NOTCH = {100, 3, 1};

    private final HTMLElement canvas;
    private final Viewport viewport;
    private final Devices devices;
    private final Clock clock;
    private int holder = NONE;

    Pointers(HTMLElement canvas, Viewport viewport, Devices devices, Clock clock) {
        this.canvas = canvas;
        this.viewport = viewport;
        this.devices = devices;
        this.clock = clock;
    }

    /** The wheel scrolls the page around the game, unless {@code wantsWheel}. */
    void listen(Listeners listeners, BooleanSupplier wantsWheel) {
        listeners.add(canvas, "pointerdown", this::down);
        for (String type : List.of("pointermove", "pointerup")) listeners.add(canvas, type, this::report);
        listeners.add(canvas, "lostpointercapture", this::release);
        listeners.add(canvas, "contextmenu", event -> event.preventDefault());
        // The browser would leave the page.
        listeners.add(canvas, "mouseup", (MouseEvent event) -> {
            if (event.getButton() >= FIRST_SIDE_BUTTON) event.preventDefault();
        });
        listeners.add(canvas, "wheel", (WheelEvent event) -> {
            if (isZoom(event)) return;
            if (wantsWheel.getAsBoolean()) event.preventDefault();
            double notch = NOTCH[event.getDeltaMode()];
            devices.touching(false);
            devices.wheel((float) (event.getDeltaX() / notch), (float) (event.getDeltaY() / notch), clock.nanos());
        });
    }

    private void down(PointerEvent event) {
        if (holder == NONE) {
            holder = event.getPointerId();
            capture(canvas, holder); // The release may come outside the page.
        }
        report(event);
    }

    private void report(PointerEvent event) {
        boolean holds = holder == event.getPointerId();
        boolean finger = event.getPointerType().equals("touch");
        if (holds || (holder == NONE && !finger)) {
            devices.touching(finger);
            devices.pointer(
                    viewport.gameX(event.getOffsetX(), canvas.getClientWidth()),
                    viewport.gameY(event.getOffsetY(), canvas.getClientHeight()));
        }
        if (holds) press(event.getButtons());
    }

    private void release(PointerEvent event) {
        if (holder == event.getPointerId()) press(0);
    }

    private void press(int buttons) {
        if (buttons == 0) holder = NONE;
        for (int bit = 0; bit < BUTTONS.length; bit++) {
            devices.button(BUTTONS[bit], (buttons >> bit & 1) != 0, clock.nanos());
        }
    }

    @JSBody(params = "event", script = "return event.ctrlKey;")
    private static native boolean isZoom(WheelEvent event);

    @JSBody(
            params = {"element", "pointer"},
            script = "element.setPointerCapture(pointer);")
    static native void capture(HTMLElement element, int pointer);
}

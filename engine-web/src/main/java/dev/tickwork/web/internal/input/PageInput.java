package dev.tickwork.web.internal.input;

import dev.tickwork.core.Scaling;
import dev.tickwork.core.TouchScreen;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Hotkey;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.render.Viewport;
import dev.tickwork.time.Clock;
import dev.tickwork.web.internal.page.Listeners;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** Wires the page's keyboard, mouse, pads and touch screen to the {@link Devices}. Events go straight there, between frames. */
public final class PageInput {
    private final Devices devices;
    private final Bindings bindings;
    private final Clock clock;
    private final InputFocus focus;
    private final Settings settings;
    private final Notices notices;
    private final Supplier<List<Hotkey>> hotkeys;
    private final Gamepads gamepads;
    private final TouchControls touchControls;
    private final TextInput text;
    private final boolean isPointerOnly;
    private boolean touching = isTouchScreen();
    private boolean layoutIsStale = true;
    private int seenBindings;

    public PageInput(Wiring wiring, Viewport viewport, Listeners listeners) {
        devices = wiring.get(Devices.class);
        bindings = wiring.get(Bindings.class);
        clock = wiring.clock();
        focus = wiring.get(InputFocus.class);
        settings = wiring.get(Settings.class);
        notices = wiring.get(Notices.class);
        hotkeys = () -> wiring.all(Hotkey.class);
        isPointerOnly = wiring.get(Definition.class).feature(TouchScreen.class) == TouchScreen.POINTER_ONLY;
        gamepads = new Gamepads(devices);
        touchControls = new TouchControls(devices, bindings, clock);
        wiring.add(touchControls);
        text = new TextInput(devices.typing(), viewport);
        wiring.add(text);
        devices.touching(touching);

        UsedControls used =
                new UsedControls(bindings, wiring.get(Definition.class).seats(), hotkeys);
        // This comes first, since putting the controls away releases every key.
        listeners.add(Window.current(), "keydown", (KeyboardEvent event) -> stopTouching());
        listeners.add(Window.current(), "pointerdown", this::noteTouch);
        new Keyboard(devices, clock, used, settings, text).listen(listeners);
        new Pointers(HTMLDocument.current().getElementById("screen"), viewport, devices, clock)
                .listen(
                        listeners,
                        () -> focus.isCaptured()
                                || devices.isIntercepted(Mouse.WHEEL_UP)
                                || devices.isIntercepted(Mouse.WHEEL_DOWN)
                                || used.isUsed(Mouse.WHEEL_UP)
                                || used.isUsed(Mouse.WHEEL_DOWN));
    }

    private void noteTouch(PointerEvent event) {
        if (!touching && event.getPointerType().equals("touch")) {
            touching = true;
            layoutIsStale = true;
        }
    }

    private void stopTouching() {
        if (devices.typing().hasFocus()) return; // It may be a phone's own keyboard.
        if (touching) touchControls.close();
        touching = false;
    }

    /** Reads what sends no events. Call it once a frame. */
    public void poll() {
        gamepads.poll(clock.nanos());
        text.poll();
        layoutIsStale |= bindings.revision() != seenBindings;
        seenBindings = bindings.revision();
        if (touching && layoutIsStale) {
            TouchLayout layout = TouchLayout.of(bindings, hotkeys.get());
            touchControls.show(isPointerOnly ? new TouchLayout(List.of(), List.of(), layout.hotkeys()) : layout);
            layoutIsStale = false;
        }
        if (devices.wasPressed(Key.F10) && !bindings.isBound(Key.F10)) {
            boolean toPixel = settings.scaling == Scaling.LETTERBOX;
            settings.scaling = toPixel ? Scaling.PIXEL : Scaling.LETTERBOX;
            notices.announce(toPixel ? "Scaling: whole pixels" : "Scaling: letterbox");
        }
    }

    @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
    private static native boolean isTouchScreen();
}

package dev.tickwork.web.internal.input;

import dev.tickwork.core.spi.Settings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.time.Clock;
import dev.tickwork.web.internal.page.Listeners;
import dev.tickwork.web.internal.page.Page;
import java.util.EnumSet;
import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** Reports keys by their place, and shares them out between the game and the browser. */
final class Keyboard {
    private static final Set<Key> MODIFIERS = EnumSet.of(
            Key.LEFT_CONTROL, Key.RIGHT_CONTROL, Key.LEFT_ALT, Key.RIGHT_ALT, Key.LEFT_SUPER, Key.RIGHT_SUPER);

    private final Devices devices;
    private final Clock clock;
    private final UsedControls used;
    private final Settings settings;

    Keyboard(Devices devices, Clock clock, UsedControls used, Settings settings) {
        this.devices = devices;
        this.clock = clock;
        this.used = used;
        this.settings = settings;
    }

    void listen(Listeners listeners) {
        listeners.add(Window.current(), "keydown", this::down);
        listeners.add(Window.current(), "keyup", this::up);
        listeners.add(Window.current(), "blur", event -> releaseAll());
        listeners.add(HTMLDocument.current(), "visibilitychange", event -> releaseAll());
    }

    private void down(KeyboardEvent event) {
        Key key = KeyCodes.keyOf(codeOf(event));
        if (key == null || isForAForm(event)) return;
        // The game does not see this Enter, which would otherwise also choose an item of its menu.
        if (key == Key.ENTER && event.isAltKey() && !used.hasAltEnterChord()) {
            settings.fullscreen ^= !event.isRepeat();
            event.preventDefault();
        } else if (MODIFIERS.contains(key) || !isBrowserShortcut(key, event)) {
            if (used.isUsed(key)) event.preventDefault();
            if (!event.isRepeat()) {
                if (used.isBound(key) || key == Key.ENTER || key == Key.SPACE) Page.admitPlayer();
                devices.button(key, true, clock.nanos());
            }
        }
    }

    /** A key held with Control, Alt or Command is the browser's, unless the game binds both. So is Shift+F5. */
    private boolean isBrowserShortcut(Key key, KeyboardEvent event) {
        return (event.isCtrlKey() && !bindsWith(key, Key.LEFT_CONTROL, Key.RIGHT_CONTROL))
                || (event.isAltKey() && !bindsWith(key, Key.LEFT_ALT, Key.RIGHT_ALT))
                || (event.isMetaKey() && !bindsWith(key, Key.LEFT_SUPER, Key.RIGHT_SUPER))
                || (event.isShiftKey() && key == Key.F5 && !used.isBound(key));
    }

    private boolean bindsWith(Key key, Key leftModifier, Key rightModifier) {
        return used.isBound(key) && (used.isBound(leftModifier) || used.isBound(rightModifier));
    }

    private void up(KeyboardEvent event) {
        Key key = KeyCodes.keyOf(codeOf(event));
        if (key == Key.LEFT_SUPER || key == Key.RIGHT_SUPER) {
            releaseAll(); // macOS reports no release of any key while Command is down.
        } else if (key != null) {
            devices.button(key, false, clock.nanos());
        }
    }

    private void releaseAll() {
        devices.focusLost(clock.nanos());
    }

    /** A browser that fills in a form sends key events with no code. */
    @JSBody(params = "event", script = "return event.code || '';")
    private static native String codeOf(KeyboardEvent event);

    @JSBody(
            params = "event",
            script = "return event.target instanceof Element"
                    + " && event.target.closest('input, textarea, select, button, a, dialog') !== null;")
    private static native boolean isForAForm(Event event);
}

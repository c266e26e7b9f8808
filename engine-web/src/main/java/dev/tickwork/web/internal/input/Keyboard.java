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
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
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
    private final TextInput text;

    Keyboard(Devices devices, Clock clock, UsedControls used, Settings settings, TextInput text) {
        this.text = text;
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
        // A player changes the layout in another window, as a rule.
        listeners.add(Window.current(), "focus", event -> readLayout(this::name));
        readLayout(this::name);
    }

    private void name(String code, String character) {
        Key key = KeyCodes.keyOf(code);
        if (key != null) devices.keyName(key, character);
    }

    private void down(KeyboardEvent event) {
        boolean inField = isInField(event);
        if (inField ? isComposing(event) : isForAForm(event)) return;
        Key key = KeyCodes.keyOf(codeOf(event));
        String name = nameOf(event);
        // The game does not see this Enter, which would otherwise also choose an item of its menu.
        if (key == Key.ENTER && event.isAltKey() && !used.hasAltEnterChord()) {
            settings.fullscreen ^= !event.isRepeat();
            event.preventDefault();
            return;
        }
        // Where the browser keeps the layout to itself, each key's name is learnt as it is pressed.
        if (TextInput.isCharacter(name) && !event.isShiftKey() && !event.isAltKey() && !isAltGraph(event)) {
            name(codeOf(event), name);
        }
        boolean forGame = key != null && (MODIFIERS.contains(key) || !isBrowserShortcut(key, event));
        if (key != null && forGame) report(key, event, inField);
        if (inField) {
            if (text.pressInField(event, name)) event.preventDefault();
        } else if (forGame) {
            text.press(event, name);
        }
    }

    private void report(Key key, KeyboardEvent event, boolean inField) {
        // A field needs the browser to act on its keys, and only a function key types nothing.
        boolean mayTake = !inField || (key.name().length() > 1 && key.name().startsWith("F"));
        if (mayTake && (used.isUsed(key) || devices.isIntercepted(key))) event.preventDefault();
        if (!event.isRepeat()) {
            if (used.isBound(key) || key == Key.ENTER || key == Key.SPACE) Page.admitPlayer();
            if (!inField) devices.touching(false);
            devices.button(key, true, clock.nanos());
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

    @JSFunctor
    private interface Namer extends JSObject {
        void name(String code, String character);
    }

    @JSBody(params = "namer", script = "tickwork.readLayout(namer);")
    private static native void readLayout(Namer namer);

    @JSBody(params = "event", script = "return event.key || '';")
    private static native String nameOf(KeyboardEvent event);

    @JSBody(params = "event", script = "return event.getModifierState('AltGraph');")
    private static native boolean isAltGraph(KeyboardEvent event);

    /** Safari ends a composition before it sends the key that ended it, which only its key code gives away. */
    @JSBody(params = "event", script = "return event.isComposing || event.keyCode === 229;")
    private static native boolean isComposing(KeyboardEvent event);

    @JSBody(params = "event", script = "return event.target.id === 'typing';")
    private static native boolean isInField(Event event);

    /** A browser that fills in a form sends key events with no code. */
    @JSBody(params = "event", script = "return event.code || '';")
    private static native String codeOf(KeyboardEvent event);

    @JSBody(
            params = "event",
            script = "return event.target instanceof Element"
                    + " && event.target.closest('input, textarea, select, button, a, dialog') !== null;")
    private static native boolean isForAForm(Event event);
}

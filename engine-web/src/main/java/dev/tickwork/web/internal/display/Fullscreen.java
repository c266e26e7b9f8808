package dev.tickwork.web.internal.display;

import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.web.internal.page.Listeners;
import dev.tickwork.web.internal.page.Page;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;

/** Keeps the page and the setting in step. The player can leave fullscreen behind the game's back, and a browser can refuse it. */
final class Fullscreen {
    private final Settings settings;
    private final Page.Task onRefusal;
    private boolean asked;

    Fullscreen(Settings settings, Notices notices, Listeners listeners) {
        this.settings = settings;
        onRefusal = () -> {
            follow();
            notices.announce("Fullscreen is not allowed here");
        };
        listeners.add(HTMLDocument.current(), "fullscreenchange", event -> follow());
    }

    private void follow() {
        asked = isOn();
        settings.fullscreen = asked;
    }

    /** A browser grants fullscreen only just after a click or a key, so a stored preference waits for one. */
    void apply() {
        if (settings.fullscreen != asked && (asked || hasGesture())) {
            asked = settings.fullscreen;
            request(asked, onRefusal);
        }
    }

    @JSBody(script = "return Boolean(document.fullscreenElement);")
    private static native boolean isOn();

    @JSBody(script = "return !navigator.userActivation || navigator.userActivation.isActive;")
    private static native boolean hasGesture();

    @JSBody(
            params = {"on", "onRefusal"},
            script = "tickwork.setFullscreen(on).then(null, function() { onRefusal(); });")
    private static native void request(boolean on, Page.Task onRefusal);
}

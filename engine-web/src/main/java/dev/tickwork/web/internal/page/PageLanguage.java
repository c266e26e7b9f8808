package dev.tickwork.web.internal.page;

import dev.tickwork.core.Language;
import dev.tickwork.core.Texts;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Keeps the page's own messages and buttons, and the touch controls, in the game's language. */
public final class PageLanguage implements Extension {
    @JSFunctor
    private interface Translator extends JSObject {
        String translate(String english);
    }

    private @Nullable Language shown;

    public PageLanguage() {}

    @Override
    public void open(Wiring wiring) {
        if (wiring.get(Screen.class).isHeadless()) return;
        Texts texts = wiring.get(Texts.class);
        wiring.add((FrameListener) seconds -> follow(texts));
    }

    private void follow(Texts texts) {
        Language language = texts.language();
        if (language.equals(shown)) return;
        shown = language;
        // A touch button bears the name of one of the game's actions, which is a key of its own.
        use(language.tag(), language.isRightToLeft(), english -> texts.get(texts.translate(english)));
    }

    @JSBody(
            params = {"tag", "rightToLeft", "translate"},
            script = "tickwork.useLanguage(tag, rightToLeft, translate);")
    private static native void use(String tag, boolean rightToLeft, Translator translate);
}

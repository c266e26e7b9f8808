package dev.tickwork.web.internal.standin.dev.tickwork.ui.internal.language;

import java.util.function.LongFunction;
import org.teavm.jso.JSBody;

/** What Unicode's locale data says of a language, by the browser's {@code Intl}. A tag that it refuses counts as unknown. */
public final class TCldr {
    private TCldr() {}

    public static LongFunction<String> pluralRules(String tag) {
        return count -> plural(tag, (double) count);
    }

    @JSBody(
            params = {"tag", "count"},
            script = "return tickwork.languages.plural(tag, count);")
    private static native String plural(String tag, double count);

    @JSBody(params = "tag", script = "return tickwork.languages.isRightToLeft(tag);")
    public static native boolean isRightToLeft(String tag);

    public static boolean isLanguage(String code) {
        return !nameIn(code, "en").equals(code);
    }

    public static String nameOf(String tag) {
        return nameIn(tag, tag);
    }

    @JSBody(
            params = {"tag", "reader"},
            script = "return tickwork.languages.nameOf(tag, reader);")
    private static native String nameIn(String tag, String reader);

    @JSBody(params = "tag", script = "return tickwork.languages.scriptOf(tag);")
    public static native String scriptOf(String tag);
}

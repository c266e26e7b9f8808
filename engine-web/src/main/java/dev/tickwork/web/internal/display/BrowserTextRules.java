package dev.tickwork.web.internal.display;

import dev.tickwork.render.TextRules;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Int32Array;

/** The browser's own Unicode rules, through {@code text-rules.js}, so that the game carries no tables. */
final class BrowserTextRules implements TextRules {
    @Override
    public boolean describe(String paragraph, int[] traits) {
        int[] found = ask(paragraph, GRAPHEME, BREAK).copyToJavaArray();
        System.arraycopy(found, 0, traits, 0, traits.length);
        return found[traits.length] != 0;
    }

    @JSBody(
            params = {"paragraph", "grapheme", "lineBreak"},
            script = "return tickwork.textRules.describe(paragraph, grapheme, lineBreak);")
    private static native Int32Array ask(String paragraph, int grapheme, int lineBreak);
}

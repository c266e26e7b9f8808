package dev.tickwork.samples.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.web.build.internal.browser.Tab;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class TypingTest {
    private static final int CONTROL = 2;
    private static final int SHIFT = 8;

    /** The picture is 640x360, with a bar of 20 above it and another below. */
    private static Tab started(Tab tab) {
        return tab.resize(640, 400, 1)
                .go(TestSite.page("inputprobe", "scale=letterbox"))
                .awaitFirstFrame()
                .click(320, 200)
                .await("window.seen");
    }

    private static void focusField(Tab tab) {
        tab.evaluate("field = true");
        tab.await("document.activeElement.id === 'typing'");
    }

    /** The browser goes by {@code keyCode} in what it does with a key. */
    private static void press(Tab tab, String code, String key, int keyCode, int modifiers) {
        String text = key.length() == 1 && modifiers != CONTROL ? key : "";
        for (String type : List.of("keyDown", "keyUp")) {
            tab.send(
                    "Input.dispatchKeyEvent",
                    Map.of(
                            "type", type,
                            "code", code,
                            "key", key,
                            "text", text,
                            "windowsVirtualKeyCode", keyCode,
                            "modifiers", modifiers));
        }
    }

    private static void compose(Tab tab, String text, int caret) {
        tab.send("Input.imeSetComposition", Map.of("text", text, "selectionStart", caret, "selectionEnd", caret));
    }

    private static void commit(Tab tab, String text) {
        tab.send("Input.insertText", Map.of("text", text));
    }

    private static Object takeTyped(Tab tab) {
        return Frames.pass(tab, 3).evaluate("[typed, typed = ''][0]");
    }

    @Test
    void fieldGetsDeadKeysCompositionsAndTheClipboard() {
        try (Tab tab = started(TestSite.newTab())) {
            focusField(tab);
            assertThat(tab.evaluate("(box => `${box.x} ${box.y} ${box.width}`)(typing.getBoundingClientRect())"))
                    .isEqualTo("80 60 200");
            press(tab, "KeyW", "Z", 90, SHIFT);
            press(tab, "Space", " ", 32, 0);
            press(tab, "BracketLeft", "Dead", 229, 0);
            compose(tab, "^", 1);
            commit(tab, "ê");
            press(tab, "Backspace", "Backspace", 8, 0);
            press(tab, "ArrowLeft", "ArrowLeft", 37, SHIFT | CONTROL);
            press(tab, "Tab", "Tab", 9, 0);
            assertThat(takeTyped(tab)).isEqualTo("Z ê<BACKSPACE><+WORD_LEFT><TAB>");

            compose(tab, "にほん", 2);
            tab.await("composition === 'にほん@2'");
            press(tab, "Enter", "Enter", 229, 0);
            commit(tab, "日本😀");
            assertThat(takeTyped(tab)).isEqualTo("日本😀");
            assertThat(tab.evaluate("composition")).isEqualTo("@0");

            press(tab, "KeyQ", "a", 65, CONTROL);
            press(tab, "KeyX", "x", 88, CONTROL);
            press(tab, "KeyV", "v", 86, CONTROL);
            assertThat(takeTyped(tab)).isEqualTo("<SELECT_ALL><CUT>sélection");

            // A phone's keyboard deletes with no key.
            tab.evaluate("document.execCommand('delete'), document.execCommand('delete')");
            assertThat(takeTyped(tab)).isEqualTo("<BACKSPACE><BACKSPACE>");
            tab.click(500, 300);
            assertThat(tab.evaluate("document.activeElement.id")).isEqualTo("typing");

            compose(tab, "に", 1);
            tab.evaluate("field = false");
            tab.await("document.activeElement === document.body && composition === '@0'");
            press(tab, "KeyD", "d", 68, 0);
            assertThat(takeTyped(tab)).isEqualTo("d");
            tab.await("seen.presses.endsWith('RIGHT')");
        }
    }

    @Test
    void keysAreNamedAsPrintedAndTheMouseHasSideButtons() {
        String french = "Keyboard.prototype.getLayoutMap = async () => new Map([['KeyW', 'z']]);";
        try (Tab tab = started(TestSite.newTab().beforeEachPage(french))) {
            tab.await("nameOfW === 'Z'");
            press(tab, "KeyW", ",", 188, 0);
            tab.await("nameOfW === ',' && device === 'KEYBOARD'");

            for (String type : List.of("mousePressed", "mouseReleased")) {
                int held = type.equals("mousePressed") ? 8 : 0;
                tab.send(
                        "Input.dispatchMouseEvent",
                        Map.of("type", type, "x", 99, "y", 99, "button", "back", "buttons", held, "clickCount", 1));
            }
            tab.send(
                    "Input.dispatchMouseEvent",
                    Map.of("type", "mouseWheel", "x", 99, "y", 99, "deltaX", 0, "deltaY", 25));
            Frames.pass(tab, 10).await("seen.presses.includes('OPEN_MAP') && device === 'MOUSE' && wheel === 0.25");

            tab.enableTouch().touch(320, 100).await("device === 'TOUCH finger'");
        }
    }
}

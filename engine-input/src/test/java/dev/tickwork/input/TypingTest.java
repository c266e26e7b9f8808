package dev.tickwork.input;

import static dev.tickwork.input.Typing.ALT;
import static dev.tickwork.input.Typing.CONTROL;
import static dev.tickwork.input.Typing.SHIFT;
import static dev.tickwork.input.Typing.SUPER;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TypingTest {
    private final Devices devices = new Devices();
    private final Typing typing = devices.typing();

    private String frame() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < typing.count(); i++) {
            if (typing.edit(i) == Edit.CHARACTER) text.appendCodePoint(typing.codePoint(i));
            else
                text.append(typing.shift(i) ? "<+" : "<").append(typing.edit(i)).append('>');
        }
        devices.endFrame();
        return text.toString();
    }

    @Test
    void charactersAndEditingKeysKeepTheirOrder() {
        typing.type("é😀");
        typing.key(Key.BACKSPACE, 0);
        typing.key(Key.BACKSPACE, 0);
        typing.key(Key.B, 0);
        typing.type('b');
        typing.key(Key.LEFT, SHIFT | CONTROL);
        typing.key(Key.TAB, ALT);
        assertThat(typing.count()).isEqualTo(6);
        assertThat(frame()).isEqualTo("é😀<BACKSPACE><BACKSPACE>b<+WORD_LEFT>");
        assertThat(frame()).isEmpty();
    }

    @Test
    void whatArrivesBetweenFramesIsKeptForTheNext() {
        typing.type('a');
        devices.wheel(0, 1, 0);
        devices.markSeen();
        typing.type('b');
        devices.wheel(0.5f, 0.25f, 0);
        devices.forgetSeen();
        assertThat(devices.wheelX()).isEqualTo(0.5f);
        assertThat(devices.wheelY()).isEqualTo(0.25f);
        assertThat(frame()).isEqualTo("b");
    }

    @Test
    void pasteIsCleanedAndLimited() {
        typing.type("a\r\nb\rc\td\u0000\u001b\ud83d!");
        assertThat(frame()).isEqualTo("a\nb\nc d!");
        typing.type("x".repeat(1_000_000));
        assertThat(frame()).hasSize(Typing.MAX_EVENTS);
    }

    @Test
    void clipboardKeysWorkOnlyInAField() {
        typing.copy("old");
        typing.key(Key.V, CONTROL);
        assertThat(frame()).isEmpty();
        typing.focus(0, 0, 9, 9, "");
        typing.key(Key.X, CONTROL);
        typing.key(Key.INSERT, SHIFT);
        typing.focus(0, 0, 9, 9, "new");
        typing.key(Key.X, CONTROL);
        typing.key(Key.V, CONTROL);
        typing.key(Key.V, CONTROL | ALT);
        assertThat(frame()).isEqualTo("old<CUT>new");
    }

    @Test
    void shortcutsFollowThePrintedLetterIfItIsLatin() {
        devices.keyName(Key.Q, "a");
        devices.keyName(Key.A, "q");
        devices.keyName(Key.V, "м");
        typing.copy("да");
        typing.focus(0, 0, 9, 9, "");
        typing.key(Key.A, CONTROL);
        typing.key(Key.V, CONTROL);
        typing.key(Key.Q, CONTROL);
        assertThat(frame()).isEqualTo("да<SELECT_ALL>");
    }

    @Test
    void macUsesCommandAndOption() {
        typing.connect(
                new Typing.Clipboard() {
                    @Override
                    public String read() {
                        return "pasted";
                    }

                    @Override
                    public void write(String text) {}
                },
                true);
        typing.focus(0, 0, 9, 9, "");
        typing.key(Key.V, CONTROL);
        typing.key(Key.V, SUPER);
        typing.key(Key.LEFT, SUPER);
        typing.key(Key.BACKSPACE, ALT);
        assertThat(frame()).isEqualTo("pasted<HOME><BACKSPACE_WORD>");
    }

    @Test
    void focusAndCompositionEndWhenAFramePassesWithoutTheField() {
        typing.focus(0, 0, 9, 9, "secret");
        typing.compose("にほ", 7);
        devices.endFrame();
        assertThat(typing.hasFocus()).isTrue();
        assertThat(typing.compositionCaret()).isEqualTo(2);
        devices.endFrame();
        assertThat(typing.hasFocus()).isFalse();
        assertThat(typing.composition() + typing.selection()).isEmpty();
    }

    @Test
    void keysAreNamedAsPrinted() {
        devices.keyName(Key.W, "z");
        devices.keyName(Key.DIGIT_1, "&");
        devices.keyName(Key.KP_1, "1");
        devices.keyName(Key.MINUS, "ß");
        devices.keyName(Key.SPACE, " ");
        assertThat(new Control[] {Key.W, Key.DIGIT_1, Key.KP_1, Key.MINUS, Key.SPACE, Mouse.BACK})
                .extracting(devices::nameOf)
                .containsExactly("Z", "1", "Keypad 1", "ß", "Space", "Mouse Back");
    }

    @Test
    void lastDeviceAndPadAreKnown() {
        devices.padButton(3, Pad.A, true, 0);
        assertThat(devices.lastUsed()).isEqualTo(DeviceKind.PAD);
        assertThat(devices.lastPad()).isEqualTo(3);
        assertThat(devices.wasPressed(3, Pad.A) && devices.isDown(3, Pad.A)).isTrue();
        assertThat(devices.wasPressed(0, Pad.A) || devices.isDown(0, Pad.A)).isFalse();
        devices.wheel(0, -0.6f, 0);
        assertThat(devices.wasPressed(Mouse.WHEEL_UP)).isFalse();
        devices.wheel(0, -0.6f, 0);
        assertThat(devices.wasPressed(Mouse.WHEEL_UP)).isTrue();
        assertThat(devices.lastUsed()).isEqualTo(DeviceKind.MOUSE);
        devices.touching(true);
        devices.button(Key.A, true, 0);
        assertThat(devices.lastUsed()).isEqualTo(DeviceKind.TOUCH);
    }
}

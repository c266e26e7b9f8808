package dev.tickwork.web.internal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyCodesTest {
    @Test
    void everyKeyHasTheCodeThatBrowsersGiveIt() {
        List<String> codes = new ArrayList<>();
        IntStream.rangeClosed('A', 'Z').forEach(letter -> codes.add("Key" + (char) letter));
        IntStream.range(0, 10).forEach(digit -> codes.add("Digit" + digit));
        IntStream.rangeClosed(1, 25).forEach(number -> codes.add("F" + number));
        codes.addAll(List.of("""
                ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace Insert Delete PageUp PageDown
                Home End ShiftLeft ControlLeft AltLeft MetaLeft ShiftRight ControlRight AltRight MetaRight ContextMenu
                CapsLock ScrollLock NumLock PrintScreen Pause Quote Comma Minus Period Slash Semicolon Equal BracketLeft
                Backslash BracketRight Backquote IntlBackslash IntlRo Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5
                Numpad6 Numpad7 Numpad8 Numpad9 NumpadDecimal NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd
                NumpadEnter NumpadEqual""".split("\\s")));

        assertThat(codes.stream().map(KeyCodes::keyOf)).containsExactly(Key.values());
    }
}

package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.input.Typing;
import dev.tickwork.ui.internal.screen.Widget;
import org.junit.jupiter.api.Test;

class TextFieldTest extends Stagehand {
    private String name = "";
    private String password = "";

    private void form(Ui ui) {
        ui.menu("");
        name = ui.textField("Name", name, 12);
        password = ui.secret().textField("Password", password, 12);
        if (ui.entered()) did.add("entered");
        button(ui, "Done");
        ui.end();
    }

    private void chat(Ui ui) {
        ui.anchor(0, 1).hud();
        String said = ui.hotkey(Key.T).hotkey(Pad.Y).prompt("Say", 40);
        if (said != null) did.add(said);
        ui.end();
    }

    private Typing typing() {
        return player.engine().devices().typing();
    }

    private void key(Key key, int modifiers) {
        typing().key(key, modifiers);
        player.frames(2);
    }

    /** Reports a key as a window does, with no frame in between. */
    private void strike(Key key, String character) {
        Devices devices = player.engine().devices();
        devices.button(key, true, 0);
        typing().key(key, 0);
        typing().type(character);
        devices.button(key, false, 0);
    }

    @Test
    void editingGoesByWholeGraphemesAndKeepsToTheLimit() {
        show(this::form).type("Zoe\u0308 \uD83D\uDE00x").press(Key.LEFT, Key.BACKSPACE, Key.LEFT, Key.BACKSPACE);
        assertThat(name).isEqualTo("Zo x");
        player.press(Key.END).type("123\n456789");
        assertThat(name).isEqualTo("Zo x123 4567");
    }

    @Test
    void aSelectionIsCopiedCutAndPastedOver() {
        show(this::form).type("red fox");
        key(Key.LEFT, Typing.SHIFT | Typing.CONTROL);
        key(Key.X, Typing.CONTROL);
        assertThat(name).isEqualTo("red ");
        key(Key.A, Typing.CONTROL);
        key(Key.V, Typing.CONTROL);
        assertThat(name).isEqualTo("fox");
    }

    @Test
    void aSecretCannotBeCopied() {
        show(this::form).press(Key.TAB).type("open");
        key(Key.A, Typing.CONTROL);
        assertThat(typing().selection()).isEmpty();
        player.press(Key.ENTER);
        assertThat(password).isEqualTo("open");
        assertThat(did).containsExactly("entered");
    }

    @Test
    void theMousePlacesTheCaretAndSelects() {
        name = "one two";
        show(this::form);
        Widget field = widget("Name");
        point(field.x + field.width - 2, field.y + 5);
        hold(true);
        point(field.x, field.y + 5);
        hold(false);
        assertThat(typing().selection()).isEqualTo("one two");
        player.frames(30).press(Mouse.LEFT, Mouse.LEFT).type("1");
        assertThat(name).isEqualTo("1 two");
    }

    @Test
    void aClickWithShiftExtendsTheSelection() {
        name = "one two";
        show(this::form).engine().devices().button(Key.LEFT_SHIFT, true, 0);
        Widget field = widget("Name");
        point(field.x + 2, field.y + 5);
        player.press(Mouse.LEFT);
        assertThat(typing().selection()).isEqualTo("one two");
    }

    @Test
    void aCompositionIsNotTextUntilItIsDone() {
        show(this::form).frames(1);
        typing().compose("にほ", 2);
        player.frames(3);
        assertThat(name).isEmpty();
        assertThat(typing().composition()).isEqualTo("にほ");
        typing().compose("", 0);
        player.type("日本");
        assertThat(name).isEqualTo("日本");
    }

    @Test
    void keysAndTextWithinOneFrameStayInOrder() {
        show(this::form).frames(1);
        strike(Key.A, "a");
        strike(Key.TAB, "");
        strike(Key.B, "b");
        player.frames(2);
        assertThat(name + "/" + password).isEqualTo("a/b");
    }

    @Test
    void aChatBoxHasTheKeysOnlyWhileItIsOpen() {
        show(this::chat).press(Key.F);
        strike(Key.T, "t");
        strike(Key.F, "f");
        strike(Key.SPACE, " ");
        strike(Key.T, "t");
        player.press(Pad.X, Key.ENTER, Key.SPACE).frames(2);
        assertThat(did).containsExactly("f t");
        assertThat(reached).containsExactly("0 FIRE", "0 FIRE", "0 JUMP");
        assertThat(typing().hasFocus()).isFalse();
    }

    @Test
    void escLeavesAChatBoxWithItsTextAndDoesNotPause() {
        show(this::chat).press(Key.T).type("half").press(Key.ESCAPE);
        assertThat(player.texts()).doesNotContain("Paused");
        player.type("lost").press(Key.T).type(" done").press(Key.ENTER);
        assertThat(did).containsExactly("half done");
    }

    @Test
    void aPhonesEnterSendsThoughNoKeyWentDown() {
        show(this::chat).click("Say").type("hi");
        key(Key.ENTER, 0);
        assertThat(did).containsExactly("hi");
    }

    @Test
    void aPadTypesAnAccentedLineOnTheScreensKeyboard() {
        show(this::chat).press(Pad.Y, Pad.DOWN, Pad.LEFT_TRIGGER, Pad.A, Pad.A, Pad.A, Pad.X, Pad.Y);
        player.press(Pad.RIGHT_TRIGGER, Pad.UP, Pad.LEFT, Pad.A, Pad.START);
        assertThat(did).containsExactly("Qq é");
        assertThat(player.texts()).containsExactly("Say");
        assertThat(reached).isEmpty();
    }
}

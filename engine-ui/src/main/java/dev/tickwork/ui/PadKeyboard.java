package dev.tickwork.ui;

import dev.tickwork.input.Edit;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.internal.screen.Kind;
import dev.tickwork.ui.internal.screen.TextEdit;
import dev.tickwork.ui.internal.screen.Widget;
import java.util.List;

/** The keyboard that a pad types on. Its keys are texts of the language, so a translation can bring its own alphabet. */
final class PadKeyboard {
    private static final int COLUMNS = 10;
    private static final List<String> LAYERS =
            List.of("tickwork.keyboard.letters", "tickwork.keyboard.accents", "tickwork.keyboard.symbols");

    private final StringBuilder label = new StringBuilder();

    /** The field's {@code value} holds the layer, and its {@code amount} is 1 while Shift is on. */
    void show(Ui ui, Widget field) {
        TextEdit edit = field.edit();
        ui.anchor(0.5f, 1).width(field.panel().player < 0 ? 230 : 154).id(field.identity());
        if (field.panel().player >= 0 && field.panel().traits.anchorX >= 0) {
            ui.anchor(field.panel().traits.anchorX, field.panel().traits.anchorY);
        }
        ui.dialog("");
        ui.host.screens.tree.next.secret = field.traits.secret;
        ui.enabled(false).verbatim().detail(field.traits.detail);
        Widget preview = ui.host.screens.tree.add(Kind.FIELD, "");
        preview.text.append(field.text);
        preview.edit = edit;
        preview.open = true;

        String keys = ui.host.texts().get(LAYERS.get(field.value));
        ui.gap(1).grid(COLUMNS);
        for (int i = 0, place = 0; i < keys.length(); i += Character.charCount(keys.codePointAt(i))) {
            if (Character.getType(keys.codePointAt(i)) == Character.FORMAT) continue; // A mark of direction.
            int key = field.amount == 1 ? Character.toUpperCase(keys.codePointAt(i)) : keys.codePointAt(i);
            label.setLength(0);
            if (ui.id(place++).button(label.appendCodePoint(key))) {
                edit.type(key);
                field.amount = 0;
            }
        }
        ui.end();

        ui.gap(1).grid(4);
        int shiftColor = field.amount == 1 ? field.theme.accent() : field.theme.text();
        if (ui.color(shiftColor).hotkey(Pad.LEFT_TRIGGER).button("tickwork.keyboard.shift")) field.amount ^= 1;
        if (ui.hotkey(Pad.RIGHT_TRIGGER).button("tickwork.keyboard.more"))
            field.value = (field.value + 1) % LAYERS.size();
        if (ui.hotkey(Pad.Y).button("tickwork.keyboard.space")) edit.type(' ');
        if (ui.hotkey(Pad.X).button("tickwork.keyboard.delete")) edit.apply(Edit.BACKSPACE, false);
        if (ui.hotkey(Pad.LEFT_BUMPER).verbatim().button("←")) edit.apply(Edit.LEFT, false);
        if (ui.hotkey(Pad.RIGHT_BUMPER).verbatim().button("→")) edit.apply(Edit.RIGHT, false);
        boolean closed = ui.button("tickwork.keyboard.close");
        boolean done = ui.hotkey(Pad.START).button("tickwork.keyboard.done");
        ui.end();
        if (done) edit.submit();
        if (ui.back() || closed || done) field.open = false;
        ui.end();
    }
}

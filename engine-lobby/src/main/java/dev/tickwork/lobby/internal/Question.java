package dev.tickwork.lobby.internal;

import dev.tickwork.lobby.internal.Form.Field;
import dev.tickwork.ui.Ui;
import org.jspecify.annotations.Nullable;

/**
 * A dialog that stands between the player and what they asked for.
 *
 * @param text what is wrong or missing, already translated
 * @param field what the player can mend, or null
 * @param then what to do once they go on, or null if there is nothing to try again
 */
record Question(
        String title,
        String text,
        @Nullable Field field,
        @Nullable Runnable then) {
    enum Answer {
        NONE,
        GO_ON,
        BACK
    }

    Answer show(Ui ui, Form form) {
        // A question that follows another is a new dialog, whose field takes the keyboard.
        ui.id(System.identityHashCode(this)).width(Look.WIDTH + 16).dialog(title);
        ui.anchor(0.5f, 0).text(text);
        ui.space();
        boolean goesOn = field != null && form.edit(ui, field);
        ui.row();
        goesOn |= then != null && ui.button(field == null ? "tickwork.online.retry" : "tickwork.online.continue");
        boolean goesBack = ui.button("tickwork.ui.back");
        ui.end();
        goesBack |= ui.back();
        ui.end();
        return goesOn ? Answer.GO_ON : goesBack ? Answer.BACK : Answer.NONE;
    }
}

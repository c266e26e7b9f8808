package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Image;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.ui.OptionRows;
import dev.tickwork.ui.Ui;

/** One screen for a page or a window, which prints each message that reaches its step. */
public final class ScreensProbe implements Game {
    /** Where its first two rows lie on the screen of 320 by 180. */
    static final int FIELD_Y = 16;

    static final int SLOT_Y = 34;
    private static final Image ITEM = Image.of("item");

    record Note(String text) {}

    static final class Form {
        String name = "";
        boolean hints;
        boolean shown;
    }

    int filled;

    public static void main(String[] args) {
        game().run(args);
    }

    static Tickwork game() {
        return Tickwork.game("Screens", ScreensProbe::new).size(320, 180).messages(Note.class);
    }

    static int slotX(int slot) {
        return 51 + 22 * slot;
    }

    @Override
    public void step(Tick tick) {
        if (tick.seat(0).message() instanceof Note note) {
            System.out.println("step got " + note.text() + ".");
            if (note.text().startsWith("moved"))
                filled = note.text().charAt(note.text().length() - 1) - '0';
        }
    }

    @Override
    public void draw(Canvas canvas) {
        Ui ui = Ui.of(canvas);
        Form form = ui.local(Form.class, Form::new);
        if (!form.shown) {
            canvas.beginImage(ITEM, 16, 16).screen().circle(8, 8, 6).color(0xE4572E);
            canvas.endImage();
            form.shown = ui.send(new Note("ready"));
        }
        ui.anchor(0, 0).width(160).menu("");
        form.name = ui.textField("Name", form.name, 16);
        if (ui.entered()) ui.send(new Note("name " + form.name));
        ui.grid(4);
        for (int i = 0; i < 4; i++) {
            int from = ui.slot(i, i == filled ? ITEM.whole() : null, 1);
            if (from >= 0) ui.send(new Note("moved " + from + " to " + i));
        }
        ui.end();
        if (ui.page("Options")) {
            OptionRows.volumes(ui);
            form.hints = ui.toggle("Hints", form.hints);
            ui.end();
        }
        if (ui.button("Done"))
            ui.send(new Note("volume " + Math.round(100 * ui.settings().masterVolume) + ", hints " + form.hints));
        ui.end();
    }
}

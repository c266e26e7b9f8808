package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Image;
import dev.tickwork.core.Sprite;
import java.util.List;

/** One of every widget, as the manual's picture shows them. */
final class Gallery {
    private static final Image ITEMS = Image.of("gallery items");
    private static final int[] COLORS = {0xE4572E, 0x4AA8FF, 0x6FDC7C, 0xC792EA};
    private static final List<String> NAMES = List.of("Ruby", "Sapphire", "Emerald", "Amethyst");
    private static final List<Sprite> GEMS = List.of(
            ITEMS.region(0, 0, 16, 16),
            ITEMS.region(16, 0, 16, 16),
            ITEMS.region(32, 0, 16, 16),
            ITEMS.region(48, 0, 16, 16));

    enum Level {
        EASY,
        VERY_HARD
    }

    String name = "Zoë";
    Level level = Level.EASY;
    int lives = 3;
    boolean hints = true;
    private boolean hasItems;

    void draw(Canvas canvas) {
        if (!hasItems) drawItems(canvas);
        canvas.clear(0x35506B);
        Ui ui = Ui.of(canvas);
        ui.anchor(0, 0).width(172).menu("New game");
        name = ui.textField("Name", name, 16);
        level = ui.choice("Level", level);
        lives = ui.slider("Lives", lives, 1, 9);
        hints = ui.toggle("Hints", hints);
        if (ui.page("Options")) {
            OptionRows.all(ui);
            ui.end();
        }
        ui.row();
        ui.button("Start");
        ui.enabled(false).button("Continue");
        ui.end();
        ui.end();

        ui.anchor(1, 0).width(136).menu("");
        if (ui.tab("Bag")) {
            ui.grid(5);
            for (int i = 0; i < 10; i++) {
                if (i < GEMS.size()) ui.tooltip(NAMES.get(i));
                ui.slot(i, i < GEMS.size() ? GEMS.get(i) : null, 4 * i);
            }
            ui.end();
        }
        if (ui.tab("Shop")) {
            ui.height(42).list();
            for (int i = 0; i < 8; i++) ui.detail("25").button(NAMES.get(i % 4));
            ui.end();
        }
        ui.end();

        ui.anchor(1, 1).width(136).panel("");
        ui.color(0xE4572E).bar(0.7f);
        ui.row();
        for (int i = 0; i < 2; i++) {
            ui.card();
            ui.image(GEMS.get(i), 16, 16);
            ui.anchor(0.5f, 0).label(NAMES.get(i));
            ui.anchor(0.5f, 0).enabled(false).label(i == 0 ? "Shots burn for a while" : "Slows");
            ui.end();
        }
        ui.end();
        ui.end();

        ui.anchor(0, 1).width(172).hud();
        ui.height(34).log();
        ui.text("Player 2").append(": ").append("ready?");
        ui.text(name).append(": ").append("one moment");
        ui.end();
        ui.prompt("Say something", 80);
        ui.end();
    }

    private void drawItems(Canvas canvas) {
        hasItems = true;
        canvas.beginImage(ITEMS, 64, 16).screen();
        for (int i = 0; i < COLORS.length; i++) {
            for (int row = 0; row < 11; row++) {
                int half = row < 3 ? 4 + row : 9 - row + (row > 8 ? row - 8 : 0) - (row == 10 ? 1 : 0);
                canvas.rect(16f * i + 8 - half, 3 + row, 2f * half, 1)
                        .color(COLORS[i])
                        .alpha(row < 3 ? 1 : 0.8f);
            }
            canvas.rect(16f * i + 5, 4, 2, 1);
        }
        canvas.endImage();
    }
}

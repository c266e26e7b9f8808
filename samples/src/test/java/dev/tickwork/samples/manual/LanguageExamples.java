package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.core.Game;
import dev.tickwork.core.Texts;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.ui.Table;
import dev.tickwork.ui.Translations;
import java.util.List;

/** The examples of languages.md and data.md. */
final class LanguageExamples {
    record Item(String id, String name, int price, float weight) {}

    static final Table<Item> ITEMS = Table.of("items.csv", Item.class);

    private LanguageExamples() {}

    static Tickwork game() {
        return Tickwork.game("Caves", Caves::new).with(Translations.sheet("texts.csv"));
    }

    static List<Translations> others() {
        return List.of(
                Translations.properties("texts", "en", "ja", "pt-BR"),
                Translations.sheet("texts.csv").font("ja", Font.of("languages/ja.otf")));
    }

    static final class Caves implements Game {
        private int coins;

        @Override
        public void step(Tick tick) {
            coins -= ITEMS.get("bun").price();
        }

        @Override
        public void draw(Canvas canvas) {
            Texts texts = canvas.view().texts();
            canvas.text(texts.get("title"), 4, 4);
            canvas.text(texts.format("coins").with("count", coins), 4, 14);
        }
    }
}

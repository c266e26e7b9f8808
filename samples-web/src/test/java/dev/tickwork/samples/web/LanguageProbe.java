package dev.tickwork.samples.web;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Game;
import dev.tickwork.core.Options;
import dev.tickwork.core.Texts;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Platform;
import dev.tickwork.ui.Table;
import dev.tickwork.ui.Translations;
import java.util.ArrayList;
import java.util.List;

/** Prints what it makes of some tables and translations, for comparison with a JVM. */
public final class LanguageProbe implements Game {
    static final String PREFIX = "found ";
    static final String DONE = "all found";

    private enum Kind {
        FOOD,
        PET
    }

    private record Item(String id, Kind kind, int price, float weight, List<Double> odds) {
        Item {
            if (weight < 0) throw new IllegalArgumentException("too light");
        }
    }

    public static void main(String[] args) {
        describeAll().forEach(line -> System.out.println(PREFIX + line));
        System.out.println(DONE);
    }

    static List<String> describeAll() {
        List<String> lines = new ArrayList<>();
        try (Engine engine = Tickwork.game("Languages", LanguageProbe::new)
                .with(Translations.properties("probes/languages/texts", "en", "ru", "ar", "zh-Hans", "zh-Hant"))
                .start(Platform.standard(), Options.NONE.with(Options.HEADLESS))) {
            Texts texts = engine.view().texts();
            for (String tag : List.of("en-GB", "ru", "ar-EG", "zh-TW")) {
                texts.setLanguage(tag);
                StringBuilder line = new StringBuilder(
                        texts.language().tag() + " " + texts.language().isRightToLeft());
                for (int count : new int[] {0, 1, 2, 5, 11, 21, 100})
                    line.append(' ').append(texts.format("coins").with("count", count));
                lines.add(line.toString());
            }
            texts.setLanguage("ru");
            lines.add(texts.language().name() + " " + texts.format("hello").with("name", "{x}"));
            for (String name : List.of("items.csv", "faulty.json"))
                lines.add(describe(Table.of("probes/languages/" + name, Item.class)));
        }
        return lines;
    }

    private static String describe(Table<Item> table) {
        try {
            StringBuilder text = new StringBuilder("fingerprint=" + table.fingerprint());
            for (Item item : table.rows())
                text.append(" " + item.id() + item.kind() + item.price() + "/" + item.weight() + item.odds());
            return text.toString();
        } catch (TickworkException e) {
            return String.valueOf(e.getMessage()).replace('\n', ' ');
        }
    }

    @Override
    public void step(Tick tick) {}

    @Override
    public void draw(Canvas canvas) {}
}

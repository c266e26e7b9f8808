package dev.tickwork.ui;

import dev.tickwork.core.Font;
import dev.tickwork.core.Texts;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.ui.internal.language.GameCatalog;
import dev.tickwork.ui.internal.language.PropertyFiles;
import dev.tickwork.ui.internal.language.TextSheet;
import dev.tickwork.ui.internal.language.Translation;
import dev.tickwork.ui.internal.sheet.Cells;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Says where a game's texts are. Give it to {@code Tickwork.with}, and look the texts up in the view's {@link Texts}.
 *
 * <pre>{@code
 * game.with(Translations.sheet("texts.csv").font("ja", Font.of("languages/ja.otf")));
 * }</pre>
 *
 * A step cannot read the files, so replays and matches do not compare them.
 */
public final class Translations implements Extension {
    private final Supplier<List<Translation>> reader;
    private final Map<String, Font> fonts;

    private Translations(Supplier<List<Translation>> reader, Map<String, Font> fonts) {
        this.reader = reader;
        this.fonts = fonts;
    }

    /** Takes a CSV or TSV sheet with the column {@code key} and a column for each language. The first is the game's own. */
    public static Translations sheet(String name) {
        return new Translations(() -> TextSheet.read(name), Map.of());
    }

    /**
     * Takes a file for each language, such as {@code texts_pt_BR.properties} for the base {@code texts} and the tag {@code
     * pt-BR}. The game's own language may be in {@code texts.properties}.
     */
    public static Translations properties(String base, String ownTag, String... otherTags) {
        List<String> tags = Stream.concat(Stream.of(ownTag), Stream.of(otherTags))
                .map(Translations::checked)
                .distinct()
                .toList();
        return new Translations(() -> PropertyFiles.read(base, tags), Map.of());
    }

    /**
     * Returns these translations with a font for a language, which draws the characters that a text's own font lacks. A
     * web build fetches a font in a folder named {@code languages} only for a player who needs it.
     */
    public Translations font(String tag, Font font) {
        Map<String, Font> more = new LinkedHashMap<>(fonts);
        more.merge(checked(tag), font, Font::or);
        return new Translations(reader, more);
    }

    private static String checked(String written) {
        String tag = Cells.languageTag(written);
        if (tag == null) throw new IllegalArgumentException(written + " is not a language tag, such as ja or pt-BR");
        return tag;
    }

    /** Ahead of the engine's own extensions, so that whatever they show is translated. */
    @Override
    public int order() {
        return -35;
    }

    @Override
    public void open(Wiring wiring) {
        GameCatalog catalog = catalog();
        wiring.add(catalog);
        if (wiring.get(Screen.class).isHeadless()) return;
        Texts texts = wiring.get(Texts.class);
        wiring.add(new Preparation() {
            @Override
            public boolean prepare() {
                return catalog.hasFonts(texts.language());
            }

            /** The font to say it in is what is being waited for. */
            @Override
            public String status() {
                return "...";
            }
        });
    }

    GameCatalog catalog() {
        return new GameCatalog(reader, fonts);
    }
}

package dev.tickwork.ui.internal.language;

import dev.tickwork.core.Font;
import dev.tickwork.core.Language;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.ui.internal.sheet.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A game's languages and their fonts. It reads the files when they are first wanted, which a server may never do. */
public final class GameCatalog implements Catalog {
    private final Supplier<List<Translation>> reader;
    private final Map<String, Font> fonts;
    private List<Translation> translations = List.of();
    private List<Language> languages = List.of();

    private @Nullable Language fontsFor;
    private @Nullable Font chain;

    /** The fonts that are wanted, and may still be on their way. */
    private final List<Font> awaited = new ArrayList<>();

    public GameCatalog(Supplier<List<Translation>> reader, Map<String, Font> fonts) {
        this.reader = reader;
        this.fonts = fonts;
    }

    public List<Translation> translations() {
        if (translations.isEmpty()) reread();
        return translations;
    }

    @Override
    public void reread() {
        translations = reader.get();
        languages = new ArrayList<>(translations);
        translations.forEach(language -> language.whenNamed = () -> fetchFonts(language.tag()));
    }

    @Override
    public List<String> files() {
        return translations().stream().map(language -> language.file).distinct().toList();
    }

    @Override
    public List<Language> languages() {
        translations();
        return languages;
    }

    /** Among the varieties of a tag's language, the same script counts most, and then the longest tag that covers it. */
    @Override
    public @Nullable Language closest(String written) {
        String tag = Cells.languageTag(written);
        if (tag == null) return null;
        String language = tag.split("-", 2)[0];
        List<Translation> related = new ArrayList<>(translations());
        related.removeIf(other -> !other.tag().split("-", 2)[0].equals(language));
        Translation best = null;
        int bestScore = -1;
        for (Translation other : related) {
            if (related.size() == 1 || other.tag().equals(tag)) return other;
            int score = (Cldr.scriptOf(other.tag()).equals(Cldr.scriptOf(tag)) ? 100 : 0)
                    + (other.covers(tag) ? other.tag().length() : 0);
            if (score > bestScore) {
                bestScore = score;
                best = other;
            }
        }
        return best;
    }

    @Override
    public Map<String, String> texts(Language language) {
        return ((Translation) language).texts;
    }

    @Override
    public String pluralOf(Language language, long count) {
        return ((Translation) language).pluralOf(count);
    }

    @Override
    public Font font(Language current) {
        if (!current.equals(fontsFor)) {
            fontsFor = current;
            fetchFonts(current.tag());
        }
        for (int i = awaited.size() - 1; i >= 0; i--) {
            String name = awaited.get(i).name();
            if (!Assets.current().source().fetch(name)) continue;
            if (!Assets.current().exists(name))
                LoggerFactory.getLogger(GameCatalog.class).warn("{}: this language's font was not found", name);
            awaited.remove(i);
            chain = null;
        }
        if (chain == null) chain = chainFor(current.tag());
        return chain;
    }

    /** Returns whether a language's fonts are here, and fetches those that are not. */
    public boolean hasFonts(Language current) {
        font(current);
        return awaited.isEmpty();
    }

    private void fetchFonts(String tag) {
        ownFonts(tag).stream().filter(font -> !font.equals(Font.BUILT_IN)).forEach(awaited::add);
        chain = null;
    }

    /** The other languages' fonts follow, for their names in a menu and for what their players write. */
    private Font chainFor(String tag) {
        return Stream.concat(ownFonts(tag).stream(), fonts.values().stream().flatMap(font -> font.chain().stream()))
                .distinct()
                .filter(font -> Assets.current().exists(font.name()))
                .reduce(Font::or)
                .orElse(Font.BUILT_IN);
    }

    /** Returns the fonts of a language, and then those of the more general ones that it is a variety of. */
    public List<Font> ownFonts(String tag) {
        List<Font> own = new ArrayList<>();
        for (String rest = tag; !rest.isEmpty(); rest = rest.substring(0, Math.max(0, rest.lastIndexOf('-')))) {
            Font font = fonts.get(rest);
            if (font != null) own.addAll(font.chain());
        }
        return own;
    }

    public Set<String> tagsWithFonts() {
        return fonts.keySet();
    }
}

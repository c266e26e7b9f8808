package dev.tickwork.core.internal.text;

import dev.tickwork.core.Font;
import dev.tickwork.core.Language;
import dev.tickwork.core.spi.Catalog;
import java.util.List;
import java.util.Map;

/** The engine's own language, and the catalog of a game that has no other. */
final class English implements Catalog {
    static final Catalog CATALOG = new English();

    static final Language LANGUAGE = new Language() {
        @Override
        public String tag() {
            return "en";
        }

        @Override
        public String name() {
            return "English";
        }

        @Override
        public boolean isRightToLeft() {
            return false;
        }
    };

    private static final List<Language> ALONE = List.of(LANGUAGE);

    private English() {}

    @Override
    public List<Language> languages() {
        return ALONE;
    }

    @Override
    public Language closest(String tag) {
        return LANGUAGE;
    }

    @Override
    public Map<String, String> texts(Language language) {
        return Map.of();
    }

    @Override
    public String pluralOf(Language language, long count) {
        return Math.abs(count) == 1 ? "one" : TextPattern.OTHER;
    }

    @Override
    public Font font(Language current) {
        return Font.BUILT_IN;
    }
}

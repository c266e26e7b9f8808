package dev.tickwork.core.internal.text;

import dev.tickwork.core.Language;
import dev.tickwork.core.spi.Catalog;

/** A key's text, with the language that it was found in, whose rules it follows. */
record Wording(TextPattern pattern, Catalog catalog, Language language) {
    boolean isRightToLeft() {
        return language.isRightToLeft();
    }

    String pluralOf(long count) {
        return catalog.pluralOf(language, count);
    }
}

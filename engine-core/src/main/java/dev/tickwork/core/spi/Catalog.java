package dev.tickwork.core.spi;

import dev.tickwork.core.Font;
import dev.tickwork.core.Language;
import dev.tickwork.core.Texts;
import dev.tickwork.core.View;
import dev.tickwork.core.internal.text.EngineTexts;
import dev.tickwork.core.internal.text.TextPattern;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import org.jspecify.annotations.Nullable;

/** Supplies the translations behind {@link Texts}. {@code engine-ui} plays this role for a game that has some. */
public interface Catalog {
    /** Returns the engine's own texts in English, by key. */
    static Map<String, String> engineTexts() {
        return EngineTexts.ALL;
    }

    /** Returns the names of a text's arguments, or throws an {@link IllegalArgumentException} that says what is wrong. */
    static SortedSet<String> argumentsOf(String text) {
        return TextPattern.parse(text).arguments();
    }

    /** Returns at least one language. It is the same list object until a text changes, and asking makes no garbage. */
    List<Language> languages();

    /** Returns the language on offer that suits a reader of a tag, or null if none does. */
    @Nullable
    Language closest(String tag);

    /** Returns one language's texts by key. {@link #argumentsOf} accepts each of them. */
    Map<String, String> texts(Language language);

    /** Returns a count's CLDR plural category, such as {@code few}. Asking again makes no garbage. */
    String pluralOf(Language language, long count);

    /** Returns what {@link View#fallbackFont} does while a language is current. Asking again makes no garbage. */
    Font font(Language current);

    /** Returns the names of the assets that hold the texts. */
    default List<String> files() {
        return List.of();
    }

    /** Reads the {@link #files} again. If they have faults it throws, and the texts stay as they were. */
    default void reread() {}
}

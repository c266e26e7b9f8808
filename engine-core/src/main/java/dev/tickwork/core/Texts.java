package dev.tickwork.core;

import java.util.List;

/**
 * The game's and the engine's texts, in this machine's language. It belongs to the {@link View}, so state holds a key and
 * {@code draw} looks it up. A steady frame's lookups make no garbage.
 *
 * <pre>{@code
 * Texts texts = canvas.view().texts();
 * canvas.text(texts.get("title"), 4, 4);
 * canvas.text(texts.format("coins").with("count", coins), 4, 14);
 * }</pre>
 *
 * <p>Only the engine implements this.
 */
public interface Texts {
    /** Returns a key's text. A key that has none is returned as it is, so plain words can serve as a key. */
    String get(String key);

    /** Returns a key's text, to be given its arguments. The object is used again eight calls later, so do not keep it. */
    Phrase format(String key);

    /**
     * Translates one of the engine's English messages, such as a notice or the reason in an {@link Ending}. Any other
     * message is returned as it is.
     */
    String translate(String message);

    /** Returns the languages on offer, with the game's own first. A game with no translations has English alone. */
    List<Language> languages();

    Language language();

    /** Changes to the language on offer that is closest to a tag, such as {@code ja}. The choice lasts between runs. */
    void setLanguage(String tag);

    /** A text with arguments. An argument is never read as a pattern, and cannot change the direction of the rest. */
    interface Phrase extends CharSequence {
        /** Fills in {@code {name}} with a copy of some text. */
        Phrase with(String name, CharSequence text);

        /** Fills in {@code {name}} with a number, which also chooses the form in {@code {name, plural, ...}}. */
        Phrase with(String name, long number);
    }
}

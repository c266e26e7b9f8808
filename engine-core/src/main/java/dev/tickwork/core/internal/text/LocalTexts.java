package dev.tickwork.core.internal.text;

import dev.tickwork.core.Font;
import dev.tickwork.core.Language;
import dev.tickwork.core.Options;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Texts;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.core.spi.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Chooses the language from the settings, and looks keys up in it and in those that it falls back to. */
public final class LocalTexts implements Texts {
    private static final int PHRASES = 8;
    private static final int MAX_MESSAGES = 256;

    private record Entry(Wording wording, String plain) {}

    private final Settings settings;
    private final Supplier<List<String>> systemLanguages;
    private final Supplier<@Nullable Catalog> catalogs;
    private final List<FilledText> phrases = new ArrayList<>();
    private final Map<String, Entry> entries = new HashMap<>();
    private final Map<String, String> messages = new HashMap<>();
    private int nextPhrase;
    private @Nullable Messages recognised;

    private Catalog catalog = English.CATALOG;
    private List<Language> offered = catalog.languages();
    private String wanted = "";

    /** The current language, then the more general ones that it is a variety of. */
    private List<Language> varieties = offered;

    public LocalTexts(Settings settings, Supplier<List<String>> systemLanguages, Supplier<@Nullable Catalog> catalogs) {
        this.settings = settings;
        this.systemLanguages = systemLanguages;
        this.catalogs = catalogs;
    }

    /** Returns the engine's texts alone, for a view that no window stands behind. */
    public static Texts english() {
        return new LocalTexts(new Settings(Scaling.LETTERBOX), List::of, () -> null);
    }

    /** Takes the language that a run's options name, if they do. */
    public void follow(Options options) {
        settings.language = options.get(Options.LANGUAGE, settings.language);
        settings.languageFromOption |= options.has(Options.LANGUAGE);
    }

    @Override
    public String get(String key) {
        Entry entry = find(key);
        return entry == null ? key : entry.plain();
    }

    @Override
    public Phrase format(String key) {
        Entry entry = find(key);
        if (nextPhrase == phrases.size()) phrases.add(new FilledText());
        FilledText phrase = phrases.get(nextPhrase);
        nextPhrase = (nextPhrase + 1) % PHRASES;
        return entry == null ? phrase.start(key) : phrase.start(entry.wording());
    }

    @Override
    public String translate(String message) {
        refresh();
        if (catalog instanceof English) return message;
        String translated = messages.get(message);
        if (translated == null) {
            if (recognised == null) recognised = new Messages();
            translated = recognised.translate(message, this::reworded);
            if (messages.size() == MAX_MESSAGES) messages.clear();
            messages.put(message, translated);
        }
        return translated;
    }

    /** Returns the catalog's wording of one of the engine's keys, or null if it leaves the English as it is. */
    private @Nullable Wording reworded(String key) {
        Entry entry = find(key);
        return entry == null || entry.wording().catalog() instanceof English ? null : entry.wording();
    }

    @Override
    public List<Language> languages() {
        refresh();
        return offered;
    }

    @Override
    public Language language() {
        refresh();
        return varieties.get(0);
    }

    @Override
    public void setLanguage(String tag) {
        refresh();
        Language closest = catalog.closest(tag);
        if (closest != null) settings.language = closest.tag();
    }

    /** Returns the fonts of the languages on offer, as a chain. */
    public Font font() {
        Language current = language();
        return catalog.font(current);
    }

    @SuppressWarnings("ReferenceEquality") // A catalog makes a new list when its texts change.
    private void refresh() {
        Catalog found = catalogs.get();
        catalog = found == null ? English.CATALOG : found;
        List<Language> languages = catalog.languages();
        if (languages == offered && settings.language.equals(wanted)) return;
        offered = languages;
        wanted = settings.language;
        Language current = choose();
        varieties = new ArrayList<>(List.of(current));
        for (String tag = current.tag(); tag.indexOf('-') > 0; ) {
            tag = tag.substring(0, tag.lastIndexOf('-'));
            for (Language language : offered) {
                if (language.tag().equals(tag)) varieties.add(language);
            }
        }
        entries.clear();
        messages.clear();
    }

    private Language choose() {
        Language chosen = wanted.isEmpty() ? null : catalog.closest(wanted);
        if (chosen != null) return chosen;
        for (String tag : systemLanguages.get()) {
            chosen = catalog.closest(tag);
            if (chosen != null) return chosen;
        }
        return offered.get(0);
    }

    private @Nullable Entry find(String key) {
        refresh();
        Entry entry = entries.get(key);
        for (int i = 0; entry == null && i < varieties.size(); i++) entry = add(key, catalog, varieties.get(i));
        if (entry != null) return entry;
        String english = key.startsWith(EngineTexts.PREFIX) ? EngineTexts.ALL.get(key) : null;
        // A reader of English is better served by the engine's words than by the game's first language.
        String tag = varieties.get(0).tag();
        if (english == null || !(tag.equals("en") || tag.startsWith("en-"))) entry = add(key, catalog, offered.get(0));
        return entry != null || english == null ? entry : add(key, english, English.CATALOG, English.LANGUAGE);
    }

    private @Nullable Entry add(String key, Catalog from, Language language) {
        String text = from.texts(language).get(key);
        return text == null ? null : add(key, text, from, language);
    }

    private Entry add(String key, String text, Catalog from, Language language) {
        Wording wording = new Wording(TextPattern.parse(text), from, language);
        Entry entry = new Entry(wording, new FilledText().start(wording).toString());
        entries.put(key, entry);
        return entry;
    }
}

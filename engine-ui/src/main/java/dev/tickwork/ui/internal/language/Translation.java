package dev.tickwork.ui.internal.language;

import dev.tickwork.core.Language;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.ui.internal.sheet.Cells;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** One language with its texts. What CLDR says of it is asked for when first wanted, since that loads data. */
public final class Translation implements Language {
    /** The key whose text takes the place of CLDR's name for the language. */
    public static final String NAME_KEY = "language.name";

    /** A prime, so that round numbers do not share a slot. */
    private static final int REMEMBERED_COUNTS = 251;

    public final Map<String, String> texts = new LinkedHashMap<>();

    /** The file and the place in it of each text. */
    public final Map<String, String> places = new LinkedHashMap<>();

    /** Where a missing text belongs. */
    public final String file;

    /** Runs when the name is first asked for, since whoever asks is about to draw it. */
    Runnable whenNamed = () -> {};

    private final String tag;
    private final long[] counts = new long[REMEMBERED_COUNTS];
    private final @Nullable String[] plurals = new String[REMEMBERED_COUNTS];
    private @Nullable LongFunction<String> pluralRules;
    private @Nullable String name;
    private @Nullable Boolean rightToLeft;

    Translation(String tag, String file) {
        this.tag = tag;
        this.file = file;
    }

    /** Adds a text, and returns what is wrong with it or null. */
    @Nullable
    String put(String key, String text, String place) {
        texts.put(key, text);
        places.put(key, place);
        try {
            Catalog.argumentsOf(text);
            return null;
        } catch (IllegalArgumentException e) {
            return "the text of " + Cells.quote(key) + " cannot be read: " + e.getMessage();
        }
    }

    @Override
    public String tag() {
        return tag;
    }

    @Override
    public String name() {
        if (name == null) {
            whenNamed.run();
            name = texts.containsKey(NAME_KEY) ? texts.get(NAME_KEY) : standardName();
        }
        return name;
    }

    private String standardName() {
        String own = Cldr.nameOf(tag);
        return own.isEmpty() ? tag : Character.toUpperCase(own.charAt(0)) + own.substring(1);
    }

    @Override
    public boolean isRightToLeft() {
        if (rightToLeft == null) rightToLeft = !tag.equals("en") && Cldr.isRightToLeft(tag);
        return rightToLeft;
    }

    /** Returns whether this is the language of a tag, or a more general one that the tag names a variety of. */
    public boolean covers(String other) {
        return other.equals(tag) || other.startsWith(tag + "-");
    }

    /** The rules make garbage, so their latest answers are kept. */
    String pluralOf(long count) {
        int slot = (int) Math.abs(count % REMEMBERED_COUNTS);
        String plural = plurals[slot];
        if (plural == null || counts[slot] != count) {
            if (pluralRules == null) pluralRules = Cldr.pluralRules(tag);
            plural = pluralRules.apply(count);
            plurals[slot] = plural;
            counts[slot] = count;
        }
        return plural;
    }

    @Override
    public String toString() {
        return tag;
    }
}

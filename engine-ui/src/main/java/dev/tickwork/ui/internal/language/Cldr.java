package dev.tickwork.ui.internal.language;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Properties;
import java.util.function.LongFunction;

/**
 * What Unicode's locale data says of a language. The JDK has the names, and {@code cldr.properties} the little else that is
 * needed, since ICU4J has 15 MB and jlink refuses it. A web build has a stand-in that asks the browser.
 */
public final class Cldr {
    private static final Properties FACTS = read();

    private Cldr() {}

    private static Properties read() {
        try (InputStream file = Cldr.class.getResourceAsStream("cldr.properties")) {
            Properties facts = new Properties();
            facts.load(Objects.requireNonNull(file, "engine-ui lacks its cldr.properties"));
            return facts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static LongFunction<String> pluralRules(String tag) {
        return PluralRules.parse(fact("plural", tag))::categoryOf;
    }

    public static boolean isRightToLeft(String tag) {
        return List.of(FACTS.getProperty("rightToLeft", "").split(" ", -1)).contains(scriptOf(tag));
    }

    /** Returns a language's name in the language {@code reader}, or its code if it has none. */
    public static String nameOf(String tag, String reader) {
        return Locale.forLanguageTag(tag).getDisplayName(Locale.forLanguageTag(reader));
    }

    /** Returns the script that a language is most likely written in, such as {@code Hant} for {@code zh-TW}. */
    public static String scriptOf(String tag) {
        String named = Locale.forLanguageTag(tag).getScript();
        return named.isEmpty() ? fact("script", tag) : named;
    }

    /** A region is listed only where it differs from its language. */
    private static String fact(String kind, String tag) {
        Locale locale = Locale.forLanguageTag(tag);
        String key = kind + "." + FACTS.getProperty("alias." + locale.getLanguage(), locale.getLanguage());
        return FACTS.getProperty(key + "-" + locale.getCountry(), FACTS.getProperty(key, ""));
    }
}

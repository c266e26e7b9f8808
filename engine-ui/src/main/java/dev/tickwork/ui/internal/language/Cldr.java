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

    public static boolean isLanguage(String code) {
        return FACTS.containsKey("script." + locale(code).getLanguage());
    }

    /** Returns a language's name in its own words, or its code if it has none. */
    public static String nameOf(String tag) {
        return locale(tag).getDisplayName(locale(tag));
    }

    /** Returns the script that a language is most likely written in, such as {@code Hant} for {@code zh-TW}. */
    public static String scriptOf(String tag) {
        String named = locale(tag).getScript();
        return named.isEmpty() ? fact("script", tag) : named;
    }

    /** Takes a code of three letters, such as {@code deu}, for its usual one of two. */
    private static Locale locale(String tag) {
        String[] parts = tag.split("-", 2);
        parts[0] = FACTS.getProperty("alias." + parts[0], parts[0]);
        return Locale.forLanguageTag(String.join("-", parts));
    }

    /** A region is listed only where it differs from its language. */
    private static String fact(String kind, String tag) {
        Locale locale = locale(tag);
        String key = kind + "." + locale.getLanguage();
        return FACTS.getProperty(key + "-" + locale.getCountry(), FACTS.getProperty(key, ""));
    }
}

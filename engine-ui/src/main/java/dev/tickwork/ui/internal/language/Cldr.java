package dev.tickwork.ui.internal.language;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import dev.tickwork.core.TickworkException;
import java.util.function.LongFunction;

/** What Unicode's locale data says of a language, by ICU4J. A web build has a stand-in that asks the browser. */
public final class Cldr {
    private Cldr() {}

    /** ICU4J is large and no full module, so only a game that has translations brings it. */
    public static void require() {
        try {
            Class.forName("com.ibm.icu.util.ULocale", false, Cldr.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new TickworkException(
                    "Translations need the dependency com.ibm.icu:icu4j, and in a module-info.java `requires com.ibm.icu;`",
                    e);
        }
    }

    public static LongFunction<String> pluralRules(String tag) {
        PluralRules rules = PluralRules.forLocale(ULocale.forLanguageTag(tag));
        return count -> rules.select(Math.abs((double) count));
    }

    public static boolean isRightToLeft(String tag) {
        return ULocale.forLanguageTag(tag).isRightToLeft();
    }

    /** Returns a language's name in the language {@code reader}, or its code if it has none. */
    public static String nameOf(String tag, String reader) {
        return ULocale.forLanguageTag(tag).getDisplayName(ULocale.forLanguageTag(reader));
    }

    /** Returns the script that a language is most likely written in, such as {@code Hant} for {@code zh-TW}. */
    public static String scriptOf(String tag) {
        return ULocale.addLikelySubtags(ULocale.forLanguageTag(tag)).getScript();
    }
}

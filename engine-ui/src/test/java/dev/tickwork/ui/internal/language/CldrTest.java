package dev.tickwork.ui.internal.language;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the engine's extract of CLDR to ICU4J. After raising ICU4J's version, {@code -Dcldr.update} writes it afresh. */
class CldrTest {
    private static final Path EXTRACT = Path.of("src/main/resources/dev/tickwork/ui/internal/language/cldr.properties");
    private static final Set<String> TAGS = tags();

    /** Every language that ICU can name, alone and with each of its regions. */
    private static Set<String> tags() {
        Set<String> tags = new TreeSet<>(List.of(ULocale.getISOLanguages()));
        tags.removeIf(tag -> new ULocale(tag).getDisplayName(ULocale.ENGLISH).equals(tag));
        for (ULocale locale : Stream.of(ULocale.getAvailableLocales(), PluralRules.getAvailableULocales())
                .flatMap(Stream::of)
                .toList()) {
            tags.add(locale.getLanguage());
            if (!locale.getCountry().isEmpty()) tags.add(locale.getLanguage() + "-" + locale.getCountry());
        }
        tags.removeAll(Set.of("", "root", "und"));
        return tags;
    }

    private static String script(String tag) {
        return ULocale.addLikelySubtags(ULocale.forLanguageTag(tag)).getScript();
    }

    private static PluralRules rules(String tag) {
        return PluralRules.forLocale(ULocale.forLanguageTag(tag));
    }

    private static String written(PluralRules rules) {
        return rules.getKeywords().stream()
                .filter(category -> !category.equals("other"))
                .sorted()
                .map(category -> category + ": " + rules.getRules(category))
                .collect(Collectors.joining("; "));
    }

    @Test
    void theExtractIsWhatIcuSays() throws IOException {
        Map<String, String> facts = new TreeMap<>();
        Set<String> rightToLeft = new TreeSet<>();
        for (String tag : TAGS) {
            String language = tag.split("-", 2)[0];
            facts.putIfAbsent("script." + language, script(language));
            Map.of("script.", script(tag), "plural.", written(rules(tag))).forEach((kind, fact) -> {
                if (!fact.equals(facts.getOrDefault(kind + language, ""))) facts.put(kind + tag, fact);
            });
            String longer = new ULocale(language).getISO3Language();
            if (language.length() == 2 && !longer.isEmpty()) facts.putIfAbsent("alias." + longer, language);
            if (UScript.isRightToLeft(UScript.getCodeFromName(script(tag)))) rightToLeft.add(script(tag));
        }
        facts.put("rightToLeft", String.join(" ", rightToLeft));
        List<String> lines = new ArrayList<>(List.of(
                "# Written by CldrTest from Unicode CLDR "
                        + LocaleData.getCLDRVersion().getMajor() + ". Do not edit.",
                "# Copyright Unicode, Inc., under the Unicode License v3: https://www.unicode.org/license.txt"));
        facts.forEach((key, fact) -> lines.add(key + "=" + fact));
        if (System.getProperty("cldr.update") != null) Files.writeString(EXTRACT, String.join("\n", lines) + "\n");
        assertThat(Files.readAllLines(EXTRACT)).isEqualTo(lines);
    }

    @Test
    void everyLanguageCountsAsIcuDoes() {
        long[] counts = LongStream.concat(
                        LongStream.concat(LongStream.range(-3, 125), new Random(1).longs(40, 0, Integer.MAX_VALUE)),
                        LongStream.of(800, 1000, 1001, 11_000, 21_000, 40_000, 100_000, 1_000_000, 2_100_000))
                .toArray();
        List<String> wrong = new ArrayList<>();
        for (String tag : TAGS) {
            LongFunction<String> ours = Cldr.pluralRules(tag);
            PluralRules icu = rules(tag);
            for (long count : counts) {
                if (!ours.apply(count).equals(icu.select(Math.abs((double) count)))) wrong.add(tag + " " + count);
            }
        }
        assertThat(TAGS).hasSizeGreaterThan(500);
        assertThat(wrong).isEmpty();
    }

    @Test
    void aTagMayNameAScriptOrHaveThreeLettersOrBeUnknown() {
        assertThat(Stream.of("zh", "zh-TW", "zh-Hans-HK", "sr-Latn", "qq").map(Cldr::scriptOf))
                .containsExactly("Hans", "Hant", "Hans", "Latn", "");
        assertThat(List.of("ar", "he", "fa-AF", "ckb", "pa-PK", "az-Arab", "dv", "ara"))
                .allMatch(Cldr::isRightToLeft);
        assertThat(List.of("en", "pa", "ar-Latn", "qq")).noneMatch(Cldr::isRightToLeft);
        assertThat(Cldr.pluralRules("rus").apply(22)).isEqualTo("few");
        assertThat(Cldr.pluralRules("qq").apply(1)).isEqualTo("other");
    }
}

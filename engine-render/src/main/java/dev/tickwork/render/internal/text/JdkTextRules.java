package dev.tickwork.render.internal.text;

import dev.tickwork.render.TextRules;
import java.text.Bidi;
import java.text.BreakIterator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The JDK's rules. ICU4J's are newer, but it is 14 MB and has no module descriptor, so jlink would refuse every game. */
public final class JdkTextRules implements TextRules {
    // The JDK's line breaking predates Unicode's annex 14. These amend it where that would show: each match ends at a
    // place where a line must not start, or where it may.
    private static final String CLOSING =
            "\\p{Pe}!?,.:;/\u00BB\u060C\u061B\u061F\u06D4\u3001\u3002\uFE10-\uFE16\uFE50-\uFE57"
                    + "\uFF01\uFF0C\uFF0E\uFF1F\uFF61\uFF64";
    private static final String CLINGING =
            "\u0964\u0965\u2024-\u2027\u203C\u203D\u2047-\u2049\u303B\u303C\u3095\u3096\u30FB"
                    + "\u31F0-\u31FF\uFE19\uFF65\uFF67-\uFF70";

    /** Emoji and half-width kana. */
    private static final String UNSPACED = "[\\x{1F000}-\\x{1FAFF}\uFF66-\uFF9F]";

    private final Pattern forbidden = Pattern.compile("(?=[" + CLOSING + "])|(?<! )(?=[" + CLINGING + "])"
            + "|[\\p{Ps}\u00AB\u00A1\u00BF] *|(?<=[.,:;])(?=\\p{LC})");
    private final Pattern allowed = Pattern.compile(UNSPACED + "\uFE0F?(?=" + UNSPACED + ")");
    private final Pattern grapheme = Pattern.compile("\\X");
    private final Pattern thai = Pattern.compile("\\p{IsThai}");

    @Override
    public boolean describe(String paragraph, int[] traits) {
        Bidi bidi = new Bidi(paragraph, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        for (int i = 0; i < traits.length; i++) {
            traits[i] = bidi.getLevelAt(i);
        }
        for (Matcher found = grapheme.matcher(paragraph); found.find(); ) {
            traits[found.start()] |= GRAPHEME;
        }
        // Thai has no spaces, and only its own locale brings the dictionary that finds its words.
        Locale locale = thai.matcher(paragraph).find() ? Locale.forLanguageTag("th") : Locale.ROOT;
        BreakIterator lines = BreakIterator.getLineInstance(locale);
        lines.setText(paragraph);
        for (int at = lines.next(); at != BreakIterator.DONE && at < traits.length; at = lines.next()) {
            traits[at] |= BREAK;
        }
        for (Matcher found = allowed.matcher(paragraph); found.find(); ) {
            traits[found.end()] |= BREAK;
        }
        for (Matcher found = forbidden.matcher(paragraph); found.find() && found.end() < traits.length; ) {
            traits[found.end()] &= ~BREAK;
        }
        return !bidi.baseIsLeftToRight();
    }
}

package dev.tickwork.render.internal.text;

import static dev.tickwork.render.TextRules.BREAK;
import static dev.tickwork.render.TextRules.GRAPHEME;

import dev.tickwork.render.TextRules;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the directions, graphemes and line breaks of paragraphs. Only those that are not plain need the platform's rules. */
final class Analyser {
    /** Two words for each character. */
    private static final int ROOM = 1 << 18;

    private static final String NEVER_FIRST = ".,!?:;)]}\u2026";
    private static final char ZERO_WIDTH_SPACE = '\u200B';

    private final Supplier<TextRules> source;
    private @Nullable TextRules rules;
    private @Nullable Memo memo;
    private char[] key = new char[512];

    Analyser(Supplier<TextRules> source) {
        this.source = source;
    }

    void describe(Characters all, int start, int end) {
        for (int i = start; i < end; i++) {
            if (!isPlain(all.text[i])) {
                describeByRules(all, start, end);
                return;
            }
        }
        for (int i = start; i < end; i++) {
            all.traits[i] |= i > start && breaksPlainly(all.text, start, i) ? GRAPHEME | BREAK : GRAPHEME;
        }
    }

    /** Latin, Greek, Cyrillic, punctuation and symbols, which run left to right and are each a grapheme. */
    static boolean isPlain(char c) {
        return c < 0x300
                || (c >= 0x370 && c <= 0x482)
                || (c >= 0x48A && c <= 0x52F)
                || (c >= 0x1E00 && c <= 0x1FFF)
                || (c >= 0x2010 && c <= 0x2027)
                || (c >= 0x202F && c <= 0x205E)
                || (c >= 0x20A0 && c <= 0x20BF)
                || (c >= 0x2100 && c <= 0x27BF)
                || c == Typesetter.ICON;
    }

    private static boolean breaksPlainly(char[] text, int start, int at) {
        char before = text[at - 1];
        boolean dash = before == '-' || before == '\u2013' || before == '\u2014';
        boolean gap = before == ' ' || before == '\t' || (dash && at - 1 > start && text[at - 2] != ' ');
        return gap && text[at] != ' ' && NEVER_FIRST.indexOf(text[at]) < 0;
    }

    private void describeByRules(Characters all, int start, int end) {
        if (rules == null || memo == null) {
            rules = source.get();
            memo = new Memo(ROOM);
        }
        int length = end - start;
        key = key.length < length ? new char[2 * length] : key;
        // The rules treat all digits alike, so a score that changes is the same paragraph.
        for (int i = 0; i < length; i++) {
            char c = all.text[start + i];
            key[i] = c >= '0' && c <= '9' ? '0' : c;
        }
        int[] traits = memo.words;
        int at = memo.find(0, key, 0, length);
        if (at == Memo.UNKNOWN) {
            traits = ask(rules, new String(key, 0, length));
            at = memo.add(0, key, 0, length, length);
            if (at != Memo.UNKNOWN) {
                System.arraycopy(traits, 0, memo.words, at, length);
            }
            at = 0;
        }
        for (int i = 0; i < length; i++) {
            all.traits[start + i] |= traits[at + i];
        }
    }

    private static int[] ask(TextRules rules, String paragraph) {
        int[] traits = new int[paragraph.length()];
        int direction = rules.describe(paragraph, traits) ? Characters.IN_RIGHT_TO_LEFT_PARAGRAPH : 0;
        for (int i = 0; i < traits.length; i++) {
            boolean afterIcon = i > 0 && paragraph.charAt(i - 1) == Typesetter.ICON;
            traits[i] |= direction | (i == 0 || afterIcon || paragraph.charAt(i) == Typesetter.ICON ? GRAPHEME : 0);
            traits[i] |= i > 0 && paragraph.charAt(i - 1) == ZERO_WIDTH_SPACE ? BREAK : 0;
        }
        return traits;
    }
}

package dev.tickwork.render.internal.text;

import dev.tickwork.render.TextRules;
import dev.tickwork.render.Typeface;
import org.jspecify.annotations.Nullable;

/** Splits a paragraph into runs of one font and direction, and turns each into glyphs and advances. */
final class Shaper {
    /** About six words for each character. */
    private static final int ROOM = 1 << 19;

    private static final int SPACES_A_TAB = 4;
    private static final char[] SPACE = {' '};

    // What an entry in the memo answers, beside its font's serial.
    private static final int LEFT_TO_RIGHT = 0;
    private static final int RIGHT_TO_LEFT = 1;
    private static final int COVERAGE = 2;

    private final GlyphList fresh = new GlyphList();
    private @Nullable Memo madeMemo;

    // Where the last run's glyphs are.
    private int[] words = fresh.words;
    private int first;
    private int last;

    /** Sets the characters' advances, and adds the glyphs to {@code glyphs} unless that is null. */
    void shape(LoadedFont[] chain, Characters all, int start, int end, @Nullable ShapedGlyphs glyphs) {
        LoadedFont runFont = null;
        int runStart = start;
        for (int at = start, next; at <= end; at = next) {
            next = at < end ? all.nextGrapheme(at) : end + 1;
            LoadedFont font = at < end && isDrawn(all, at, next) ? choose(chain, all.text, at, next) : null;
            if (font != runFont || all.level(at) != all.level(runStart)) {
                if (runFont != null) {
                    fetch(runFont, all.text, runStart, at, all.isRightToLeft(runStart));
                    place(runFont, all, runStart, at, glyphs);
                }
                runFont = font;
                runStart = at;
            }
            if (at < end && all.text[at] == '\t') {
                fetch(choose(chain, SPACE, 0, 1), SPACE, 0, 1, false);
                all.advances[at] = first < last ? SPACES_A_TAB * real(first + GlyphList.ADVANCE) : 0;
            } else if (glyphs != null && at < end && all.is(at, Characters.ICON)) {
                glyphs.add(null, 0, at, 0, 0, false);
            }
        }
    }

    private static boolean isDrawn(Characters all, int start, int end) {
        return !all.is(start, Characters.ICON) && !Characters.isInvisible(Character.codePointAt(all.text, start, end));
    }

    /** Returns the first font that has a grapheme, or else its first character, or else a placeholder. */
    private LoadedFont choose(LoadedFont[] chain, char[] text, int start, int end) {
        for (LoadedFont font : chain) {
            if (has(font, text, start, end)) {
                return font;
            }
        }
        int baseEnd = start + Character.charCount(Character.codePointAt(text, start, end));
        if (baseEnd < end) {
            return choose(chain, text, start, baseEnd);
        }
        // The first font's own placeholder is preferred, since its width suits the rest.
        return chain[0].hasPlaceholder ? chain[0] : chain[chain.length - 1];
    }

    private boolean has(LoadedFont font, char[] text, int start, int end) {
        if (end == start + 1) {
            return font.has(text, start);
        }
        if (font.isBuiltIn) {
            return font.typeface.has(text, start, end);
        }
        Memo memo = memo();
        int tag = font.serial << 2 | COVERAGE;
        int at = memo.find(tag, text, start, end);
        if (at != Memo.UNKNOWN) {
            return memo.words[at] != 0;
        }
        boolean has = font.typeface.has(text, start, end);
        at = memo.add(tag, text, start, end, 1);
        if (at != Memo.UNKNOWN) {
            memo.words[at] = has ? 1 : 0;
        }
        return has;
    }

    private Memo memo() {
        if (madeMemo == null) {
            madeMemo = new Memo(ROOM);
        }
        return madeMemo;
    }

    /** Finds a run's glyphs. The built-in font is quicker to ask than to look up. */
    private void fetch(LoadedFont font, char[] text, int start, int end, boolean rightToLeft) {
        int tag = font.serial << 2 | (rightToLeft ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
        int at = font.isBuiltIn ? Memo.UNKNOWN : memo().find(tag, text, start, end);
        if (at != Memo.UNKNOWN) {
            words = memo().words;
            first = at + 1;
            last = first + words[at];
            return;
        }
        fresh.begin(start);
        font.typeface.shape(text, start, end, rightToLeft, fresh);
        words = fresh.words;
        first = 0;
        last = fresh.size;
        at = font.isBuiltIn ? Memo.UNKNOWN : memo().add(tag, text, start, end, 1 + last);
        if (at != Memo.UNKNOWN) {
            memo().words[at] = last;
            System.arraycopy(words, 0, memo().words, at + 1, last);
        }
    }

    /** Puts each glyph in relation to its cluster's leading edge, which moves as a whole when lines are made. */
    private void place(LoadedFont font, Characters all, int start, int end, @Nullable ShapedGlyphs glyphs) {
        boolean rightToLeft = all.isRightToLeft(start);
        int glyph = Typeface.MISSING;
        float x = 0;
        for (int at = first; at < last; ) {
            int cluster = words[at + GlyphList.CLUSTER];
            int clusterAt = at;
            float pen = 0;
            for (; at < last && words[at + GlyphList.CLUSTER] == cluster; at += GlyphList.WORDS) {
                float advance = real(at + GlyphList.ADVANCE);
                if (glyphs != null) {
                    boolean continued = words[at + GlyphList.GLYPH] == Typeface.CONTINUED;
                    if (!continued) {
                        glyph = words[at + GlyphList.GLYPH];
                        x = (rightToLeft ? -pen - advance : pen) + real(at + GlyphList.X);
                    }
                    glyphs.add(font, glyph, start + cluster, x, real(at + GlyphList.Y), continued);
                }
                pen += advance;
            }
            int clusterEnd = at < last ? start + words[at + GlyphList.CLUSTER] : end;
            share(all, start + cluster, clusterEnd, pen);
            for (int i = start + cluster; glyphs != null && i < clusterEnd; i++) {
                // A ligature's letters may differ in colour, so each is listed as more of the same glyph.
                if (i > start + cluster && at - clusterAt == GlyphList.WORDS && all.is(i, TextRules.GRAPHEME)) {
                    glyphs.add(font, glyph, i, x, real(clusterAt + GlyphList.Y), true);
                }
                x += rightToLeft ? all.advances[i] : -all.advances[i];
            }
        }
    }

    /** Shares a cluster's advance among its graphemes, so that a caret can stand inside a ligature. */
    private static void share(Characters all, int start, int end, float advance) {
        int graphemes = 1;
        for (int i = start + 1; i < end; i++) {
            all.traits[i] |= Characters.LIGATED;
            graphemes += all.is(i, TextRules.GRAPHEME) ? 1 : 0;
        }
        for (int i = start; i < end; i++) {
            all.advances[i] = i == start || all.is(i, TextRules.GRAPHEME) ? advance / graphemes : 0;
        }
    }

    private float real(int at) {
        return Float.intBitsToFloat(words[at]);
    }
}

package dev.tickwork.render.internal.text;

import dev.tickwork.core.Font;
import dev.tickwork.core.TextLayout;
import dev.tickwork.render.TextRules;
import org.jspecify.annotations.Nullable;

/** Lays out one text at a time. Its results hold until the next is loaded. */
public final class Typesetter {
    /** Stands in a text where an icon goes. It is Unicode's object replacement character. */
    public static final char ICON = '\uFFFC';

    /** A control character that has no effect on its neighbours. */
    private static final char IGNORED = '\1';

    private final Fonts fonts;
    private final Characters all = new Characters();
    private final Lines lines = new Lines(all);

    public Typesetter(Fonts fonts) {
        this.fonts = fonts;
    }

    /** Returns the width in ems of some characters on one line. */
    public float width(Font font, CharSequence text, int start, int end) {
        LoadedFont[] chain = fonts.chain(font);
        float simple = chain[0].isBuiltIn ? DotFont.INSTANCE.simpleWidth(text, start, end) : -1;
        if (simple >= 0) {
            return simple;
        }
        all.load(text, start, Math.max(start, end));
        for (int i = 0; i < all.length; i++) {
            all.text[i] = all.text[i] == '\n' ? IGNORED : all.text[i];
        }
        fonts.analyser.describe(all, 0, all.length);
        fonts.shaper.shape(chain, all, 0, all.length, null);
        float width = 0;
        for (int i = 0; i < all.length; i++) {
            width += all.advances[i];
        }
        return width;
    }

    public void load(CharSequence text) {
        all.load(text, 0, text.length());
    }

    /** Keeps a width in ems for the {@link #ICON} at an index of the loaded text. */
    public void reserve(int index, float width) {
        all.traits[index] |= Characters.ICON;
        all.advances[index] = width;
    }

    /** Sets the loaded text in lines of at most {@code width} game pixels, and gives its glyphs if they are wanted. */
    public Lines set(Font font, float size, float width, TextLayout.Align align, @Nullable ShapedGlyphs glyphs) {
        float room = size > 0 && width < TextLayout.UNWRAPPED ? Math.max(0, width) / size : TextLayout.UNWRAPPED;
        breakLines(font, size, room, glyphs);
        lines.arrange(room, align);
        return lines;
    }

    /** Sets the loaded text unwrapped, with this share of the room beside each line on its left. */
    public Lines set(Font font, float size, float share, ShapedGlyphs glyphs) {
        breakLines(font, size, TextLayout.UNWRAPPED, glyphs);
        lines.arrange(share);
        return lines;
    }

    private void breakLines(Font font, float size, float room, @Nullable ShapedGlyphs glyphs) {
        LoadedFont[] chain = fonts.chain(font);
        lines.begin(size, chain[0].lineHeight);
        for (int start = 0, end; start <= all.length; start = end + 1) {
            end = start;
            while (end < all.length && all.text[end] != '\n') {
                end++;
            }
            all.traits[end] |= TextRules.GRAPHEME;
            fonts.analyser.describe(all, start, end);
            fonts.shaper.shape(chain, all, start, end, glyphs);
            lines.addParagraph(start, end, room);
        }
    }
}

package dev.tickwork.render.internal.draw;

import static dev.tickwork.render.internal.draw.PlacedGlyphs.BASELINE;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.FROM;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.ORIGIN;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.TO;
import static dev.tickwork.render.internal.draw.PlacedGlyphs.X;

import dev.tickwork.render.internal.text.Lines;
import dev.tickwork.render.internal.text.LoadedFont;
import dev.tickwork.render.internal.text.ShapedGlyphs;
import dev.tickwork.render.internal.text.Typesetter;

/** Characters with the colours and icons among them. No character is ever read as markup. */
final class RichText {
    /** The ink of characters that have the text's own colour. */
    static final int NO_INK = -1;

    /** The room after an icon, in ems, which is what the built-in font leaves after a letter. */
    private static final float ICON_GAP = 0.125f;

    private static final class Ink {
        int start;
        int rgb;
    }

    private static final class Icon {
        int index;
        int texture;
        int texel;
        int texels;
    }

    final StringBuilder characters = new StringBuilder(256);
    private final Reused<Ink> inks = new Reused<>(Ink::new);
    private final Reused<Icon> icons = new Reused<>(Icon::new);

    void clear() {
        characters.setLength(0);
        inks.truncate(0);
        icons.truncate(0);
    }

    boolean hasInks() {
        return inks.size() > 0;
    }

    void ink(int rgb) {
        Ink ink = inks.add();
        ink.start = characters.length();
        ink.rgb = rgb;
    }

    /** Adds an icon, whose place and size are packed as in a {@link Stamp}. */
    void icon(int texture, int texel, int texels) {
        Icon icon = icons.add();
        icon.index = characters.length();
        icon.texture = texture;
        icon.texel = texel;
        icon.texels = texels;
        characters.append(Typesetter.ICON);
    }

    /** Returns the width in ems of an icon, which is one em tall. */
    static float iconWidth(int texels) {
        return (texels & 0xFFFF) / (float) Math.max(1, texels >>> 16);
    }

    void loadInto(Typesetter typesetter) {
        typesetter.load(characters);
        for (int i = 0; i < icons.size(); i++) {
            typesetter.reserve(icons.get(i).index, iconWidth(icons.get(i).texels) + ICON_GAP);
        }
    }

    /** Adds the glyphs and icons of the first {@code shown} characters, as they were set in {@code lines}. */
    void place(ShapedGlyphs shaped, Lines lines, LoadedFont first, int shown, int color, PlacedGlyphs placed) {
        int line = 0;
        int nextInk = 0;
        int nextIcon = 0;
        int rgb = color;
        for (int i = 0; i < shaped.size && shaped.clusters[i] < shown; i++) {
            int cluster = shaped.clusters[i];
            boolean joined = shaped.continued[i];
            for (; line + 1 < lines.lineCount() && lines.lineStart(line + 1) <= cluster; line++) {
                joined = false;
            }
            for (; nextInk < inks.size() && inks.get(nextInk).start <= cluster; nextInk++) {
                rgb = inks.get(nextInk).rgb == NO_INK ? color : inks.get(nextInk).rgb;
                joined = false;
            }
            boolean backward = lines.runsRightToLeft(cluster);
            float beyond = backward ? Float.NEGATIVE_INFINITY : Float.POSITIVE_INFINITY;
            LoadedFont font = shaped.fonts[i];
            if (!joined) {
                float x = lines.leading(cluster) + shaped.xs[i];
                if (font == null) {
                    Icon icon = icons.get(nextIcon++);
                    placed.add(null, icon.texture, icon.texel, icon.texels);
                    x = Math.min(x, lines.trailing(cluster));
                } else {
                    boolean fine = !font.isBuiltIn && !isSquare(characters.charAt(cluster));
                    placed.add(font, shaped.glyphs[i], rgb, fine ? 1 : 0);
                }
                placed.set(X, x);
                placed.set(BASELINE, first.baseline + line * first.lineHeight + shaped.ys[i]);
                placed.set(ORIGIN, lines.leading(lines.lineStart(line)));
                placed.set(backward ? TO : FROM, shaped.continued[i] ? lines.leading(cluster) : -beyond);
            }
            boolean goesOn = i + 1 < shaped.size && shaped.continued[i + 1];
            placed.set(backward ? FROM : TO, goesOn ? lines.trailing(cluster) : beyond);
        }
    }

    /** Chinese, Japanese and Korean neither join nor kern, and are too many to keep at several offsets. */
    private static boolean isSquare(char c) {
        return c >= 0x2E80 && (c < 0xFB00 || c >= 0xFF00);
    }

    /** Appends the first {@code shown} characters, without icons and with a line feed wherever a line ends. */
    void copyLines(Lines lines, int shown, StringBuilder to) {
        for (int line = 0; line < lines.lineCount() && lines.lineStart(line) <= shown; line++) {
            if (line > 0) {
                to.append('\n');
            }
            for (int i = lines.lineStart(line), end = Math.min(shown, lines.lineEnd(line)); i < end; i++) {
                char c = characters.charAt(i);
                to.append(c == Typesetter.ICON ? ' ' : c);
            }
        }
    }
}

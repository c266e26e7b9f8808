package dev.tickwork.render.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.Typeface;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A TrueType font with no library, which has stb_truetype's measures and, to within rounding, its pixels. A browser's own
 * text would not do: it is hinted and kerned differently on each system, and cannot say which characters a font lacks.
 */
public final class TrueTypeFont implements Typeface {
    private final String name;
    private final ByteBuffer file;
    private final Map<String, Integer> tables = new HashMap<>();
    private final int glyphCount;
    private final int advanceCount;
    private final int advances;
    private final float emsPerUnit;
    private final float lineHeight;
    private final float baseline;
    private final CharacterMap characters;
    private final Kerning kerning;
    private final Outlines outlines;
    private final Coverage painter = new Coverage();

    public TrueTypeFont(String name, byte[] bytes) {
        this.name = name;
        file = ByteBuffer.wrap(bytes);
        try {
            readDirectory(findStart());
            int head = table("head");
            int header = table("hhea");
            glyphCount = file.getChar(table("maxp") + 4);
            advanceCount = file.getChar(header + 34);
            advances = table("hmtx");
            if (glyphCount == 0 || advanceCount == 0 || file.getChar(head + 18) < 16) {
                throw damaged("its header holds impossible values");
            }
            emsPerUnit = 1f / file.getChar(head + 18);
            int ascent = file.getShort(header + 4);
            int gap = file.getShort(header + 8);
            lineHeight = (ascent + Math.abs(file.getShort(header + 6)) + gap) * emsPerUnit;
            baseline = (ascent + gap / 2f) * emsPerUnit;
            characters = new CharacterMap(name, file, table("cmap"));
            kerning = new Kerning(file, tables.getOrDefault("GPOS", 0), tables.getOrDefault("kern", 0));
            outlines = new Outlines(file, table("glyf"), table("loca"), file.getShort(head + 50) == 1, glyphCount);
        } catch (IndexOutOfBoundsException e) {
            throw damaged("a table is cut short or points outside the file");
        }
    }

    private String tag(int at) {
        return new String(file.array(), at, 4, ISO_8859_1);
    }

    /** Returns where the font starts. Of a collection, the first is taken. */
    private int findStart() {
        int first = file.limit() >= 16 && tag(0).equals("ttcf") ? file.getInt(12) : 0;
        String kind = file.limit() < 4 ? "" : tag(first);
        if (kind.equals("OTTO") || kind.startsWith("wOF")) {
            String what = kind.equals("OTTO") ? "an OpenType font with PostScript outlines" : "a web font";
            throw new TickworkException(name + ": is " + what + "; use its TrueType (.ttf) version");
        }
        if (!kind.equals("\0\1\0\0") && !kind.equals("true")) {
            throw new TickworkException(name + (file.limit() == 0 ? ": is empty" : ": is not a TrueType font"));
        }
        return first;
    }

    private void readDirectory(int start) {
        for (int i = 0, entry = start + 12; i < file.getChar(start + 4); i++, entry += 16) {
            int offset = file.getInt(entry + 8);
            int length = file.getInt(entry + 12);
            if (offset < 0 || length < 0 || length > file.limit() - offset) throw damaged("it is cut short");
            tables.putIfAbsent(tag(entry), offset);
        }
    }

    private int table(String tag) {
        Integer offset = tables.get(tag);
        if (offset == null) throw damaged("it has no " + tag + " table");
        return offset;
    }

    @Override
    public float lineHeight() {
        return lineHeight;
    }

    @Override
    public float baseline() {
        return baseline;
    }

    @Override
    public int glyphOf(int codePoint) {
        try {
            int glyph = characters.glyphOf(codePoint);
            return glyph > 0 && glyph < glyphCount ? glyph : MISSING;
        } catch (IndexOutOfBoundsException e) {
            throw damaged("its cmap table points outside the file");
        }
    }

    @Override
    public float advance(int glyph, int next) {
        try {
            int advance = file.getChar(advances + 4 * Math.min(glyph, advanceCount - 1));
            return (advance + (next == NONE ? 0 : kerning.between(glyph, next))) * emsPerUnit;
        } catch (IndexOutOfBoundsException e) {
            throw damaged("its widths or its kerning point outside the file");
        }
    }

    @Override
    public void measure(int glyph, float em, int[] box) {
        try {
            int at = outlines.start(glyph);
            if (at == Outlines.EMPTY) {
                Arrays.fill(box, 0);
                return;
            }
            float scale = emsPerUnit * em;
            box[0] = left(at, scale);
            box[1] = top(at, scale);
            box[2] = (int) Math.ceil(file.getShort(at + 6) * scale);
            box[3] = (int) Math.ceil(-file.getShort(at + 4) * scale);
        } catch (IndexOutOfBoundsException e) {
            throw damagedGlyph(glyph);
        }
    }

    private int left(int outline, float scale) {
        return (int) Math.floor(file.getShort(outline + 2) * scale);
    }

    private int top(int outline, float scale) {
        return (int) Math.floor(-file.getShort(outline + 8) * scale);
    }

    @Override
    public void rasterize(int glyph, float em, int width, int height, byte[] coverage) {
        try {
            int at = outlines.start(glyph);
            float scale = emsPerUnit * em;
            painter.begin(width, height);
            if (at != Outlines.EMPTY) {
                outlines.trace(glyph, scale, left(at, scale), top(at, scale), painter);
            }
            painter.finish(coverage);
        } catch (IndexOutOfBoundsException e) {
            throw damagedGlyph(glyph);
        }
    }

    private TickworkException damagedGlyph(int glyph) {
        return damaged("glyph " + glyph + " is cut short, too large or nested too deeply");
    }

    private TickworkException damaged(String why) {
        return new TickworkException(name + ": the font is damaged (" + why + ")");
    }
}

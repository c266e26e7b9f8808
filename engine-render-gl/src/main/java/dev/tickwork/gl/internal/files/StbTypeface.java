package dev.tickwork.gl.internal.files;

import static org.lwjgl.stb.STBTruetype.*;

import dev.tickwork.render.Typeface;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.system.MemoryUtil;

/** A TrueType font, read by stb_truetype once it has been checked. */
final class StbTypeface implements Typeface {
    private final STBTTFontinfo info;
    private final ByteBuffer data;
    private final int glyphCount;
    private final BitSet undrawable;
    private final float emsPerUnit;
    private final float lineHeight;
    private final float baseline;
    private final int[][] answers = new int[4][1];

    /** The built-in font is {@code trusted}: a test checks its outlines so that no start has to. */
    StbTypeface(String name, byte[] file, boolean trusted) {
        FontCheck check = new FontCheck(name, file, trusted);
        glyphCount = check.glyphCount;
        undrawable = check.undrawable;
        data = MemoryUtil.memCalloc(file.length + FontCheck.PADDING).put(0, file);
        info = STBTTFontinfo.calloc();
        if (!stbtt_InitFont(info, data, check.start)) {
            close();
            throw check.damaged("its tables cannot be read");
        }
        emsPerUnit = stbtt_ScaleForMappingEmToPixels(info, 1);
        int[] ascent = new int[1];
        int[] descent = new int[1];
        int[] gap = new int[1];
        stbtt_GetFontVMetrics(info, ascent, descent, gap);
        lineHeight = (ascent[0] + Math.abs(descent[0]) + gap[0]) * emsPerUnit;
        baseline = (ascent[0] + gap[0] / 2f) * emsPerUnit;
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
        int glyph = stbtt_FindGlyphIndex(info, codePoint);
        return glyph > 0 && glyph < glyphCount && !undrawable.get(glyph) ? glyph : MISSING;
    }

    @Override
    public float advance(int glyph, int next) {
        stbtt_GetGlyphHMetrics(info, glyph, answers[0], null);
        int kerning = next == NONE ? 0 : stbtt_GetGlyphKernAdvance(info, glyph, next);
        return ((answers[0][0] & 0xFFFF) + kerning) * emsPerUnit;
    }

    @Override
    public void measure(int glyph, float em, int[] box) {
        if (undrawable.get(glyph) || stbtt_IsGlyphEmpty(info, glyph)) {
            Arrays.fill(box, 0);
            return;
        }
        float scale = emsPerUnit * em;
        stbtt_GetGlyphBitmapBox(info, glyph, scale, scale, answers[0], answers[1], answers[2], answers[3]);
        for (int side = 0; side < answers.length; side++) {
            box[side] = answers[side][0];
        }
    }

    @Override
    public void rasterize(int glyph, float em, int width, int height, byte[] coverage) {
        float scale = emsPerUnit * em;
        long bitmap = MemoryUtil.nmemCallocChecked(width, height);
        nstbtt_MakeGlyphBitmap(info.address(), bitmap, width, height, width, scale, scale, glyph);
        MemoryUtil.memCopy(bitmap, coverage, 0, width * height);
        MemoryUtil.nmemFree(bitmap);
    }

    @Override
    public void close() {
        info.free();
        MemoryUtil.memFree(data);
    }
}

package dev.tickwork.gl.internal.text;

import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.util.freetype.FreeType.*;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.Typeface;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_BBox;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_Matrix;
import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.TT_HoriHeader;

/** A font file that FreeType draws and HarfBuzz shapes. It is not hinted, so text has the same shape at every size. */
public final class FreeTypeFace implements Typeface {
    /** FreeType measures in 64ths of a pixel. */
    private static final int PIXEL = 64;

    /** Keeps the box of a freak glyph within an int. */
    private static final long FARTHEST = 1 << 24;

    /** The first four bytes of a collection, and of a single font: "ttcf", and version 1, "true" or "OTTO". */
    private static final int COLLECTION = 0x74746366;

    private static final Set<Integer> SIGNATURES = Set.of(0x10000, 0x74727565, 0x4F54544F);

    private final String name;
    private final long library;
    private final ByteBuffer data;
    private final FT_Face face;
    private final FT_Outline outline;
    private final HarfBuzzShaper shaper;
    private final float lineHeight;
    private final float baseline;
    private final FT_Matrix scale = FT_Matrix.create();
    private final FT_BBox bounds = FT_BBox.create();
    private final FT_Bitmap bitmap = FT_Bitmap.create();

    /** Opens a file, or throws a {@link TickworkException} that starts with {@code name}. */
    public static Typeface open(String name, byte[] file) {
        requireWhole(name, ByteBuffer.wrap(file));
        try {
            return new FreeTypeFace(name, file);
        } catch (LinkageError e) {
            throw new TickworkException(
                    name + ": FreeType cannot be loaded (" + e.getMessage() + "). Put lwjgl-freetype's natives for this"
                            + " system on the class path, or name org.lwjgl.freetype.natives in --add-modules.",
                    e);
        }
    }

    /** FreeType passes over tables that lie beyond the end of a file, so a broken download would only look wrong. */
    private static void requireWhole(String name, ByteBuffer file) {
        try {
            int start = file.getInt(0) == COLLECTION ? file.getInt(12) : 0;
            if (!SIGNATURES.contains(file.getInt(start))) {
                throw new TickworkException(name + ": is not a TrueType or OpenType font (.ttf, .otf or .ttc)");
            }
            for (int table = 0, at = start + 12; table < file.getChar(start + 4); table++, at += 16) {
                Objects.checkFromIndexSize(file.getInt(at + 8), file.getInt(at + 12), file.limit());
            }
        } catch (IndexOutOfBoundsException e) {
            throw new TickworkException(name + ": the font is cut short", e);
        }
    }

    private FreeTypeFace(String name, byte[] file) {
        this.name = name;
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer made = stack.mallocPointer(1);
            // A library serves one thread at a time, so each font has its own.
            check(FT_Init_FreeType(made));
            library = made.get(0);
            data = memAlloc(file.length + 1).put(0, file).limit(file.length);
            int error = FT_New_Memory_Face(library, data, 0, made);
            String fault = error == FT_Err_Ok ? faultOf(FT_Face.create(made.get(0))) : explain(error);
            if (!fault.isEmpty()) {
                free(library, data);
                throw new TickworkException(name + ": " + fault);
            }
            face = FT_Face.create(made.get(0));
        }
        outline = Objects.requireNonNull(face.glyph()).outline();
        shaper = new HarfBuzzShaper(face.address());
        TT_HoriHeader header = TT_HoriHeader.create(FT_Get_Sfnt_Table(face, FT_SFNT_HHEA));
        boolean stated = header.Ascender() != 0 || header.Descender() != 0;
        float ascent = stated ? header.Ascender() : face.ascender();
        float descent = Math.abs(stated ? header.Descender() : face.descender());
        lineHeight = (ascent + descent + header.Line_Gap()) / unitsPerEm();
        baseline = (ascent + header.Line_Gap() / 2f) / unitsPerEm();
    }

    private static String faultOf(FT_Face face) {
        if (!FT_IS_SCALABLE(face) || FT_Get_Sfnt_Table(face, FT_SFNT_HHEA) == NULL) {
            return "the font has no outlines: it is damaged, or it holds only bitmaps";
        }
        return face.num_charmaps() == 0 ? "the font is damaged (it maps no characters)" : "";
    }

    private static String explain(int error) {
        return "the font is damaged (" + Objects.requireNonNullElse(FT_Error_String(error), "FreeType's error " + error)
                + ")";
    }

    private void check(int error) {
        if (error != FT_Err_Ok) {
            throw new TickworkException(name + ": " + explain(error));
        }
    }

    private int unitsPerEm() {
        return Short.toUnsignedInt(face.units_per_EM());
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
    public boolean has(char[] text, int start, int end) {
        return shaper.has(text, start, end);
    }

    @Override
    public void shape(char[] text, int start, int end, boolean rightToLeft, Glyphs glyphs) {
        shaper.shape(text, start, end, rightToLeft, glyphs);
    }

    /** Leaves a glyph in {@link #outline}, scaled here since FreeType would round some fonts' sizes to whole pixels. */
    private void load(int glyph, float em, float shift) {
        check(FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE));
        long factor = Math.round((double) em * PIXEL * 0x10000 / unitsPerEm());
        FT_Outline_Transform(outline, scale.xx(factor).yy(factor));
        FT_Outline_Translate(outline, Math.round(shift * PIXEL), 0);
    }

    @Override
    public void measure(int glyph, float em, float shift, int[] box) {
        load(glyph, em, shift);
        if (outline.n_points() == 0) {
            Arrays.fill(box, 0);
            return;
        }
        FT_Outline_Get_CBox(outline, bounds);
        box[0] = floor(bounds.xMin());
        box[1] = floor(-bounds.yMax());
        box[2] = -floor(-bounds.xMax());
        box[3] = -floor(bounds.yMin());
    }

    private static int floor(long length) {
        return (int) Math.max(-FARTHEST, Math.min(FARTHEST, Math.floorDiv(length, PIXEL)));
    }

    @Override
    public void rasterize(int glyph, float em, float shift, int[] box, byte[] coverage) {
        load(glyph, em, shift);
        FT_Outline_Translate(outline, (long) -box[0] * PIXEL, (long) box[3] * PIXEL);
        int width = box[2] - box[0];
        int height = box[3] - box[1];
        long pixels = nmemCallocChecked(width, height);
        try {
            // LWJGL has no setters for this struct.
            memPutInt(bitmap.address() + FT_Bitmap.ROWS, height);
            memPutInt(bitmap.address() + FT_Bitmap.WIDTH, width);
            memPutInt(bitmap.address() + FT_Bitmap.PITCH, width);
            memPutAddress(bitmap.address() + FT_Bitmap.BUFFER, pixels);
            memPutByte(bitmap.address() + FT_Bitmap.PIXEL_MODE, (byte) FT_PIXEL_MODE_GRAY);
            check(FT_Outline_Get_Bitmap(library, outline, bitmap));
            memCopy(pixels, coverage, 0, width * height);
        } finally {
            nmemFree(pixels);
        }
    }

    @Override
    public void close() {
        shaper.close();
        free(library, data);
    }

    private static void free(long library, ByteBuffer data) {
        FT_Done_FreeType(library);
        memFree(data);
    }
}

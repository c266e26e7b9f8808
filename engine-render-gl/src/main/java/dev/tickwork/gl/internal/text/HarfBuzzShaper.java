package dev.tickwork.gl.internal.text;

import static org.lwjgl.system.MemoryUtil.*;
import static org.lwjgl.util.harfbuzz.HarfBuzz.*;

import dev.tickwork.render.Typeface;
import java.nio.CharBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.Configuration;
import org.lwjgl.util.freetype.FreeType;
import org.lwjgl.util.harfbuzz.hb_glyph_info_t;
import org.lwjgl.util.harfbuzz.hb_glyph_position_t;

/** Shapes text in one font. It works with addresses, since LWJGL's wrappers would be garbage. */
final class HarfBuzzShaper implements AutoCloseable {
    static {
        // LWJGL's FreeType has HarfBuzz built in, so a game need not ship a second copy.
        Configuration.HARFBUZZ_LIBRARY_NAME.set(FreeType.getLibrary());
    }

    private final long font;
    private final long buffer = hb_buffer_create();
    private final long unicode = hb_unicode_funcs_get_default();
    private final float unitsPerEm;
    private CharBuffer characters = BufferUtils.createCharBuffer(512);

    HarfBuzzShaper(long freeTypeFace) {
        long face = hb_ft_face_create_referenced(freeTypeFace);
        unitsPerEm = hb_face_get_upem(face);
        font = hb_font_create(face);
        hb_face_destroy(face);
    }

    /** Shaping decides, since a font may have an accented letter but not the accent, or the other way about. */
    boolean has(char[] text, int start, int end) {
        copy(text, start, end);
        int count = shapeScript(end - start, 0, end - start, scriptAt(text, start, end), false);
        long infos = nhb_buffer_get_glyph_infos(buffer, NULL);
        for (int i = 0; i < count; i++) {
            if (hb_glyph_info_t.ncodepoint(infos + (long) i * hb_glyph_info_t.SIZEOF) == Typeface.MISSING) {
                return false;
            }
        }
        return true;
    }

    /** HarfBuzz takes one script at a time. Spaces, digits and accents go with the letters before them. */
    void shape(char[] text, int start, int end, boolean rightToLeft, Typeface.Glyphs glyphs) {
        copy(text, start, end);
        for (int from = start, to = start; from < end; from = to) {
            int script = HB_SCRIPT_COMMON;
            for (; to < end; to += Character.charCount(Character.codePointAt(text, to, end))) {
                int next = scriptAt(text, to, end);
                if (script == HB_SCRIPT_COMMON) {
                    script = next;
                } else if (next != script && next != HB_SCRIPT_COMMON) {
                    break;
                }
            }
            int count = shapeScript(end - start, from - start, to - start, script, rightToLeft);
            long infos = nhb_buffer_get_glyph_infos(buffer, NULL);
            long positions = nhb_buffer_get_glyph_positions(buffer, NULL);
            for (int i = 0; i < count; i++) {
                long place = rightToLeft ? count - 1 - i : i;
                long info = infos + place * hb_glyph_info_t.SIZEOF;
                long position = positions + place * hb_glyph_position_t.SIZEOF;
                glyphs.add(
                        hb_glyph_info_t.ncodepoint(info) & 0xFFFF,
                        start + hb_glyph_info_t.ncluster(info),
                        hb_glyph_position_t.nx_advance(position) / unitsPerEm,
                        hb_glyph_position_t.nx_offset(position) / unitsPerEm,
                        -hb_glyph_position_t.ny_offset(position) / unitsPerEm);
            }
        }
    }

    private int scriptAt(char[] text, int index, int end) {
        int script = hb_unicode_script(unicode, Character.codePointAt(text, index, end));
        if (script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN) {
            return HB_SCRIPT_COMMON;
        }
        // OpenType has one script for both kana.
        return script == HB_SCRIPT_HIRAGANA ? HB_SCRIPT_KATAKANA : script;
    }

    private void copy(char[] text, int start, int end) {
        if (characters.capacity() < end - start) {
            characters = BufferUtils.createCharBuffer(2 * (end - start));
        }
        characters.put(0, text, start, end - start);
    }

    /** Shapes part of the copied characters, with the rest as its context, and returns the count of glyphs. */
    private int shapeScript(int length, int from, int to, int script, boolean rightToLeft) {
        hb_buffer_clear_contents(buffer);
        nhb_buffer_add_utf16(buffer, memAddress(characters), length, from, to - from);
        hb_buffer_set_direction(buffer, rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer, script);
        nhb_shape(font, buffer, NULL, 0);
        return hb_buffer_get_length(buffer);
    }

    @Override
    public void close() {
        hb_buffer_destroy(buffer);
        hb_font_destroy(font);
    }
}

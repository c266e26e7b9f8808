package dev.tickwork.web.internal.display;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.Typeface;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Float32Array;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/** A font that the browser shapes and draws, through {@code fonts.js}. Its glyphs are graphemes or whole words. */
final class BrowserTypeface implements Typeface {
    /** How many characters of shaped text it may hold, which also bounds the page's list of glyphs. */
    private static final int MOST_CHARACTERS = 1 << 16;

    /** The page gives a glyph, its cluster, its advance and its x. */
    private static final int NUMBERS = 4;

    private interface Face extends JSObject {
        float lineHeight();

        float baseline();

        boolean has(String grapheme);

        Float32Array shape(String text, boolean rightToLeft);

        Int32Array measure(int glyph, float em, float shift);

        Int8Array rasterize(int glyph, float em, float shift, int left, int top, int width, int height);
    }

    /** A key that can be pointed at other characters, so that a look-up makes no garbage. */
    private static final class Stretch {
        char[] text = {};
        int start;
        int end;
        boolean rightToLeft;

        Stretch of(char[] text, int start, int end, boolean rightToLeft) {
            this.text = text;
            this.start = start;
            this.end = end;
            this.rightToLeft = rightToLeft;
            return this;
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (int i = start; i < end; i++) hash = hash * 31 + text[i];
            return hash;
        }

        @Override
        public boolean equals(@Nullable Object object) {
            if (!(object instanceof Stretch other) || other.rightToLeft != rightToLeft) return false;
            if (other.end - other.start != end - start) return false;
            for (int i = 0; i < end - start; i++) {
                if (text[start + i] != other.text[other.start + i]) return false;
            }
            return true;
        }
    }

    private final Face face;
    private final Map<Stretch, float[]> shaped = new HashMap<>();
    private final Stretch wanted = new Stretch();
    private int characters;

    /** {@code asset} is the name under which the page has the file. */
    BrowserTypeface(String name, String asset) {
        Face opened = open(asset);
        if (opened == null) {
            throw new TickworkException(
                    name + ": the font is damaged, or is not a TrueType or OpenType font (the browser refuses it)");
        }
        face = opened;
    }

    @JSBody(params = "name", script = "return tickwork.fonts.open(name);")
    private static native @Nullable Face open(String name);

    @Override
    public float lineHeight() {
        return face.lineHeight();
    }

    @Override
    public float baseline() {
        return face.baseline();
    }

    @Override
    public boolean has(char[] text, int start, int end) {
        return face.has(new String(text, start, end - start));
    }

    /** Each digit is shaped alone, so that a changing number never has to ask the page. */
    @Override
    public void shape(char[] text, int start, int end, boolean rightToLeft, Glyphs glyphs) {
        for (int from = start, to; from < end; from = to) {
            to = from + 1;
            if (!isLoneDigit(text, from, end)) {
                while (to < end && !isLoneDigit(text, to, end)) to++;
            }
            float[] numbers = shaped.get(wanted.of(text, from, to, rightToLeft));
            if (numbers == null) {
                char[] copy = Arrays.copyOfRange(text, from, to);
                numbers = face.shape(new String(copy), rightToLeft).copyToJavaArray();
                shaped.put(new Stretch().of(copy, 0, copy.length, rightToLeft), numbers);
                characters += copy.length;
            }
            for (int i = 0; i < numbers.length; i += NUMBERS) {
                glyphs.add((int) numbers[i], from + (int) numbers[i + 1], numbers[i + 2], numbers[i + 3], 0);
            }
        }
    }

    /** A digit with a keycap or another mark is not alone. */
    private static boolean isLoneDigit(char[] text, int index, int end) {
        char next = index + 1 < end ? text[index + 1] : ' ';
        boolean marked = (next >= 0x300 && next < 0x370) || next == '\u20E3' || next == '\uFE0F';
        return text[index] >= '0' && text[index] <= '9' && !marked;
    }

    @Override
    public void measure(int glyph, float em, float shift, int[] box) {
        System.arraycopy(face.measure(glyph, em, shift).copyToJavaArray(), 0, box, 0, box.length);
    }

    @Override
    public void rasterize(int glyph, float em, float shift, int[] box, byte[] coverage) {
        byte[] drawn = face.rasterize(glyph, em, shift, box[0], box[1], box[2] - box[0], box[3] - box[1])
                .copyToJavaArray();
        System.arraycopy(drawn, 0, coverage, 0, drawn.length);
    }

    @Override
    public boolean isFull() {
        return characters > MOST_CHARACTERS;
    }
}

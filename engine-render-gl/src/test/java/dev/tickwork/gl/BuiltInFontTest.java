package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.stb.STBTruetype.*;

import dev.tickwork.render.Typeface;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBTTFontinfo;
import org.lwjgl.system.MemoryUtil;

class BuiltInFontTest {
    private final Typeface font = Typeface.builtIn();
    private final STBTTFontinfo released = STBTTFontinfo.create();

    /** The release drew its TrueType file with stb_truetype. */
    @Test
    void everyCharacterLooksAsItDidInTheRelease() throws IOException {
        ByteBuffer data;
        try (ZipFile jar = new ZipFile("../released/engine-render-gl.jar")) {
            byte[] file = jar.getInputStream(jar.getEntry("dev/tickwork/gl/built-in.ttf"))
                    .readAllBytes();
            data = MemoryUtil.memAlloc(file.length).put(0, file);
        }
        try {
            assertThat(stbtt_InitFont(released, data)).isTrue();
            int count = 0;
            for (char c = 0; c < 0x3000; c++) {
                if (stbtt_FindGlyphIndex(released, c) != 0) {
                    assertThat(font.has(new char[] {c}, 0, 1)).isTrue();
                    compare(c);
                    count++;
                }
            }
            assertThat(count).isGreaterThan(700);
            compare('\u4E00');
        } finally {
            MemoryUtil.memFree(data);
        }
    }

    private void compare(char c) {
        int[] advance = new int[1];
        stbtt_GetCodepointHMetrics(released, c, advance, null);
        font.shape(new char[] {c}, 0, 1, false, (glyph, cluster, step, x, y) -> {
            assertThat(step * 1024).isEqualTo(advance[0]);
            assertThat(greatestDifference(c, glyph, 16)).as("U+%04X", (int) c).isZero();
            assertThat(greatestDifference(c, glyph, 5 + c % 64 * 0.375f)).isLessThanOrEqualTo(1);
        });
    }

    private int greatestDifference(char c, int glyph, float em) {
        int[][] sides = new int[4][1];
        float scale = em / 1024;
        stbtt_GetCodepointBitmapBox(released, c, scale, scale, sides[0], sides[1], sides[2], sides[3]);
        int[] box = new int[4];
        font.measure(glyph, em, 0, box);
        assertThat(box).as("U+%04X", (int) c).containsExactly(sides[0][0], sides[1][0], sides[2][0], sides[3][0]);
        int width = box[2] - box[0];
        int height = box[3] - box[1];
        byte[] actual = new byte[width * height];
        font.rasterize(glyph, em, 0, box, actual);
        ByteBuffer expected = BufferUtils.createByteBuffer(actual.length + 1);
        stbtt_MakeCodepointBitmap(released, expected, width, height, width, scale, scale, c);
        int greatest = 0;
        for (int i = 0; i < actual.length; i++) {
            greatest = Math.max(greatest, Math.abs((actual[i] & 0xFF) - (expected.get(i) & 0xFF)));
        }
        return greatest;
    }
}

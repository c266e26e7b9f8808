package dev.tickwork.gl;

import static dev.tickwork.core.TextLayout.UNWRAPPED;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.core.TextLayout;
import dev.tickwork.core.TextLayout.Align;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.GlyphCoverage;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.gl.internal.files.DesktopDecoders;
import dev.tickwork.gl.internal.text.FreeTypeFace;
import dev.tickwork.render.Typeface;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real fonts in real scripts. */
class ShapingTest {
    @TempDir
    static Path folder;

    private static Studio studio;

    @BeforeAll
    static void open() {
        studio = new Studio(folder, 200, 60);
    }

    @AfterAll
    static void close() {
        if (studio != null) {
            studio.close();
        }
    }

    private static float width(Font font, String text) {
        return studio.display.begin().textWidth(font, 1000, text, 0, text.length());
    }

    private static Picture draw(Font font, String text) {
        return studio.draw(canvas -> canvas.text(text, 4, 4).font(font).size(32));
    }

    @Test
    void toIsKernedInCarlito() {
        Font font = SystemFonts.CARLITO.font();
        assertThat(width(font, "To") - width(font, "T") - width(font, "o")).isCloseTo(-89, within(0.5f));
    }

    @ParameterizedTest
    @CsvSource({
        "CARLITO, 2048, false, To office AVATAR Wąż e\u0301 fjord",
        "CANTARELL, 1000, false, Affluent Voyage e\u0301 q\u0323\u0307",
        "ARABIC, 1000, true, السَّلَامُ عليكم لا إله",
        "HEBREW, 1000, true, שָׁלוֹם עולם",
        "DEVANAGARI, 1000, false, हिन्दी क्षत्रिय कर्म",
        "THAI, 1000, false, น้ำที่ปู่"
    })
    void glyphsAndPlacesAreThoseOfHbShape(SystemFonts source, int em, boolean rightToLeft, String text)
            throws Exception {
        Tools.needProgram("hb-shape", "libharfbuzz-bin");
        Font font = source.font();
        Path input = Files.writeString(folder.resolve("text.txt"), text);
        Process process = new ProcessBuilder(
                        "hb-shape", "--no-glyph-names", "--language=und", "--text-file=" + input, font.name())
                .start();
        String expected = new String(process.getInputStream().readAllBytes(), UTF_8).strip();

        List<String> glyphs = new ArrayList<>();
        float[] total = {0};
        try (Typeface face = new DesktopDecoders().font(font)) {
            face.shape(text.toCharArray(), 0, text.length(), rightToLeft, (glyph, cluster, advance, x, y) -> {
                String offset = x == 0 && y == 0 ? "" : "@" + Math.round(x * em) + "," + Math.round(-y * em);
                glyphs.add(glyph + "=" + cluster + offset + "+" + Math.round(advance * em));
                total[0] += advance;
            });
        }
        if (rightToLeft) {
            Collections.reverse(glyphs);
        }
        assertThat("[" + String.join("|", glyphs) + "]").isEqualTo(expected);
        assertThat(width(font, text)).isCloseTo(total[0] * 1000, within(0.1f));
    }

    @Test
    void aCombiningAccentMakesTheAccentedLetter() {
        for (Font font : List.of(Font.BUILT_IN, SystemFonts.CARLITO.font(), SystemFonts.CANTARELL.font())) {
            assertThat(draw(font, "e\u0301 n\u0303 e\u0323\u0302 и\u0306").argb)
                    .isEqualTo(draw(font, "\u00E9 \u00F1 \u1EC7 \u0439").argb);
        }
    }

    @Test
    void anInkMayStartWithinALigature() {
        Font font = SystemFonts.CARLITO.font();
        Picture inked = studio.draw(canvas ->
                canvas.text("f", 4, 4).ink(0x0000FF).append("i").font(font).size(32));
        assertThat(inked.colours()).contains(0xFFFFFF, 0x0000FF);
        assertThat(inked.area()).isEqualTo(draw(font, "fi").area());
    }

    @Test
    void wrappedLinesOfAnyFontFitTheirWidth() {
        Font font = SystemFonts.CARLITO.font().or(SystemFonts.HEBREW.font());
        Picture picture = studio.draw(canvas -> canvas.text("שלום עולם To the office שלום", 20, 0)
                .font(font)
                .size(14)
                .wrap(80));
        assertThat(picture.ink().x).isGreaterThanOrEqualTo(20);
        assertThat(picture.ink().getMaxX()).isBetween(98.0, 101.0);
        assertThat(picture.ink().height).isGreaterThan(28);
    }

    @Test
    void hebrewRunsFromRightToLeft() {
        Font font = SystemFonts.HEBREW.font();
        // Lamed alone rises above the other letters, so the highest ink shows where it is.
        Picture picture = draw(font, "לאאא");
        int top = picture.ink().y;
        for (int x = 0; x < picture.ink().getCenterX(); x++) {
            assertThat(picture.rgb(x, top)).isZero();
        }
        TextLayout layout = studio.display.begin().layout(font, 32, "לאאא", UNWRAPPED, Align.START);
        assertThat(layout.caretX(0)).isEqualTo(layout.width());
        assertThat(layout.caretX(4)).isZero();
    }

    @Test
    void arabicLettersJoinWithoutAGapAtEverySize() {
        Font font = Font.BUILT_IN.or(SystemFonts.ARABIC.font());
        for (float size = 16; size < 40; size += 1.375f) {
            float chosen = size;
            Picture picture = studio.draw(
                    canvas -> canvas.text("مستقبل", 4.3f, 4).font(font).size(chosen));
            for (int x = picture.ink().x + 2; x < picture.ink().getMaxX() - 2; x++) {
                int ink = 0;
                for (int y = 0; y < picture.height; y++) {
                    ink += picture.rgb(x, y) & 0xFF;
                }
                assertThat(ink).as("column %d at size %s", x, size).isGreaterThan(200);
            }
        }
    }

    @Test
    void aFontWithPostScriptOutlinesDraws() {
        Picture picture = draw(SystemFonts.CANTARELL.font(), "H");
        assertThat(picture.ink().height).isBetween(22, 24);
        assertThat(picture.area()).isBetween(100.0, 200.0);
    }

    @Test
    void aRealFontCutShortIsRefusedByName() throws IOException {
        for (SystemFonts source : List.of(SystemFonts.CARLITO, SystemFonts.CANTARELL)) {
            byte[] file = Files.readAllBytes(Path.of(source.font().name()));
            for (int length : new int[] {0, 11, 300, file.length / 10, file.length / 2}) {
                assertThatThrownBy(() -> FreeTypeFace.open("f.ttf", Arrays.copyOf(file, length)))
                        .isInstanceOf(TickworkException.class)
                        .hasMessageStartingWith("f.ttf: ");
            }
        }
    }

    @Test
    void eachGraphemeComesFromTheFirstFontThatHasIt() {
        Font latin = SystemFonts.CARLITO.font();
        Font arabic = SystemFonts.ARABIC.font();
        assertThat(width(latin.or(arabic), "Toسلام"))
                .isCloseTo(width(latin, "To") + width(arabic, "سلام"), within(0.01f));
        assertThat(width(Font.BUILT_IN.or(latin), "To")).isEqualTo(width(Font.BUILT_IN, "To"));
    }

    @Test
    void missingGlyphsAreListedOnce() {
        Font hebrew = SystemFonts.HEBREW.font();
        assertThat(GlyphCoverage.installed().missing(hebrew, "e\u0301 שלום\r\n\t\u2068語\u2069 語 س"))
                .containsExactly("語", "س");
    }

    @Test
    void shapedTextAndAChangingScoreMakeNoGarbage() {
        Font font = SystemFonts.CARLITO.font().or(SystemFonts.ARABIC.font());
        int[] score = {100_000};
        studio.game.drawing = (Canvas canvas) -> {
            score[0] += 7;
            canvas.text("النقاط ", 0, 0)
                    .ink(0xFF0000)
                    .append(score[0])
                    .font(font)
                    .wrap(150);
            canvas.text("Score ", 0, 20).append(score[0]).font(font).outline(0, 1);
            canvas.layout(font, 8, "سلام e\u0301", 20, Align.END).caretX(2);
        };
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Screen screen = studio.engine.view().find(Screen.class);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 10 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 20; frame++) {
                screen.render();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}

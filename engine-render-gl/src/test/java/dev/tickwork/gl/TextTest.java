package dev.tickwork.gl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Font;
import dev.tickwork.render.Typeface;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextTest {
    private static final String SMILE = Character.toString(0x1F600);

    @TempDir
    static Path folder;

    private static Studio studio;
    private static Font withSmile;
    private static Font withoutSmile;

    @BeforeAll
    static void open() throws IOException {
        studio = new Studio(folder, 96, 48);
        withSmile = Font.of(Files.write(folder.resolve("a.ttf"), BlockFont.of('A', 'B', 'V', 0x1F600))
                .toString());
        withoutSmile = Font.of(
                Files.write(folder.resolve("b.ttf"), BlockFont.of('A', 'B')).toString());
    }

    @AfterAll
    static void close() {
        if (studio != null) {
            studio.close();
        }
    }

    private static float width(Font font, String text) {
        return studio.display.begin().textWidth(font, 8, text, 0, text.length());
    }

    private static Picture draw(Font font, String text) {
        return studio.draw(canvas -> canvas.text(text, 0, 0).font(font));
    }

    private static Picture blocks(int... heights) {
        return Picture.opaque(
                96,
                48,
                (x, y) -> x / 8 < heights.length && x % 8 < 6 && y < 8 && y >= 8 - heights[x / 8] ? 0xFFFFFF : 0);
    }

    @Test
    void aCharacterBeyondTheBasicPlaneIsOneGlyphOrOnePlaceholder() {
        String text = "A" + SMILE + "B";
        assertThat(width(withSmile, text)).isEqualTo(24);
        assertThat(width(withoutSmile, text)).isEqualTo(24);
        assertThat(draw(withSmile, text).argb).isEqualTo(blocks(2, 5, 3).argb);
        assertThat(draw(withoutSmile, text).argb).isEqualTo(blocks(2, 1, 3).argb);
    }

    @Test
    void halfASurrogatePairIsAPlaceholderAndInvisibleCharactersTakeNoRoom() {
        assertThat(draw(withSmile, "\uFEFFA\uFE0F" + SMILE.charAt(0) + "B\r").argb)
                .isEqualTo(blocks(2, 1, 3).argb);
        assertThat(width(Font.BUILT_IN, "\t")).isEqualTo(width(Font.BUILT_IN, "    "));
    }

    @Test
    void pairsAreKerned() {
        assertThat(width(withSmile, "AV")).isEqualTo(16);
        assertThat(width(withSmile, "VA")).isEqualTo(14);
        assertThat(draw(withSmile, "VA").ink().width).isEqualTo(12);
    }

    @Test
    void aFontBorrowsWhatItLacksFromTheBuiltInOne() {
        assertThat(draw(withSmile, "Жé").argb).isEqualTo(draw(Font.BUILT_IN, "Жé").argb);
    }

    @Test
    void theBuiltInFontHasAccentedLatinGreekAndCyrillic() {
        int[][] ranges = {{0x21, 0x7E}, {0xAE, 0x17F}, {0x391, 0x3A1}, {0x3A3, 0x3CE}, {0x400, 0x45F}};
        try (Typeface builtIn = Typeface.builtIn()) {
            for (int[] range : ranges) {
                assertThat(IntStream.rangeClosed(range[0], range[1])
                                .filter(c -> !builtIn.has(Character.toChars(c), 0, 1)))
                        .isEmpty();
            }
        }
    }

    @Test
    void theBuiltInFontIsCrispAtMultiplesOfEightWhereverItStands() {
        for (int size = 8; size <= 24; size += 8) {
            float chosen = size;
            Picture picture = studio.draw(
                    canvas -> canvas.text("Éλж Hi!", 47.3f, 24.6f).size(chosen).centered());
            assertThat(picture.colours()).containsOnly(0, 0xFFFFFF);
        }
    }

    @Test
    void textIsRasterisedForItsSizeOnScreen() {
        Picture zoomed = studio.draw(canvas -> {
            canvas.text("Zoom", 0, 0);
            canvas.camera().centerOn(0, 0).zoom(1.625f);
        });
        assertThat(zoomed.argb)
                .isEqualTo(studio.draw(canvas -> canvas.text("Zoom", 48, 24).size(13)).argb);
    }

    @Test
    void theAnchorPlacesTheBlockAndAlignsItsLines() {
        Picture picture = studio.draw(
                canvas -> canvas.text("AAA\nA", 40, 30).font(withSmile).anchor(1, 1));
        assertThat(picture.ink()).isEqualTo(new Rectangle(16, 20, 22, 10));
        assertThat(picture.rgb(32, 29)).isEqualTo(0xFFFFFF);
        assertThat(picture.rgb(16, 29)).isZero();
    }

    @Test
    void aShadowLiesBehindAndBelowAndTurnedTextKeepsItsInk() {
        Picture shadowed =
                studio.draw(canvas -> canvas.text("A", 0, 0).font(withSmile).shadow(0xFF0000));
        assertThat(shadowed.rgb(5, 7)).isEqualTo(0xFFFFFF);
        assertThat(shadowed.rgb(6, 8)).isEqualTo(0xFF0000);
        Picture turned = studio.draw(
                canvas -> canvas.text("AB", 40, 8).font(withSmile).anchor(0, 0).rotation((float) Math.PI / 2));
        assertThat(turned.ink()).isEqualTo(new Rectangle(32, 8, 3, 14));
        assertThat(turned.area()).isEqualTo(30);
    }

    @Test
    void aFrameThatOverflowsTheGlyphCacheIsStillRight() {
        Picture picture = studio.draw(canvas -> {
            canvas.text("first", 0, 0);
            for (int i = 0; i < 200; i++) {
                canvas.text("W", 200, 0).size(200 + i / 4f);
            }
            canvas.text("last", 0, 20);
        });
        assertThat(studio.drawCalls()).isGreaterThan(1);
        assertThat(picture.argb).isEqualTo(draw(Font.BUILT_IN, "first\n\nlast").argb);
    }
}

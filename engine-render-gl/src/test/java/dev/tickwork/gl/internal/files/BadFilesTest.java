package dev.tickwork.gl.internal.files;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Font;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.AssetLoader;
import dev.tickwork.gl.BlockFont;
import dev.tickwork.gl.Picture;
import dev.tickwork.gl.Studio;
import dev.tickwork.render.Typeface;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BadFilesTest {
    @TempDir
    Path folder;

    private byte[] image(String name) throws IOException {
        Picture.opaque(24, 24, (x, y) -> x * y * 997).save(folder.resolve(name));
        return Files.readAllBytes(folder.resolve(name));
    }

    private static void assertRefused(Runnable load, String start) {
        assertThatThrownBy(load::run).isInstanceOf(TickworkException.class).hasMessageStartingWith(start);
    }

    private static byte[] withPngSize(byte[] png, int width, int height) {
        ByteBuffer bytes = ByteBuffer.wrap(png.clone()).putInt(16, width).putInt(20, height);
        CRC32 crc = new CRC32();
        crc.update(bytes.array(), 12, 17);
        return bytes.putInt(29, (int) crc.getValue()).array();
    }

    @Test
    void theBuiltInFontPassesTheChecksThatItIsSpared() {
        assertThat(new FontCheck("built-in", Typeface.builtInFile()).undrawable.cardinality())
                .isZero();
    }

    @Test
    void anImageCutShortAnywhereIsRefused() throws IOException {
        for (String name : List.of("a.png", "a.jpg")) {
            byte[] whole = image(name);
            assertThat(StbDecoders.decode(name, whole).width()).isEqualTo(24);
            for (int length = 0; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertRefused(() -> StbDecoders.decode(name, cut), name + ": ");
            }
        }
    }

    @Test
    void aPngWithAnyByteChangedIsRefused() throws IOException {
        byte[] png = image("a.png");
        for (int at = 0; at < png.length; at++) {
            byte[] changed = png.clone();
            changed[at] ^= 0x11;
            assertRefused(() -> StbDecoders.decode("a.png", changed), "a.png: ");
        }
    }

    @Test
    void absurdSizesBombsAndOtherFormatsAreNamed() throws IOException {
        byte[] png = image("a.png");
        assertRefused(() -> StbDecoders.decode("a", withPngSize(png, 16_385, 1)), "a: its size of 16385x1 is outside");
        assertRefused(
                () -> StbDecoders.decode("a", withPngSize(png, 9000, 9000)), "a: its size of 9000x9000 is outside");
        assertRefused(() -> StbDecoders.decode("a", withPngSize(png, 1, 1)), "a: the image is damaged (it holds more");
        assertRefused(() -> StbDecoders.decode("a", "<html>".getBytes(US_ASCII)), "a: is not a PNG or JPEG");
        assertRefused(() -> new FontCheck("f", "<html>".getBytes(US_ASCII)), "f: is not a TrueType font");
        assertRefused(() -> new FontCheck("f", "wOF2....".getBytes(US_ASCII)), "f: is a web font");
        assertRefused(() -> new FontCheck("f", "OTTO....".getBytes(US_ASCII)), "f: is an OpenType font");
    }

    @Test
    void aFontCutShortAnywhereIsRefused() {
        byte[] font = BlockFont.of('A', 'B');
        for (int length = 0; length < font.length; length++) {
            byte[] cut = Arrays.copyOf(font, length);
            assertRefused(() -> new FontCheck("f.ttf", cut), "f.ttf: ");
        }
    }

    @Test
    void aGlyphThatContainsItselfIsRefused() {
        ByteBuffer outlines = ByteBuffer.allocate(16).putShort(0, (short) -1).putShort(10, (short) 2);
        ByteBuffer locations = ByteBuffer.allocate(4).putShort(2, (short) 8);
        assertThatThrownBy(() -> new OutlineCheck(outlines, locations, false, 1).check())
                .hasMessageContaining("contains itself");
    }

    @Test
    void aScrambledFontIsRefusedOrDrawnButNeverCrashes() throws IOException {
        Random random = new Random(5);
        int refused = 0;
        try (Studio studio = new Studio(folder, 8, 8)) {
            for (int round = 0; round < 1500; round++) {
                byte[] file = BlockFont.of('A', 'B', 'V');
                for (int i = random.nextInt(4); i >= 0; i--) {
                    file[random.nextInt(file.length)] = (byte) random.nextInt();
                }
                Font font = Font.of(
                        Files.write(folder.resolve(round + ".ttf"), file).toString());
                try {
                    studio.draw(canvas -> {
                        assertThat(canvas.textWidth(font, 8, "VAB?", 0, 4)).isFinite();
                        "VAB?"
                                .chars()
                                .forEach(c ->
                                        canvas.text(Character.toString(c), 0, 0).font(font));
                    });
                } catch (TickworkException e) {
                    assertThat(e).hasMessageStartingWith(font.name() + ": ");
                    refused++;
                }
                studio.engine.view().find(AssetLoader.class).keepOnly(Set.of());
            }
        }
        assertThat(refused).isBetween(300, 1200);
    }

    @Test
    void aMissingFileIsNamedWhenItIsFirstDrawn() {
        try (Studio studio = new Studio(folder, 8, 8)) {
            assertRefused(
                    () -> studio.draw(canvas -> canvas.sprite(Sprite.of("no/such.png"), 0, 0)),
                    "no/such.png: not found");
            assertRefused(
                    () -> studio.draw(canvas -> canvas.text("x", 0, 0).font(Font.of("no.ttf"))), "no.ttf: not found");
        }
    }
}

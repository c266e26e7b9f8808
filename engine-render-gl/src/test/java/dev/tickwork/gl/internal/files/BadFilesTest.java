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
import dev.tickwork.gl.internal.text.FreeTypeFace;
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
    void anImageCutShortAnywhereIsRefused() throws IOException {
        for (String name : List.of("a.png", "a.jpg")) {
            byte[] whole = image(name);
            assertThat(DesktopDecoders.decode(name, whole).width()).isEqualTo(24);
            for (int length = 0; length < whole.length; length++) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertRefused(() -> DesktopDecoders.decode(name, cut), name + ": ");
            }
        }
    }

    @Test
    void aPngWithAnyByteChangedIsRefused() throws IOException {
        byte[] png = image("a.png");
        for (int at = 0; at < png.length; at++) {
            byte[] changed = png.clone();
            changed[at] ^= 0x11;
            assertRefused(() -> DesktopDecoders.decode("a.png", changed), "a.png: ");
        }
    }

    @Test
    void absurdSizesBombsAndOtherFormatsAreNamed() throws IOException {
        byte[] png = image("a.png");
        assertRefused(
                () -> DesktopDecoders.decode("a", withPngSize(png, 16_385, 1)), "a: its size of 16385x1 is outside");
        assertRefused(
                () -> DesktopDecoders.decode("a", withPngSize(png, 9000, 9000)), "a: its size of 9000x9000 is outside");
        assertRefused(
                () -> DesktopDecoders.decode("a", withPngSize(png, 1, 1)), "a: the image is damaged (it holds more");
        assertRefused(() -> DesktopDecoders.decode("a", "<html>".getBytes(US_ASCII)), "a: is not a PNG or JPEG");
        assertRefused(
                () -> FreeTypeFace.open("f", "<html>".getBytes(US_ASCII)), "f: is not a TrueType or OpenType font");
        assertRefused(
                () -> FreeTypeFace.open("f", "wOF2....".getBytes(US_ASCII)), "f: is not a TrueType or OpenType font");
        assertRefused(() -> FreeTypeFace.open("f", "OTTO....".getBytes(US_ASCII)), "f: the font is cut short");
    }

    @Test
    void aFontCutShortAnywhereIsRefused() {
        byte[] font = BlockFont.of('A', 'B');
        for (int length = 0; length < font.length; length++) {
            byte[] cut = Arrays.copyOf(font, length);
            assertRefused(() -> FreeTypeFace.open("f.ttf", cut), "f.ttf: ");
        }
    }

    @Test
    void aGlyphThatContainsItselfIsRefused() {
        byte[] font = BlockFont.of('A');
        int glyph = ByteBuffer.wrap(font).getInt(new String(font, US_ASCII).indexOf("glyf") + 8);
        ByteBuffer.wrap(font).putShort(glyph, (short) -1).putInt(glyph + 10, 2 << 16);
        try (Typeface face = FreeTypeFace.open("f.ttf", font)) {
            assertRefused(() -> face.measure(0, 8, 0, new int[4]), "f.ttf: the font is damaged");
        }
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

package dev.tickwork.gl.internal.files;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.spi.ImageHeader;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.gl.Picture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrientationTest {
    /** How a viewer shows blocks that are stored as "abc/def", for orientations 1 to 8. */
    private static final List<String> SHOWN =
            List.of("abc/def", "cba/fed", "fed/cba", "def/abc", "ad/be/cf", "da/eb/fc", "fc/eb/da", "cf/be/ad");

    private static final int BLOCK = 8;
    private static final int GREY_STEP = 40;
    private static final int AFTER_PNG_HEADER = 33;

    private final byte[] jpeg;
    private final byte[] png;

    OrientationTest(@TempDir Path folder) throws IOException {
        Picture blocks =
                Picture.opaque(3 * BLOCK, 2 * BLOCK, (x, y) -> (y / BLOCK * 3 + x / BLOCK) * GREY_STEP * 0x01_0101);
        jpeg = Files.readAllBytes(Path.of(blocks.save(folder.resolve("a.jpg")).name()));
        png = Files.readAllBytes(Path.of(blocks.save(folder.resolve("a.png")).name()));
    }

    private static String shown(byte[] file) {
        Pixels pixels = DesktopDecoders.decode("a", file);
        ImageHeader header = ImageHeader.of(file);
        assertThat(List.of(header.width(), header.height())).containsExactly(pixels.width(), pixels.height());
        StringBuilder letters = new StringBuilder();
        for (int y = BLOCK / 2; y < pixels.height(); y += BLOCK) {
            letters.append(letters.isEmpty() ? "" : "/");
            for (int x = BLOCK / 2; x < pixels.width(); x += BLOCK) {
                int grey = Byte.toUnsignedInt(pixels.rgba()[4 * (y * pixels.width() + x)]);
                letters.append((char) ('a' + Math.round((float) grey / GREY_STEP)));
            }
        }
        return letters.toString();
    }

    /** Returns Exif with a camera's make, then the orientation. */
    private static byte[] exif(ByteOrder order, int orientation) {
        ByteBuffer tiff = ByteBuffer.allocate(38).order(order);
        tiff.put((order.equals(ByteOrder.BIG_ENDIAN) ? "MM" : "II").getBytes(US_ASCII));
        tiff.putShort((short) 42).putInt(8).putShort((short) 2);
        tiff.putShort((short) 0x010F).putShort((short) 2).putInt(1).putInt(0);
        tiff.putShort((short) 0x0112).putShort((short) 3).putInt(1).putShort((short) orientation);
        return tiff.array();
    }

    private static byte[] insert(byte[] file, int at, byte[] part) {
        return ByteBuffer.allocate(file.length + part.length)
                .put(file, 0, at)
                .put(part)
                .put(file, at, file.length - at)
                .array();
    }

    private static byte[] segment(String prefix, byte[] body) {
        int length = 2 + prefix.length() + body.length;
        return ByteBuffer.allocate(2 + length)
                .putShort((short) 0xFFE1)
                .putShort((short) length)
                .put(prefix.getBytes(US_ASCII))
                .put(body)
                .array();
    }

    private byte[] jpegWith(byte[] exif) {
        return insert(jpeg, 2, segment("Exif\0\0", exif));
    }

    private byte[] pngWith(byte[] exif, int at) {
        ByteBuffer chunk = ByteBuffer.allocate(12 + exif.length)
                .putInt(exif.length)
                .put("eXIf".getBytes(US_ASCII))
                .put(exif);
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), 4, 4 + exif.length);
        return insert(png, at, chunk.putInt((int) crc.getValue()).array());
    }

    @Test
    void everyOrientationShowsAsInAViewer() {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            for (int orientation = 1; orientation <= 8; orientation++) {
                byte[] exif = exif(order, orientation);
                assertThat(shown(jpegWith(exif))).isEqualTo(SHOWN.get(orientation - 1));
                assertThat(shown(pngWith(exif, AFTER_PNG_HEADER))).isEqualTo(SHOWN.get(orientation - 1));
            }
        }
    }

    @Test
    void exifIsFoundAmongOtherSegmentsButNotAfterAPngsPixels() {
        byte[] exif = exif(ByteOrder.BIG_ENDIAN, 6);
        byte[] afterXmp = insert(jpegWith(exif), 2, segment("XMP or the like\0", new byte[9]));
        assertThat(shown(insert(afterXmp, 2, new byte[] {-1, -1}))).isEqualTo(SHOWN.get(5));
        assertThat(shown(pngWith(exif, png.length - 12))).isEqualTo(SHOWN.get(0));
    }

    @Test
    void damagedExifNeverCostsThePicture() {
        assertThat(shown(jpegWith(exif(ByteOrder.BIG_ENDIAN, 0)))).isEqualTo(SHOWN.get(0));
        assertThat(shown(jpegWith(exif(ByteOrder.BIG_ENDIAN, 9)))).isEqualTo(SHOWN.get(0));
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            byte[] exif = exif(i % 2 == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN, 6);
            exif[random.nextInt(exif.length)] = (byte) random.nextInt();
            exif = Arrays.copyOf(exif, i % 3 == 0 ? random.nextInt(exif.length) : exif.length);
            assertThat(shown(jpegWith(exif))).isIn(SHOWN).isEqualTo(shown(pngWith(exif, AFTER_PNG_HEADER)));
        }
    }
}

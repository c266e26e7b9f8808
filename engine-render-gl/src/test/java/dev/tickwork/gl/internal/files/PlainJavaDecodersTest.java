package dev.tickwork.gl.internal.files;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Pixels;
import dev.tickwork.render.Decoders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;

/** What a browser decodes with must give what stb gives on the desktop. */
class PlainJavaDecodersTest {
    /** Every colour type with its channels, at each depth that it may have. */
    private static final int[][] KINDS = {
        {0, 1, 1},
        {0, 1, 2},
        {0, 1, 4},
        {0, 1, 8},
        {0, 1, 16},
        {2, 3, 8},
        {2, 3, 16},
        {3, 1, 1},
        {3, 1, 2},
        {3, 1, 4},
        {3, 1, 8},
        {4, 2, 8},
        {4, 2, 16},
        {6, 4, 8},
        {6, 4, 16}
    };

    private static final int[][] PASSES = {
        {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
    };

    private final Random random = new Random(14);

    private byte[] noise(int length, int mask) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) bytes[i] = (byte) (random.nextInt() & mask);
        return bytes;
    }

    private static void chunk(ByteArrayOutputStream out, String type, byte[] content) {
        ByteBuffer chunk = ByteBuffer.allocate(content.length + 12).putInt(content.length);
        CRC32 crc = new CRC32();
        crc.update(chunk.put(type.getBytes(US_ASCII)).put(content).array(), 4, content.length + 4);
        out.writeBytes(chunk.putInt((int) crc.getValue()).array());
    }

    /** Any bytes are a sound row under any filter. Some rows are blank, to meet the see-through colour. */
    private byte[] randomPng(int type, int channels, int depth) throws IOException {
        int width = 1 + random.nextInt(19);
        int height = 1 + random.nextInt(19);
        boolean interlaced = random.nextBoolean();
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (DeflaterOutputStream rows = new DeflaterOutputStream(packed)) {
            for (int[] pass : interlaced ? PASSES : new int[][] {{0, 0, 1, 1}}) {
                int columns = (width - pass[0] + pass[2] - 1) / pass[2];
                for (int y = pass[1]; y < height && columns > 0; y += pass[3]) {
                    rows.write(random.nextInt(5));
                    rows.write(noise((columns * channels * depth + 7) / 8, random.nextInt(3) == 0 ? 0 : 0xFF));
                }
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(ByteBuffer.allocate(8).putLong(0x89504E470D0A1A0AL).array());
        ByteBuffer header = ByteBuffer.allocate(13)
                .putInt(width)
                .putInt(height)
                .put((byte) depth)
                .put((byte) type);
        chunk(png, "IHDR", header.put(12, (byte) (interlaced ? 1 : 0)).array());
        if (type == 3) chunk(png, "PLTE", noise(3 << depth, 0xFF));
        if (type < 4 && random.nextBoolean()) {
            chunk(png, "tRNS", type == 3 ? noise(1 + random.nextInt(1 << depth), 0xFF) : new byte[2 * channels]);
        }
        int cut = 1 + random.nextInt(packed.size() - 1);
        chunk(png, "IDAT", Arrays.copyOf(packed.toByteArray(), cut));
        chunk(png, "IDAT", Arrays.copyOfRange(packed.toByteArray(), cut, packed.size()));
        chunk(png, "IEND", new byte[0]);
        return png.toByteArray();
    }

    @Test
    void everyKindOfPngHasStbsPixels() throws IOException {
        for (int[] kind : KINDS) {
            for (int round = 0; round < 20; round++) {
                byte[] png = randomPng(kind[0], kind[1], kind[2]);
                Pixels expected = DesktopDecoders.decode("a.png", png);
                Pixels actual = Decoders.png("a.png", png);
                assertThat(actual.width()).isEqualTo(expected.width());
                assertThat(actual.rgba()).as(Arrays.toString(kind)).isEqualTo(expected.rgba());
            }
        }
    }

    @Test
    void aPngThatIsCutShortOrChangedIsRefused() throws IOException {
        byte[] png = randomPng(6, 4, 8);
        for (int at = Long.BYTES; at < png.length; at++) {
            byte[] changed = png.clone();
            changed[at] ^= 0x11;
            for (byte[] file : List.of(changed, Arrays.copyOf(png, at))) {
                assertThatThrownBy(() -> Decoders.png("a.png", file))
                        .isInstanceOf(TickworkException.class)
                        .hasMessageStartingWith("a.png: ");
            }
        }
    }
}

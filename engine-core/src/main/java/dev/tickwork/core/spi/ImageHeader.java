package dev.tickwork.core.spi;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * What a PNG or JPEG says about its picture before the pixels.
 *
 * @param width the width once upright, or 0 if the file does not give one
 * @param orientation Exif's number from 1 to 8, which is 1 if it is absent or damaged
 */
public record ImageHeader(int width, int height, int orientation) {
    private static final int UPRIGHT = 1;
    private static final int FIRST_SIDEWAYS = 5;
    private static final ImageHeader UNKNOWN = new ImageHeader(0, 0, UPRIGHT);

    private static final long PNG = 0x8950_4E47_0D0A_1A0AL;
    private static final int PNG_SIZE_AT = 16;
    private static final int PNG_FRAME_BYTES = 12; // a chunk's length, type and checksum
    private static final int PNG_PIXELS = 0x4944_4154; // IDAT
    private static final int PNG_EXIF = 0x6558_4966; // eXIf

    private static final int JPEG = 0xFFD8;
    private static final int JPEG_EXIF = 0xE1;
    private static final int JPEG_SCAN = 0xDA;

    private static final int EXIF = 0x4578_6966; // "Exif", which two more bytes follow
    private static final int EXIF_PREFIX_BYTES = 6;
    private static final int TIFF_LITTLE_ENDIAN = 0x4949_2A00;
    private static final int TIFF_BIG_ENDIAN = 0x4D4D_002A;
    private static final int TIFF_ENTRY_BYTES = 12;
    private static final int TIFF_ORIENTATION = 0x0112;
    private static final int TIFF_SHORT = 3;
    private static final int TIFF_LONG = 4;

    /** Reads what it can of any bytes, and never throws. */
    public static ImageHeader of(byte[] content) {
        ByteBuffer file = ByteBuffer.wrap(content);
        if (file.limit() >= PNG_SIZE_AT + 8 && file.getLong(0) == PNG) return png(file);
        return file.limit() >= 2 && file.getChar(0) == JPEG ? jpeg(file) : UNKNOWN;
    }

    /** Like a web browser, it heeds only Exif that comes before the pixels. */
    private static ImageHeader png(ByteBuffer file) {
        int orientation = UPRIGHT;
        for (int at = Long.BYTES; at + PNG_FRAME_BYTES <= file.limit(); at += PNG_FRAME_BYTES + file.getInt(at)) {
            int length = file.getInt(at);
            int type = file.getInt(at + 4);
            if (type == PNG_PIXELS || length < 0 || length > file.limit() - at - PNG_FRAME_BYTES) break;
            if (type == PNG_EXIF) {
                orientation = orientationIn(file.slice(at + 8, length));
                break;
            }
        }
        return stored(file.getInt(PNG_SIZE_AT), file.getInt(PNG_SIZE_AT + 4), orientation);
    }

    private static ImageHeader jpeg(ByteBuffer file) {
        int width = 0;
        int height = 0;
        ByteBuffer exif = null;
        for (int at = 2; at + 4 <= file.limit(); ) {
            int marker = Byte.toUnsignedInt(file.get(at + 1));
            if (file.get(at) != (byte) 0xFF || marker == 0xFF) {
                at++; // Padding may come before any segment.
                continue;
            }
            int length = file.getChar(at + 2) - 2;
            if (marker == JPEG_SCAN || length < 0 || length > file.limit() - at - 4) break;
            ByteBuffer segment = file.slice(at + 4, length);
            if (marker >= 0xC0 && marker <= 0xC2 && length >= 5) {
                height = segment.getChar(1);
                width = segment.getChar(3);
            } else if (marker == JPEG_EXIF && exif == null && hasExifPrefix(segment)) {
                exif = segment;
            }
            at += 4 + length;
        }
        return stored(width, height, exif == null ? UPRIGHT : orientationIn(exif));
    }

    private static ImageHeader stored(int width, int height, int orientation) {
        return orientation >= FIRST_SIDEWAYS
                ? new ImageHeader(height, width, orientation)
                : new ImageHeader(width, height, orientation);
    }

    private static boolean hasExifPrefix(ByteBuffer bytes) {
        return bytes.limit() >= EXIF_PREFIX_BYTES && bytes.getInt(0) == EXIF;
    }

    /** Exif is a TIFF file. Only its first directory describes the picture; the second is the thumbnail's. */
    private static int orientationIn(ByteBuffer exif) {
        ByteBuffer tiff =
                exif.position(hasExifPrefix(exif) ? EXIF_PREFIX_BYTES : 0).slice();
        int magic = tiff.limit() < 8 ? 0 : tiff.getInt(0);
        if (magic != TIFF_LITTLE_ENDIAN && magic != TIFF_BIG_ENDIAN) return UPRIGHT;
        tiff.order(magic == TIFF_LITTLE_ENDIAN ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = tiff.getInt(4);
        if (directory < 0 || directory > tiff.limit() - 2) return UPRIGHT;
        int entries = Math.min(tiff.getChar(directory), (tiff.limit() - directory - 2) / TIFF_ENTRY_BYTES);
        for (int i = 0; i < entries; i++) {
            int at = directory + 2 + i * TIFF_ENTRY_BYTES;
            if (tiff.getChar(at) != TIFF_ORIENTATION || tiff.getInt(at + 4) != 1) continue;
            int type = tiff.getChar(at + 2);
            int value = type == TIFF_SHORT ? tiff.getChar(at + 8) : type == TIFF_LONG ? tiff.getInt(at + 8) : UPRIGHT;
            return value >= 1 && value <= 8 ? value : UPRIGHT;
        }
        return UPRIGHT;
    }

    /** Returns the upright picture, from {@code rgba} pixels that have the size and order of those in the file. */
    public Pixels upright(ByteBuffer rgba, int storedWidth, int storedHeight) {
        boolean sideways = orientation >= FIRST_SIDEWAYS;
        Pixels pixels = sideways ? new Pixels(storedHeight, storedWidth) : new Pixels(storedWidth, storedHeight);
        if (orientation == UPRIGHT) {
            rgba.get(0, pixels.rgba());
            return pixels;
        }
        boolean fromRight = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
        boolean fromBottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
        ByteBuffer out = ByteBuffer.wrap(pixels.rgba()).order(rgba.order());
        for (int y = 0; y < pixels.height(); y++) {
            for (int x = 0; x < pixels.width(); x++) {
                int column = sideways ? y : x;
                int row = sideways ? x : y;
                if (fromRight) column = storedWidth - 1 - column;
                if (fromBottom) row = storedHeight - 1 - row;
                out.putInt(rgba.getInt(4 * (row * storedWidth + column)));
            }
        }
        return pixels;
    }
}

package dev.tickwork.gl.internal.files;

import dev.tickwork.render.Decoders;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Finds what stb_image overlooks in a PNG: wrong checksums, and data that unpacks to far more than the picture. */
final class PngCheck {
    static final long SIGNATURE = 0x89504E470D0A1A0AL;

    private static final int IHDR = 0x49484452;
    private static final int IDAT = 0x49444154;
    private static final int IEND = 0x49454E44;
    private static final int OPTIONAL_CHUNK = 0x20000000;
    private static final int FRAME_BYTES = 12; // a chunk's length, type and checksum
    private static final int MAX_BYTES_A_PIXEL = 8;

    private PngCheck() {}

    static void check(String name, byte[] file) {
        Inflater inflater = new Inflater();
        try {
            walk(name, file, inflater);
        } catch (DataFormatException e) {
            throw StbDecoders.damaged(name, "its pixels cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    private static void walk(String name, byte[] file, Inflater inflater) throws DataFormatException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        byte[] scratch = new byte[1 << 14];
        long room = 0;
        for (int at = Long.BYTES; ; at += FRAME_BYTES + bytes.getInt(at)) {
            int left = file.length - at - FRAME_BYTES;
            if (left < 0 || Integer.compareUnsigned(bytes.getInt(at), left) > 0) {
                throw StbDecoders.damaged(name, "it is cut short");
            }
            int length = bytes.getInt(at);
            int type = bytes.getInt(at + 4);
            CRC32 crc = new CRC32();
            crc.update(file, at + 4, length + 4);
            if ((type & OPTIONAL_CHUNK) == 0 && (int) crc.getValue() != bytes.getInt(at + 8 + length)) {
                throw StbDecoders.damaged(name, "a checksum is wrong, in the chunk at byte " + at);
            }
            if (type == IHDR && length >= 8) {
                Decoders.checkSize(name, bytes.getInt(at + 8), bytes.getInt(at + 12));
                room = (bytes.getInt(at + 8) + 1L) * bytes.getInt(at + 12) * MAX_BYTES_A_PIXEL;
            } else if (type == IDAT) {
                inflater.setInput(file, at + 8, length);
                for (int unpacked; (unpacked = inflater.inflate(scratch)) > 0; ) {
                    room -= unpacked;
                    if (room < 0) {
                        throw StbDecoders.damaged(name, "it holds more pixels than its header says");
                    }
                }
            } else if (type == IEND) {
                return;
            }
        }
    }
}

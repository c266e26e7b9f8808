package dev.tickwork.render.internal.files;

import dev.tickwork.core.TickworkException;
import dev.tickwork.render.Decoders;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Finds what image libraries overlook: a file cut short, wrong checksums, and data that unpacks to far more than the picture. */
public final class ImageCheck {
    static final int IHDR = 0x49484452;
    static final int IDAT = 0x49444154;
    private static final int IEND = 0x49454E44;
    private static final long PNG_SIGNATURE = 0x89504E470D0A1A0AL;
    private static final int OPTIONAL_CHUNK = 0x20000000;
    private static final int FRAME_BYTES = 12; // a chunk's length, type and checksum
    private static final int MAX_BYTES_A_PIXEL = 8;

    /** A part of a PNG, whose content lies at {@code start} in the file. */
    record Chunk(int type, int start, int length) {}

    private ImageCheck() {}

    public static void check(String name, byte[] file) {
        if (isPng(file)) {
            checkUnpackedSize(name, file);
        } else if (file.length > 2 && file[0] == (byte) 0xFF && file[1] == (byte) 0xD8) {
            checkJpegEnds(name, file);
        } else {
            throw new TickworkException(name + (file.length == 0 ? ": is empty" : ": is not a PNG or JPEG image"));
        }
    }

    static boolean isPng(byte[] file) {
        return file.length >= Long.BYTES && ByteBuffer.wrap(file).getLong() == PNG_SIGNATURE;
    }

    /** Returns a PNG's chunks, having checked their checksums and the size in the header. */
    static List<Chunk> chunksOf(String name, byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        List<Chunk> chunks = new ArrayList<>();
        for (int at = Long.BYTES; ; at += FRAME_BYTES + bytes.getInt(at)) {
            int left = file.length - at - FRAME_BYTES;
            if (left < 0 || bytes.getInt(at) < 0 || bytes.getInt(at) > left) {
                throw damaged(name, "it is cut short");
            }
            int length = bytes.getInt(at);
            int type = bytes.getInt(at + 4);
            CRC32 crc = new CRC32();
            crc.update(file, at + 4, length + 4);
            if ((type & OPTIONAL_CHUNK) == 0 && (int) crc.getValue() != bytes.getInt(at + 8 + length)) {
                throw damaged(name, "a checksum is wrong, in the chunk at byte " + at);
            }
            if (type == IEND) {
                return chunks;
            }
            if (type == IHDR && length >= 8) {
                Decoders.checkSize(name, bytes.getInt(at + 8), bytes.getInt(at + 12));
            }
            chunks.add(new Chunk(type, at + 8, length));
        }
    }

    private static void checkUnpackedSize(String name, byte[] file) {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        byte[] scratch = new byte[1 << 14];
        long room = 0;
        Inflater inflater = new Inflater();
        try {
            for (Chunk chunk : chunksOf(name, file)) {
                if (chunk.type() == IHDR && chunk.length() >= 8) {
                    room = (bytes.getInt(chunk.start()) + 1L) * bytes.getInt(chunk.start() + 4) * MAX_BYTES_A_PIXEL;
                } else if (chunk.type() == IDAT) {
                    inflater.setInput(file, chunk.start(), chunk.length());
                    for (int unpacked; (unpacked = inflater.inflate(scratch)) > 0; ) {
                        room -= unpacked;
                        if (room < 0) {
                            throw damaged(name, "it holds more pixels than its header says");
                        }
                    }
                }
            }
        } catch (DataFormatException e) {
            throw damaged(name, "its pixels cannot be unpacked");
        } finally {
            inflater.end();
        }
    }

    /** A library would show a JPEG that is cut short with a grey remainder. */
    private static void checkJpegEnds(String name, byte[] file) {
        boolean scanned = false;
        for (int at = 2; at + 1 < file.length; at++) {
            int marker = file[at] == (byte) 0xFF ? file[at + 1] & 0xFF : 0;
            if (marker == 0xD9 && scanned) {
                return;
            }
            scanned |= marker == 0xDA;
            // Whole segments are skipped, since a thumbnail inside one has an end marker of its own.
            boolean hasLength = marker >= 0xC0 && marker < 0xFF && (marker < 0xD0 || marker > 0xD9);
            if (hasLength && at + 3 < file.length) {
                at += 1 + ((file[at + 2] & 0xFF) << 8 | (file[at + 3] & 0xFF));
            }
        }
        throw damaged(name, "it is cut short");
    }

    static TickworkException damaged(String name, String why) {
        return new TickworkException(name + ": the image is damaged (" + why + ")");
    }
}

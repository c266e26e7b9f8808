package dev.tickwork.assets.internal.aseprite;

import dev.tickwork.core.TickworkException;
import java.nio.charset.StandardCharsets;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads little-endian values from one part of a file, and never past that part's end. */
final class Cursor {
    /** No DEFLATE stream grows by more than this factor. */
    private static final int BEST_COMPRESSION = 1032;

    private final String file;
    private final byte[] bytes;
    private final String part;
    private final int frame;
    private final int start;
    private final int end;
    private int at;

    Cursor(String file, byte[] bytes) {
        this(file, bytes, "the file", -1, 0, bytes.length);
    }

    private Cursor(String file, byte[] bytes, String part, int frame, int start, int end) {
        this.file = file;
        this.bytes = bytes;
        this.part = part;
        this.frame = frame;
        this.start = start;
        this.end = end;
        at = start;
    }

    /** Steps over the next {@code length} bytes, and returns a cursor on them that messages call {@code name}. */
    Cursor take(long length, String name) {
        return take(length, name, frame);
    }

    Cursor take(long length, String name, int inFrame) {
        if (length > remaining()) {
            throw error(
                    inFrame,
                    part + " is cut short: " + name + " needs " + length + " bytes, and " + remaining() + " are left");
        }
        at += (int) length;
        return new Cursor(file, bytes, name, inFrame, at - (int) length, at);
    }

    int remaining() {
        return end - at;
    }

    void skip(int count) {
        if (count > remaining()) throw error(part + " is cut short");
        at += count;
    }

    int u8() {
        skip(1);
        return bytes[at - 1] & 0xFF;
    }

    int u16() {
        return u8() | u8() << 8;
    }

    int s16() {
        return (short) u16();
    }

    int s32() {
        return u16() | u16() << 16;
    }

    long u32() {
        return Integer.toUnsignedLong(s32());
    }

    String string() {
        int length = u16();
        skip(length);
        return new String(bytes, at - length, length, StandardCharsets.UTF_8);
    }

    /** Refuses a size that this part cannot hold, without inflating or allocating anything. */
    void mustHold(long size, boolean compressed) {
        if (size > (long) (end - start) * (compressed ? BEST_COMPRESSION : 1)) {
            throw error(part + " is cut short: " + (end - start) + " bytes cannot hold the " + size
                    + " that its size needs");
        }
    }

    /** Returns all of this part, which must come to exactly {@code size} bytes if it is compressed. */
    byte[] content(int size, boolean compressed) {
        byte[] content = new byte[size];
        if (!compressed) {
            System.arraycopy(bytes, start, content, 0, size);
            return content;
        }
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(bytes, start, end - start);
            int filled = 0;
            while (filled < size) {
                int more = inflater.inflate(content, filled, size - filled);
                if (more == 0) throw error(part + " is cut short: it inflates to " + filled + " of " + size + " bytes");
                filled += more;
            }
            if (inflater.inflate(new byte[1]) > 0) {
                throw error(part + " inflates to more than the " + size + " bytes that its size allows");
            }
            return content;
        } catch (DataFormatException e) {
            throw error(part + " is damaged (" + e.getMessage() + ")");
        } finally {
            inflater.end();
        }
    }

    /** Returns the number of bytes in this part. */
    int length() {
        return end - start;
    }

    /** Returns an exception that names the file, the frame as Aseprite numbers it, and the offset reached. */
    TickworkException error(String cause) {
        return error(frame, cause);
    }

    private TickworkException error(int inFrame, String cause) {
        String where = inFrame < 0 ? "" : "frame " + (inFrame + 1) + ", ";
        return new TickworkException(file + ": " + where + "offset " + at + ": " + cause);
    }
}

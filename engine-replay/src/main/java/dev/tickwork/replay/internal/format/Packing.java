package dev.tickwork.replay.internal.format;

import dev.tickwork.core.TickworkException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** The format's two compound values: packed bytes and text. Readers throw {@link IllegalArgumentException}. */
public final class Packing {
    private static final int MAX_TEXT_BYTES = 0xFFFF;

    /** DEFLATE cannot pack more bytes than this into one. */
    private static final int MAX_RATIO = 1032;

    /** Past this size the usual level takes several times as long, to save a few percent. */
    private static final int LARGE_BYTES = 256 << 10;

    private Packing() {}

    /** Writes the length, then the bytes deflated. */
    static void pack(byte[] bytes, ByteArrayOutputStream out) {
        out.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
        Deflater deflater =
                new Deflater(bytes.length > LARGE_BYTES ? Deflater.BEST_SPEED : Deflater.DEFAULT_COMPRESSION, true);
        try {
            deflater.setInput(bytes);
            deflater.finish();
            byte[] buffer = new byte[Math.min(bytes.length + 16, 8192)];
            while (!deflater.finished()) {
                out.write(buffer, 0, deflater.deflate(buffer));
            }
        } finally {
            deflater.end();
        }
    }

    /** Returns the rest of {@code in}, having checked the length that it claims to unpack to. */
    static ByteBuffer packed(ByteBuffer in, int limit) {
        ByteBuffer packed = in.slice();
        int length = in.getInt();
        if (length < 0 || length > limit) {
            throw new IllegalArgumentException(
                    "it unpacks to " + Integer.toUnsignedString(length) + " bytes, and the limit is " + limit);
        }
        if (length > (long) MAX_RATIO * in.remaining()) {
            throw new IllegalArgumentException("its packed bytes are not of the stated length");
        }
        return packed;
    }

    public static byte[] unpack(ByteBuffer packed) {
        ByteBuffer in = packed.duplicate();
        byte[] bytes = new byte[in.getInt()];
        Inflater inflater = new Inflater(true);
        try {
            inflater.setInput(in);
            int length = inflater.inflate(bytes);
            if (length != bytes.length || inflater.inflate(new byte[1]) != 0 || !inflater.finished()) {
                throw new IllegalArgumentException("its packed bytes are not of the stated length");
            }
            return bytes;
        } catch (DataFormatException e) {
            throw new IllegalArgumentException("its packed bytes cannot be unpacked", e);
        } finally {
            inflater.end();
        }
    }

    static void putText(String text, ByteArrayOutputStream out) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        putCount(bytes.length, out);
        out.writeBytes(bytes);
    }

    public static void putCount(int count, ByteArrayOutputStream out) {
        if (count > MAX_TEXT_BYTES) {
            throw new TickworkException("A replay or a save cannot hold a name or a list longer than 65,535");
        }
        out.write(count >> 8);
        out.write(count);
    }

    static void putLong(long value, ByteArrayOutputStream out) {
        out.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
    }

    public static int getCount(ByteBuffer in) {
        return Short.toUnsignedInt(in.getShort());
    }

    static String getText(ByteBuffer in) {
        byte[] bytes = new byte[getCount(in)];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /** Returns a stranger's text without the characters that would steer a terminal. */
    public static String printable(String text) {
        return text.replaceAll("[\\x00-\\x1F\\x7F-\\x9F\\u2028\\u2029]", "?");
    }
}

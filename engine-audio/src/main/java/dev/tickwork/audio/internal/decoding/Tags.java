package dev.tickwork.audio.internal.decoding;

import static dev.tickwork.audio.internal.decoding.SoundFile.has;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reads the tags that name loop points, and steps over the rest. A damaged list of tags counts up to the damage. */
final class Tags {
    static final int ID3V1_BYTES = 128;

    private static final int ID3_HEADER_BYTES = 10;
    private static final int ID3_HAS_FOOTER = 0x10;
    private static final int LONGEST_LOOP_TAG = 128;

    private Tags() {}

    /** Reads Vorbis comments, as Ogg and FLAC files hold them. */
    static Map<String, String> comments(ByteBuffer block) {
        Map<String, String> tags = new TreeMap<>();
        ByteBuffer bytes = block.slice().order(ByteOrder.LITTLE_ENDIAN);
        // The encoder's name comes first, and is followed by the count.
        for (long at = 0, gap = Integer.BYTES; at + Integer.BYTES <= bytes.limit(); gap = 0) {
            long length = Integer.toUnsignedLong(bytes.getInt((int) at));
            at += Integer.BYTES;
            if (at + length <= bytes.limit()) note(tags, text(bytes, (int) at, (int) length), '=');
            at += length + gap;
        }
        return tags;
    }

    /** Reads the user-defined texts of an ID3 tag of version 2.3 or 2.4, if the bytes start with one. */
    static Map<String, String> id3(ByteBuffer file) {
        Map<String, String> tags = new TreeMap<>();
        ByteBuffer bytes = file.slice().order(ByteOrder.BIG_ENDIAN);
        int end = afterId3(bytes, 0);
        for (int at = ID3_HEADER_BYTES; at + ID3_HEADER_BYTES < end && bytes.get(at) != 0; ) {
            int length = bytes.get(3) == 3 ? bytes.getInt(at + 4) : sevenBits(bytes, at + 4);
            int body = at + ID3_HEADER_BYTES;
            if (length < 0 || length > end - body) break;
            if (has(bytes, at, "TXXX") && length > 0) {
                String text = text(bytes, body + 1, length - 1);
                if (bytes.get(body) == 1 || bytes.get(body) == 2) text = utf16(bytes, body + 1, length - 1);
                note(tags, text, '\0');
            }
            at = body + length;
        }
        return tags;
    }

    /** Returns where an ID3 block that starts {@code at} ends, or {@code at} if none does. */
    static int afterId3(ByteBuffer bytes, int at) {
        if (!has(bytes, at, "ID3") || bytes.limit() - at < ID3_HEADER_BYTES) return at;
        int footer = (bytes.get(at + 5) & ID3_HAS_FOOTER) != 0 ? ID3_HEADER_BYTES : 0;
        return Math.min(bytes.limit(), at + ID3_HEADER_BYTES + sevenBits(bytes, at + 6) + footer);
    }

    /** Returns whether one of the tags that end a file starts here. */
    static boolean isTrailer(ByteBuffer bytes, int at) {
        return has(bytes, at, "TAG") || has(bytes, at, "ID3") || has(bytes, at, "APETAGEX") || has(bytes, at, "LYRICS");
    }

    private static int sevenBits(ByteBuffer bytes, int at) {
        int value = 0;
        for (int i = at; i < at + 4; i++) value = (value << 7) | (bytes.get(i) & 0x7F);
        return value;
    }

    private static byte[] start(ByteBuffer bytes, int at, int length) {
        byte[] start = new byte[Math.min(length, LONGEST_LOOP_TAG)];
        bytes.get(at, start);
        return start;
    }

    private static String text(ByteBuffer bytes, int at, int length) {
        return new String(start(bytes, at, length), StandardCharsets.UTF_8);
    }

    /** The name and the value each have a byte order mark. */
    private static String utf16(ByteBuffer bytes, int at, int length) {
        return new String(start(bytes, at, length), StandardCharsets.UTF_16).replace("\uFEFF", "");
    }

    /** LOOP_START and LoopStart are LOOPSTART too. */
    private static void note(Map<String, String> tags, String tag, char separator) {
        int split = tag.indexOf(separator);
        String key = tag.substring(0, Math.max(0, split))
                .toUpperCase(Locale.ROOT)
                .replace("_", "")
                .replace("-", "")
                .replace(" ", "");
        if (key.startsWith("LOOP")) tags.put(key, tag.substring(split + 1).trim());
    }
}

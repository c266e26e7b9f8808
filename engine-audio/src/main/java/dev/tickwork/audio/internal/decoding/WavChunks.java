package dev.tickwork.audio.internal.decoding;

import static dev.tickwork.audio.internal.decoding.SoundFile.bad;
import static dev.tickwork.audio.internal.decoding.SoundFile.has;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The chunks of a WAV file that matter, found although its writer may have got their lengths wrong. */
record WavChunks(
        ByteBuffer format, ByteBuffer data, @Nullable ByteBuffer sampler) {
    private static final int HEADER_BYTES = 8;
    // A program that writes to a pipe cannot go back to fill in the length, and leaves 0, or about 2 or 4 GB there.
    private static final long UNKNOWN_LENGTH = 0x7FFF_0000L;
    /** One that guesses the length beforehand is out by less than one part in this many. */
    private static final int GUESSED_WITHIN = 8;

    private static final int ID3V1_BYTES = 128;
    private static final int MOST_TAG_BYTES = 16 << 20;
    private static final List<String> TAG_CHUNKS =
            List.of("LIST", "id3 ", "ID3 ", "cue ", "smpl", "inst", "acid", "bext", "iXML", "_PMX", "levl", "JUNK");

    static WavChunks find(String name, ByteBuffer bytes) {
        ByteBuffer format = null;
        ByteBuffer data = null;
        ByteBuffer sampler = null;
        long longDataLength = -1;
        int at = 12;
        while (at + HEADER_BYTES <= bytes.limit() && (format == null || data == null || isChunk(bytes, at))) {
            int body = at + HEADER_BYTES;
            int left = bytes.limit() - body;
            long length = Integer.toUnsignedLong(bytes.getInt(at + 4));
            boolean isData = has(bytes, at, "data");
            if (isData && format != null && data != null) {
                break;
            }
            if (isData) {
                length = dataLength(bytes, body, longDataLength > 0 ? longDataLength : length);
            }
            if (length > left) {
                throw bad(
                        name, "is cut short: the chunk at byte " + at + " needs " + length + " bytes and has " + left);
            }
            ByteBuffer chunk = bytes.slice(body, (int) length).order(ByteOrder.LITTLE_ENDIAN);
            if (isData) {
                data = chunk;
            } else if (has(bytes, at, "fmt ") && length >= 16 && (format == null || data == null)) {
                format = chunk;
            } else if (has(bytes, at, "smpl")) {
                sampler = chunk;
            } else if (has(bytes, at, "ds64") && length >= 16) {
                longDataLength = chunk.getLong(8);
            }
            at = body + (int) length;
            // An odd chunk is followed by a padding byte, which some programs forget.
            if (length % 2 == 1 && !isChunk(bytes, at)) {
                at++;
            }
        }
        if (format == null || data == null) {
            throw bad(name, "is a damaged WAV: it has no " + (format == null ? "format" : "data") + " chunk");
        }
        return new WavChunks(format, data, sampler);
    }

    /** Returns how many bytes from {@code body} on are samples, or {@code stated} if the file was cut short. */
    private static long dataLength(ByteBuffer bytes, int body, long stated) {
        int left = bytes.limit() - body;
        if (stated <= left && isChunk(bytes, body + (int) stated)) {
            return stated;
        }
        boolean unknown = stated == 0 || stated >= UNKNOWN_LENGTH;
        // Some writers count the headers as samples. And a file as long as it says it is has lost nothing.
        boolean whole = stated - left <= Math.max(body, stated / GUESSED_WITHIN)
                || bytes.getInt(4) == bytes.limit() - HEADER_BYTES;
        if (!unknown && !whole) {
            return stated;
        }
        int present = startOfTags(bytes, body) - body;
        return unknown ? present : Math.min(stated, present);
    }

    /** Finds, from the back, the tags that end the file, which would click if they were played. */
    private static int startOfTags(ByteBuffer bytes, int body) {
        int start = bytes.limit();
        if (start - ID3V1_BYTES >= body && isId3v1(bytes, start - ID3V1_BYTES)) {
            start -= ID3V1_BYTES;
        }
        for (int at = start - HEADER_BYTES; at >= Math.max(body, start - MOST_TAG_BYTES); at--) {
            long spare = (long) start - at - HEADER_BYTES - bytes.getInt(at + 4);
            if ((spare == 0 || spare == 1) && isTagChunk(bytes, at)) {
                start = at;
            }
        }
        return start;
    }

    /** Three letters could be samples, so the year must also be digits or blank. */
    private static boolean isId3v1(ByteBuffer bytes, int at) {
        for (int year = at + 93; year < at + 97; year++) {
            if ("0123456789 \0".indexOf(bytes.get(year)) < 0) {
                return false;
            }
        }
        return has(bytes, at, "TAG");
    }

    private static boolean isTagChunk(ByteBuffer bytes, int at) {
        return TAG_CHUNKS.stream().anyMatch(id -> has(bytes, at, id));
    }

    private static boolean isChunk(ByteBuffer bytes, int at) {
        if (at + HEADER_BYTES > bytes.limit()) {
            return false;
        }
        for (int i = at; i < at + 4; i++) {
            if (bytes.get(i) < ' ') {
                return false;
            }
        }
        return has(bytes, at, "data")
                || Integer.toUnsignedLong(bytes.getInt(at + 4)) <= bytes.limit() - at - HEADER_BYTES;
    }
}

package dev.tickwork.audio.internal.decoding;

import static dev.tickwork.audio.internal.decoding.SoundFile.bad;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Walks through a FLAC file's frames by their checksums, so that damage is found without decoding anything. */
final class FlacFrames {
    private static final int INFO_END = 42;
    private static final int FORMAT_AT = 18;
    private static final int LAST_BLOCK = 0x80;
    private static final int COMMENTS = 4;
    private static final int MOST_BITS = 24;
    private static final int SHORTEST_FRAME = 9;
    private static final int[] CRC_TABLE =
            IntStream.range(0, 256).map(FlacFrames::crcOfByte).toArray();

    private final String name;
    private final ByteBuffer bytes;
    private Map<String, String> tags = Map.of();

    /** @param number the frame's number, or its first sample's if frames differ in size */
    private record Header(boolean countsSamples, long number, int samples) {}

    FlacFrames(String name, ByteBuffer bytes) {
        this.name = name;
        this.bytes = bytes.slice().order(ByteOrder.BIG_ENDIAN);
    }

    /** Returns the loop tags that {@link #read} has found. */
    Map<String, String> tags() {
        return tags;
    }

    FramedFile.Content read() {
        int at = readMetadata();
        long format = bytes.getLong(FORMAT_AT);
        int bits = (int) (format >> 36 & 31) + 1;
        long stated = format & 0xF_FFFF_FFFFL; // A program that wrote to a pipe leaves 0.
        if (bits > MOST_BITS) throw bad(name, "has " + bits + "-bit samples; save it with 16 or 24 bits");

        byte[] header = new byte[INFO_END];
        bytes.get(0, header);
        header[4] = (byte) LAST_BLOCK;
        FrameIndex index = new FrameIndex(header, bytes.limit());
        while (at < bytes.limit() && (stated == 0 ? !Tags.isTrailer(bytes, at) : index.samples() < stated)) {
            Header frame = headerAt(at);
            int end = frame == null ? -1 : endOfFrame(at, frame, index.samples() + frame.samples == stated);
            if (frame == null || end < 0) {
                throw bad(name, "is damaged or cut short: the FLAC frame at byte " + at + " fails its checksum");
            }
            index.add(bytes, at, end - at, frame.samples);
            at = end;
        }
        if (index.samples() < stated) {
            throw bad(name, "is cut short: it has " + index.samples() + " of its " + stated + " samples");
        }
        if (index.samples() == 0) throw SoundFile.silent(name);
        int channels = (int) (format >> 41 & 7) + 1;
        return new FramedFile.Content(
                FramedFile.Format.FLAC, channels, (int) (format >>> 44), index.build(), 0, index.samples());
    }

    /** Returns where the frames start. */
    private int readMetadata() {
        int at = 4;
        for (boolean last = false; !last; ) {
            int head = at + 4 <= bytes.limit() ? bytes.getInt(at) : -1;
            int length = head & 0xFF_FFFF;
            int type = head >> 24 & ~LAST_BLOCK & 0xFF;
            if (length > bytes.limit() - at - 4) throw bad(name, "is cut short, in the FLAC header at byte " + at);
            if (at == 4 && (type != 0 || length != INFO_END - 8)) {
                throw bad(name, "is a damaged FLAC: it does not start with its format");
            }
            if (type == COMMENTS) tags = Tags.comments(bytes.slice(at + 4, length));
            last = head < 0;
            at += 4 + length;
        }
        return at;
    }

    /** A frame states no length. It ends where its checksum comes out right and the next frame, or the file, does. */
    private int endOfFrame(int start, Header frame, boolean last) {
        long nextNumber = frame.number + (frame.countsSamples ? frame.samples : 1);
        byte[] array = bytes.array();
        int offset = bytes.arrayOffset();
        int crc = 0;
        int lastMatch = -1;
        for (int end = start + 1; end <= bytes.limit(); end++) {
            crc = (crc << 8 & 0xFFFF) ^ CRC_TABLE[crc >> 8 ^ (array[offset + end - 1] & 0xFF)];
            if (crc != 0 || end - start < SHORTEST_FRAME) continue;
            Header next = headerAt(end);
            if (end == bytes.limit() || Tags.isTrailer(bytes, end) || (next != null && next.number == nextNumber)) {
                return end;
            }
            lastMatch = end;
        }
        return last ? lastMatch : -1; // Anything may follow the last frame.
    }

    private @Nullable Header headerAt(int at) {
        if (at + SHORTEST_FRAME > bytes.limit() || (bytes.getShort(at) & 0xFFFE) != 0xFFF8) return null;
        // The number is coded as UTF-8 codes a character.
        int lead = bytes.get(at + 4) & 0xFF;
        int ones = Integer.numberOfLeadingZeros(~(lead << 24));
        int sizeAt = at + 4 + Math.max(1, ones);
        int size = bytes.get(at + 2) >> 4 & 15;
        if (size == 0 || sizeAt + 2 > bytes.limit()) return null;
        long number = lead & (0x7F >> ones);
        for (int i = at + 5; i < sizeAt; i++) number = number << 6 | (bytes.get(i) & 0x3F);
        int samples = switch (size) {
            case 1 -> 192;
            case 2, 3, 4, 5 -> 144 << size;
            case 6 -> Byte.toUnsignedInt(bytes.get(sizeAt)) + 1;
            case 7 -> Short.toUnsignedInt(bytes.getShort(sizeAt)) + 1;
            default -> 1 << size;
        };
        return new Header((bytes.get(at + 1) & 1) != 0, number, samples);
    }

    private static int crcOfByte(int value) {
        int crc = value << 8;
        for (int bit = 0; bit < 8; bit++) crc = (crc << 1 & 0xFFFF) ^ (crc >= 0x8000 ? 0x8005 : 0);
        return crc;
    }
}

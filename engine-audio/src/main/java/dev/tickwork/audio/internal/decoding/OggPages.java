package dev.tickwork.audio.internal.decoding;

import static dev.tickwork.audio.internal.decoding.SoundFile.bad;
import static dev.tickwork.audio.internal.decoding.SoundFile.has;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Takes the Vorbis sound out of an Ogg file. The file is a chain of links that play in turn, and each link interleaves
 * the pages of streams that play together, such as video and sound. stb_vorbis knows of neither, and it ignores
 * checksums and plays damage as noise.
 */
final class OggPages {
    /** Each link has a decoder of its own while the file plays. */
    static final int MAX_LINKS = 256;

    /** Where the first packet starts in a Vorbis stream's first page. */
    static final int FIRST_PACKET_AT = 28;

    private static final String CAPTURE = "OggS";
    private static final String VORBIS = "\1vorbis";
    private static final int VORBIS_HEADER_BYTES = 30;
    private static final int PAGE_HEADER_BYTES = 27;
    private static final int FLAGS_AT = 5;
    private static final int POSITION_AT = 6;
    private static final int SERIAL_AT = 14;
    private static final int CHECKSUM_AT = 22;
    private static final int FIRST_PAGE = 2;
    private static final int LAST_PAGE = 4;
    private static final int MOST_FRAMES_IN_A_PAGE = 255 * 4096;
    private static final int[] CRC_TABLE =
            IntStream.range(0, 256).map(OggPages::crcOfByte).toArray();

    private final String name;
    private final ByteBuffer bytes;
    private final ByteBuffer kept;
    private int at;

    /** The frame at which a stream ends, and about how many it has: one cut from a broadcast does not count from 0. */
    record Span(long end, long frames) {}

    private OggPages(String name, ByteBuffer bytes) {
        this.name = name;
        this.bytes = bytes;
        kept = ByteBuffer.allocate(bytes.limit());
    }

    /** Returns the checked pages of each link's first Vorbis stream. */
    static List<ByteBuffer> vorbisStreams(String name, ByteBuffer bytes) {
        OggPages file = new OggPages(name, bytes);
        List<ByteBuffer> streams = new ArrayList<>();
        do {
            if (streams.size() == MAX_LINKS) {
                throw bad(name, "chains more than the limit of " + MAX_LINKS + " Ogg streams; save it as one");
            }
            streams.add(file.readLink());
        } while (file.findLink());
        return streams;
    }

    /** Reads the positions in the pages of one of the {@link #vorbisStreams}. */
    static Span span(ByteBuffer pages) {
        long start = 0;
        long end = 0;
        for (int page = 0; page < pages.limit(); ) {
            long position = pages.getLong(page + POSITION_AT);
            if (end == 0 && position > MOST_FRAMES_IN_A_PAGE) {
                start = position - MOST_FRAMES_IN_A_PAGE;
            }
            end = Math.max(end, position);
            int lengths = page + PAGE_HEADER_BYTES;
            int segments = Byte.toUnsignedInt(pages.get(lengths - 1));
            page = lengths + segments;
            for (int i = 0; i < segments; i++) {
                page += Byte.toUnsignedInt(pages.get(lengths + i));
            }
        }
        return new Span(end, end - start);
    }

    /** Returns the comments of one of the {@link #vorbisStreams}: its second packet, which a picture spreads over pages. */
    static ByteBuffer comments(ByteBuffer pages) {
        ByteArrayOutputStream packet = new ByteArrayOutputStream();
        for (int page = 0, ended = 0; page < pages.limit() && ended < 2; ) {
            int lengths = page + PAGE_HEADER_BYTES;
            int segments = Byte.toUnsignedInt(pages.get(lengths - 1));
            page = lengths + segments;
            for (int i = 0; i < segments; i++) {
                int length = Byte.toUnsignedInt(pages.get(lengths + i));
                if (ended == 1) packet.write(pages.array(), pages.arrayOffset() + page, length);
                if (length < 255) ended++;
                page += length;
            }
        }
        return ByteBuffer.wrap(packet.toByteArray()).position(Math.min(VORBIS.length(), packet.size()));
    }

    private ByteBuffer readLink() {
        int start = at;
        int keptBefore = kept.position();
        int serial = 0;
        String other = "";
        boolean ended = false;
        // The first pages of all the link's streams come before any other page.
        for (boolean opening = true; at < bytes.limit() && (has(bytes, at, CAPTURE) || !(ended || isTag())); ) {
            int end = endOfPage();
            boolean first = (bytes.get(at + FLAGS_AT) & FIRST_PAGE) != 0;
            if (first && !opening) {
                break;
            }
            opening = first;
            int packet = at + PAGE_HEADER_BYTES + Byte.toUnsignedInt(bytes.get(at + PAGE_HEADER_BYTES - 1));
            boolean found = kept.position() > keptBefore;
            boolean chosen = found && !ended && bytes.getInt(at + SERIAL_AT) == serial;
            if (first && !found) {
                chosen = packet == at + FIRST_PACKET_AT
                        && has(bytes, packet, VORBIS)
                        && end - packet >= VORBIS_HEADER_BYTES;
                serial = bytes.getInt(at + SERIAL_AT);
                other = other.isEmpty() ? codecAt(packet) : other;
            } else if (at == start) {
                throw bad(name, "is damaged: the Ogg stream at byte " + at + " lacks its first page");
            }
            if (chosen) {
                ended = (bytes.get(at + FLAGS_AT) & LAST_PAGE) != 0;
                kept.put(bytes.slice(at, end - at));
            }
            at = end;
        }
        if (kept.position() == keptBefore) {
            String kind = other.isEmpty() ? "Ogg with no Vorbis sound in it" : "Ogg " + other;
            throw SoundFile.unsupported(name, kind + (start == 0 ? "" : " from byte " + start + " on"));
        }
        return kept.slice(keptBefore, kept.position() - keptBefore).order(ByteOrder.LITTLE_ENDIAN);
    }

    private boolean isTag() {
        return has(bytes, at, "TAG") || has(bytes, at, "ID3") || has(bytes, at, "APETAGEX");
    }

    /** Skips the tags that lie between files that were joined, or at the end. Returns whether a link follows. */
    private boolean findLink() {
        // A Vorbis header counts too, so that damage to the start of its page is not taken for a tag.
        while (at < bytes.limit() && !has(bytes, at, CAPTURE + "\0\2") && !has(bytes, at + FIRST_PACKET_AT, VORBIS)) {
            at++;
        }
        return at < bytes.limit();
    }

    private String codecAt(int packet) {
        if (has(bytes, packet, "OpusHead")) {
            return "Opus";
        }
        return has(bytes, packet, "\177FLAC") ? "FLAC" : has(bytes, packet, "Speex") ? "Speex" : "";
    }

    private int endOfPage() {
        int end = at + PAGE_HEADER_BYTES;
        int segments = end > bytes.limit() ? 0 : Byte.toUnsignedInt(bytes.get(end - 1));
        for (int i = 0; i < segments && end <= bytes.limit(); i++) {
            end++;
            end += end > bytes.limit() ? 0 : Byte.toUnsignedInt(bytes.get(at + PAGE_HEADER_BYTES + i));
        }
        if (end > bytes.limit()) {
            throw bad(name, "is cut short, in the Ogg page at byte " + at);
        }
        int crc = 0;
        for (int i = at; i < end; i++) {
            boolean inChecksum = i - at >= CHECKSUM_AT && i - at < CHECKSUM_AT + Integer.BYTES;
            crc = (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ (inChecksum ? 0 : Byte.toUnsignedInt(bytes.get(i)))];
        }
        if (!has(bytes, at, CAPTURE) || crc != bytes.getInt(at + CHECKSUM_AT)) {
            throw bad(name, "is damaged: the Ogg page at byte " + at + " fails its checksum");
        }
        return end;
    }

    /** Ogg's CRC runs from the top bit down, unlike the JDK's. */
    private static int crcOfByte(int value) {
        int crc = value << 24;
        for (int bit = 0; bit < 8; bit++) {
            crc = (crc << 1) ^ (crc < 0 ? 0x04C11DB7 : 0);
        }
        return crc;
    }
}

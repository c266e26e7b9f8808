package dev.tickwork.audio.internal;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryUtil;

/** An Ogg Vorbis file. stb_vorbis ignores checksums and plays damage as noise, so the pages are checked first. */
final class OggFile extends SoundFile {
    private static final int PAGE_HEADER_BYTES = 27;
    private static final int CHECKSUM_AT = 22;
    private static final int LAST_PAGE = 4;
    private static final int[] CRC_TABLE =
            IntStream.range(0, 256).map(OggFile::crcOfByte).toArray();

    private final ByteBuffer pages;

    private OggFile(String name, int channels, int rate, ByteBuffer pages) {
        super(name, channels, rate);
        this.pages = pages;
    }

    static OggFile parse(String name, ByteBuffer bytes) {
        int at = endOfPage(name, bytes, 0);
        int header = PAGE_HEADER_BYTES + Byte.toUnsignedInt(bytes.get(PAGE_HEADER_BYTES - 1));
        if (!has(bytes, header, "\1vorbis") || at < header + 16) {
            throw unsupported(name, has(bytes, header, "OpusHead") ? "Ogg Opus" : "Ogg, but not Vorbis");
        }
        boolean ended = false;
        while (at < bytes.limit() && !ended) {
            int end = endOfPage(name, bytes, at);
            ended = (bytes.get(at + 5) & LAST_PAGE) != 0;
            at = end;
        }
        if (has(bytes, at, "OggS")) {
            throw bad(name, "holds a second Ogg stream at byte " + at + "; save it as one");
        }
        int channels = Byte.toUnsignedInt(bytes.get(header + 11));
        return new OggFile(name, channels, bytes.getInt(header + 12), bytes.slice(0, at));
    }

    private static int endOfPage(String name, ByteBuffer bytes, int start) {
        int end = start + PAGE_HEADER_BYTES;
        int segments = end > bytes.limit() ? 0 : Byte.toUnsignedInt(bytes.get(end - 1));
        for (int i = 0; i < segments && end <= bytes.limit(); i++) {
            end++;
            end += end > bytes.limit() ? 0 : Byte.toUnsignedInt(bytes.get(start + PAGE_HEADER_BYTES + i));
        }
        if (end > bytes.limit()) {
            throw bad(name, "is cut short, in the Ogg page at byte " + start);
        }
        int crc = 0;
        for (int i = start; i < end; i++) {
            boolean inChecksum = i - start >= CHECKSUM_AT && i - start < CHECKSUM_AT + Integer.BYTES;
            crc = (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ (inChecksum ? 0 : Byte.toUnsignedInt(bytes.get(i)))];
        }
        if (!has(bytes, start, "OggS") || crc != bytes.getInt(start + CHECKSUM_AT)) {
            throw bad(name, "is damaged: the Ogg page at byte " + start + " fails its checksum");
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

    @Override
    Decoder open() {
        ByteBuffer copy = MemoryUtil.memAlloc(pages.limit()).put(0, pages, 0, pages.limit());
        int[] error = new int[1];
        long vorbis = stb_vorbis_open_memory(copy, error, null);
        if (vorbis == MemoryUtil.NULL) {
            MemoryUtil.memFree(copy);
            throw bad(name, "has Vorbis headers that cannot be decoded (stb_vorbis error " + error[0] + ")");
        }
        return new Decoder() {
            @Override
            public int read(short[] out) {
                return channels * stb_vorbis_get_samples_short_interleaved(vorbis, channels, out);
            }

            @Override
            public void rewind() {
                stb_vorbis_seek_start(vorbis);
            }

            @Override
            public void close() {
                stb_vorbis_close(vorbis);
                MemoryUtil.memFree(copy);
            }
        };
    }
}

package dev.tickwork.audio.internal.decoding;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;

import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.system.MemoryUtil;

/** One Vorbis stream of an Ogg file. */
final class OggFile extends SoundFile {
    private static final int CHANNELS_AT = OggPages.FIRST_PACKET_AT + 11;
    private static final int RATE_AT = CHANNELS_AT + 1;

    private final ByteBuffer pages;

    private OggFile(String name, ByteBuffer pages) {
        super(name, Byte.toUnsignedInt(pages.get(CHANNELS_AT)), pages.getInt(RATE_AT));
        this.pages = pages;
    }

    static SoundFile parse(String name, ByteBuffer bytes) {
        List<OggFile> links = OggPages.vorbisStreams(name, bytes).stream()
                .map(pages -> new OggFile(name, pages))
                .toList();
        return links.size() == 1 ? links.get(0) : new ChainedFile(name, links);
    }

    @Override
    public Decoder open() {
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

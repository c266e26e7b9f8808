package dev.tickwork.audio.internal.decoding;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Decodes Vorbis with stb_vorbis. Nothing else in this package needs native code. */
final class StbVorbis {
    private StbVorbis() {}

    static SoundFile.Decoder open(String name, ByteBuffer pages, int channels) {
        ByteBuffer copy = MemoryUtil.memAlloc(pages.limit()).put(0, pages, 0, pages.limit());
        int[] error = new int[1];
        long vorbis = stb_vorbis_open_memory(copy, error, null);
        if (vorbis == MemoryUtil.NULL) {
            MemoryUtil.memFree(copy);
            throw SoundFile.bad(name, "has Vorbis headers that cannot be decoded (stb_vorbis error " + error[0] + ")");
        }
        return new SoundFile.Decoder() {
            @Override
            public int read(short[] out) {
                return channels * stb_vorbis_get_samples_short_interleaved(vorbis, channels, out);
            }

            @Override
            public void rewind() {
                stb_vorbis_seek_start(vorbis);
            }

            @Override
            public void seek(long frame) {
                if (frame == 0 || !stb_vorbis_seek(vorbis, (int) frame)) rewind();
            }

            @Override
            public void close() {
                stb_vorbis_close(vorbis);
                MemoryUtil.memFree(copy);
            }
        };
    }
}

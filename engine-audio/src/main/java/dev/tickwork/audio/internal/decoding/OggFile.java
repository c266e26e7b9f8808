package dev.tickwork.audio.internal.decoding;

import dev.tickwork.audio.spi.AudioBackend.VorbisStream;
import java.nio.ByteBuffer;
import java.util.List;

/** One Vorbis stream of an Ogg file. */
final class OggFile extends SoundFile {
    private static final int CHANNELS_AT = OggPages.FIRST_PACKET_AT + 11;
    private static final int RATE_AT = CHANNELS_AT + 1;

    /** Opens a stream's pages. */
    @FunctionalInterface
    interface Codec {
        Decoder open(String name, ByteBuffer pages, int channels);
    }

    private final ByteBuffer pages;
    private final Codec codec;

    private OggFile(String name, ByteBuffer pages, Codec codec) {
        super(name, Byte.toUnsignedInt(pages.get(CHANNELS_AT)), pages.getInt(RATE_AT));
        this.pages = pages;
        this.codec = codec;
    }

    static SoundFile parse(String name, ByteBuffer bytes, Codec codec) {
        List<OggFile> links = OggPages.vorbisStreams(name, bytes).stream()
                .map(pages -> new OggFile(name, pages, codec))
                .toList();
        if (links.size() > 1) {
            return new ChainedFile(name, links);
        }
        OggFile file = links.get(0);
        return file.looping(LoopPoints.of(file, Tags.comments(OggPages.comments(file.pages))));
    }

    @Override
    public Decoder open() {
        return codec.open(name, pages, channels);
    }

    @Override
    double statedSeconds() {
        return (double) OggPages.span(pages).frames() / rate;
    }

    @Override
    List<VorbisStream> vorbisStreams() {
        byte[] copy = new byte[pages.limit()];
        pages.get(0, copy);
        return List.of(new VorbisStream(copy, OggPages.span(pages).end(), rate));
    }
}

package dev.tickwork.audio.internal.decoding;

import dev.tickwork.audio.spi.AudioBackend.VorbisStream;
import java.util.ArrayList;
import java.util.List;

/** Sounds that play one after another as one, at the highest rate and with the most channels of any. */
final class ChainedFile extends SoundFile {
    private final List<? extends SoundFile> links;

    ChainedFile(String name, List<? extends SoundFile> links) {
        super(
                name,
                links.stream().mapToInt(link -> link.channels).max().orElseThrow(),
                links.stream().mapToInt(link -> link.rate).max().orElseThrow());
        this.links = links;
    }

    @Override
    double statedSeconds() {
        return links.stream().mapToDouble(SoundFile::statedSeconds).sum();
    }

    @Override
    List<VorbisStream> vorbisStreams() {
        return links.stream().flatMap(link -> link.vorbisStreams().stream()).toList();
    }

    /** Opens every link at once, so that a bad one is found on loading and playing makes no garbage. */
    @Override
    public Decoder open() {
        List<Decoder> decoders = new ArrayList<>();
        try {
            for (SoundFile link : links) {
                boolean alike = link.channels == channels && link.rate == rate;
                decoders.add(alike ? link.open() : new Upsampler(link, channels, rate));
            }
        } catch (RuntimeException e) {
            decoders.forEach(Decoder::close);
            throw e;
        }
        return new Decoder() {
            private int current;

            @Override
            public int read(short[] out) {
                for (; current < decoders.size(); current++) {
                    int count = decoders.get(current).read(out);
                    if (count > 0) {
                        return count;
                    }
                }
                return 0;
            }

            @Override
            public void rewind() {
                for (int i = 0; i < decoders.size(); i++) {
                    decoders.get(i).rewind();
                }
                current = 0;
            }

            @Override
            public void close() {
                for (int i = 0; i < decoders.size(); i++) {
                    decoders.get(i).close();
                }
            }
        };
    }
}

package dev.tickwork.audio.internal.openal;

import dev.tickwork.audio.internal.mixing.CrossFader;
import dev.tickwork.audio.internal.mixing.LastingVoices;
import dev.tickwork.audio.internal.mixing.Voices;
import dev.tickwork.audio.internal.requests.Requests;
import java.util.List;
import java.util.stream.Stream;

/** Everything that sounds on one device, which it owns. One thread uses it. */
final class Mixer implements AutoCloseable {
    final Device device;
    private final ClipBuffers buffers = new ClipBuffers();
    private final List<ClipSource> sources = Stream.generate(() -> new ClipSource(buffers))
            .limit(Voices.SOURCES + LastingVoices.SOURCES)
            .toList();
    private final List<MusicStream> streams =
            Stream.generate(MusicStream::new).limit(CrossFader.SOURCES).toList();
    private final Voices voices = new Voices(sources);
    private final LastingVoices lasting = new LastingVoices(sources.subList(Voices.SOURCES, sources.size()));
    private final CrossFader music = new CrossFader(streams);

    /** Takes a device that was just opened, and so is current on this thread. */
    Mixer(Device device) {
        this.device = device;
    }

    /** Starts and clears the requested sounds, and moves fades on by {@code seconds}. Call it every few milliseconds. */
    void update(Requests requests, float seconds) {
        device.makeCurrent();
        voices.update(requests, seconds);
        lasting.update(requests, seconds);
        buffers.freeReleased(voices, lasting);
        requests.clearShots();
        music.update(requests, seconds);
    }

    @Override
    public void close() {
        device.makeCurrent();
        sources.forEach(ClipSource::close);
        buffers.close();
        streams.forEach(MusicStream::close);
        device.close();
    }
}

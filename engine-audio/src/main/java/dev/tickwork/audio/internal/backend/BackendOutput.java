package dev.tickwork.audio.internal.backend;

import dev.tickwork.audio.internal.decoding.BackendLoader;
import dev.tickwork.audio.internal.mixing.CrossFader;
import dev.tickwork.audio.internal.mixing.LastingVoices;
import dev.tickwork.audio.internal.mixing.Voices;
import dev.tickwork.audio.internal.requests.AudioOutput;
import dev.tickwork.audio.internal.requests.Requests;
import dev.tickwork.audio.spi.AudioBackend;
import java.util.ArrayList;
import java.util.List;

/** Plays requests on a back end, with the same voices and fades as on OpenAL. */
public final class BackendOutput implements AudioOutput {
    private final AudioBackend backend;
    private final Voices voices;
    private final LastingVoices lasting;
    private final CrossFader music;

    public BackendOutput(AudioBackend backend, BackendLoader loader) {
        this.backend = backend;
        List<BackendSource> sources = new ArrayList<>();
        while (sources.size() < Voices.SOURCES + CrossFader.SOURCES + LastingVoices.SOURCES) {
            sources.add(new BackendSource(backend.newSource(), loader));
        }
        voices = new Voices(sources.subList(0, Voices.SOURCES));
        music = new CrossFader(sources.subList(Voices.SOURCES, sources.size()));
        lasting = new LastingVoices(sources.subList(Voices.SOURCES + CrossFader.SOURCES, sources.size()));
    }

    @Override
    public void submit(Requests requests) {
        float seconds = backend.poll();
        // Effects that waited would all sound at once, and tracks that were never heard would fade out aloud.
        if (backend.isRunning()) {
            voices.update(requests, seconds);
            lasting.update(requests, seconds);
            music.update(requests, seconds);
        }
    }
}

package dev.tickwork.audio.internal;

import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Natives;
import dev.tickwork.core.internal.Option;
import dev.tickwork.core.internal.Plugin;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds speakers and {@code --audio-out} to a run. A headless run without that option gets no sound code at all. */
public final class AudioExtension implements Extension {
    private final Option<Path> audioOut = Option.path("--audio-out", "F.wav", "save the mixed sound");

    public AudioExtension() {}

    @Override
    public int order() {
        return 0;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(audioOut);
    }

    @Override
    public @Nullable Plugin open(Host host) {
        Natives.prepare();
        Path file = audioOut.get();
        if (file == null && host.isHeadless()) {
            return null;
        }
        Recorder recorder =
                file == null ? null : new Recorder(file, host.definition().ticksPerSecond());
        Speakers speakers = host.isHeadless() ? null : Speakers.start(Device::openDefault, Speakers.RETRY_NANOS);
        return new AudioPlugin(host, speakers, recorder);
    }
}

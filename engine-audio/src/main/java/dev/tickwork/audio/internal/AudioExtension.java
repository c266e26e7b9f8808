package dev.tickwork.audio.internal;

import dev.tickwork.audio.internal.decoding.DecodingLoader;
import dev.tickwork.audio.internal.openal.Recorder;
import dev.tickwork.audio.internal.openal.Speakers;
import dev.tickwork.audio.internal.requests.SoundPlayer;
import dev.tickwork.core.Option;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import java.nio.file.Path;
import java.util.List;

/**
 * Adds speakers and {@code --audio-out} to a window, so that sound goes on from one run to the next. A headless window
 * without that option gets no sound code at all.
 */
public final class AudioExtension implements Extension {
    private static final Option<Path> AUDIO_OUT = Option.path("--audio-out", "F.wav", "save the mixed sound");

    public AudioExtension() {}

    @Override
    public int order() {
        return 0;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(AUDIO_OUT);
    }

    @Override
    public void open(Wiring wiring) {
        Path file = wiring.options().get(AUDIO_OUT);
        Screen screen = wiring.get(Screen.class);
        if (file == null && screen.isHeadless()) {
            return;
        }
        // The player comes first, so that a recorder has a tick's requests before it mixes that tick.
        SoundPlayer player = PlayerWiring.open(wiring, new DecodingLoader());
        if (file != null) {
            Recorder recorder = new Recorder(file, wiring.get(Definition.class).ticksPerSecond());
            wiring.add(recorder);
            player.addOutput(recorder);
        }
        if (!screen.isHeadless()) {
            Speakers speakers = Speakers.start(wiring.get(Notices.class));
            wiring.add(speakers);
            player.addOutput(speakers);
        }
    }

    @Override
    public void openRun(Wiring wiring) {
        PlayerWiring.openRun(wiring);
    }
}

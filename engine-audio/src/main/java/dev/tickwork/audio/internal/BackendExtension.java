package dev.tickwork.audio.internal;

import dev.tickwork.audio.internal.backend.BackendOutput;
import dev.tickwork.audio.internal.decoding.BackendLoader;
import dev.tickwork.audio.spi.AudioBackend;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import java.util.ServiceLoader;

/** Plays a window's sound on an {@link AudioBackend}. A web build has this in place of {@link AudioExtension}. */
public final class BackendExtension implements Extension {
    public BackendExtension() {}

    @Override
    public int order() {
        return 0;
    }

    @Override
    public void open(Wiring wiring) {
        if (wiring.get(Screen.class).isHeadless()) {
            return;
        }
        AudioBackend backend = ServiceLoader.load(AudioBackend.class).iterator().next();
        wiring.add(backend);
        BackendLoader loader = new BackendLoader(backend);
        PlayerWiring.open(wiring, loader).addOutput(new BackendOutput(backend, loader));
    }

    @Override
    public void openRun(Wiring wiring) {
        PlayerWiring.openRun(wiring);
    }
}

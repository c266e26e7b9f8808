package dev.tickwork.ui.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.DataFolder;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.input.Key;
import dev.tickwork.ui.Particles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The UI's part in one run. */
final class UiPlugin implements Plugin, DebugOverlay {
    static final Key DEBUG_KEY = Key.F3;

    final ParticlePool particles;
    final PauseScreen pause;
    private final Host host;
    private final List<Section> sections = new ArrayList<>();
    private final @Nullable Preferences preferences;

    /** Exists only while it shows, so that it costs nothing and holds nothing otherwise. */
    private @Nullable DebugPanel debug;

    UiPlugin(Host host, boolean startWithDebug) {
        this.host = host;
        particles = new ParticlePool(host.definition().ticksPerSecond());
        preferences = host.isHeadless()
                ? null
                : new Preferences(
                        DataFolder.of(host.definition()).resolve(Preferences.FILE_NAME),
                        host.definition(),
                        host.settings(),
                        host.bindings());
        pause = new PauseScreen(host, this::savePreferences);
        debug = startWithDebug ? new DebugPanel(host, sections) : null;
    }

    @Override
    public void start() {
        if (preferences != null) {
            preferences.load(host::announce);
        }
    }

    @Override
    public void started(Simulation simulation) {
        particles.follow(simulation);
    }

    @Override
    public void frame(float realSeconds) {
        if (host.devices().wasPressed(DEBUG_KEY) && !host.bindings().isBound(DEBUG_KEY)) {
            setShown(!isShown());
        }
        if (debug != null) {
            debug.frame();
        }
        if (!host.isHeadless()) {
            pause.frame(realSeconds);
        }
    }

    @Override
    public void cue(Playing cue) {
        if (cue.effect() instanceof Particles burst) {
            particles.add(burst, cue, host.simulation().tick());
        }
    }

    @Override
    public void shown(Simulation simulation) {
        particles.follow(simulation);
    }

    @Override
    public void jumped(Simulation simulation) {
        particles.clear();
        particles.follow(simulation);
    }

    @Override
    public void draw(Canvas canvas) {
        particles.draw(canvas);
        if (debug != null) {
            debug.drawOutlines(canvas);
        }
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (debug != null) {
            debug.draw(canvas);
        }
        pause.draw(canvas);
    }

    @Override
    public void close() {
        // Hotkeys change settings too, and the window may close with the menu open.
        savePreferences();
    }

    @Override
    public boolean isShown() {
        return debug != null;
    }

    @Override
    public void setShown(boolean shown) {
        if (shown != isShown()) {
            debug = shown ? new DebugPanel(host, sections) : null;
        }
    }

    @Override
    public void add(Section section) {
        sections.add(section);
    }

    private void savePreferences() {
        if (preferences != null) {
            preferences.save(host::announce);
        }
    }
}

package dev.tickwork.core;

import dev.tickwork.core.internal.view.BlankCanvas;
import dev.tickwork.core.spi.AssetLoader;
import dev.tickwork.core.spi.Display;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.TickListener;
import dev.tickwork.core.spi.Wiring;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A module for core's tests: it notes what it is told, and stands in for the window, which is on a higher layer. */
public final class Probe
        implements Extension, Display, EffectReceiver, AssetLoader, TickListener, Reporter, AutoCloseable {
    private static final Option<Boolean> NO_WINDOW = Option.flag("--no-window", "Supply no display.");
    private static final Option<Path> OUT = Option.path("--out", "F", "Name a file.");

    final List<String> heard = new ArrayList<>();
    int opened;
    int frames;
    boolean isOpen;
    private View view;

    static Probe of(Engine engine) {
        return engine.view().find(Probe.class);
    }

    @Override
    public int order() {
        return 0;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(NO_WINDOW, OUT);
    }

    @Override
    public void open(Wiring wiring) {
        view = wiring.get(View.class);
        opened++;
        isOpen = true;
        if (!wiring.options().has(NO_WINDOW)) {
            wiring.add(this);
        }
    }

    @Override
    public void receive(PlayedEffect played) {
        if (played.effect() instanceof Sound sound) {
            heard.add("cue " + sound.name());
        }
    }

    @Override
    public void keepOnly(Set<Asset> needed) {
        heard.add("keep " + needed.stream().map(Asset::name).toList());
    }

    @Override
    public void load(Asset asset) {}

    @Override
    public void crashed(Simulation simulation, long tick, Throwable cause) {
        heard.add("crashed " + tick);
    }

    @Override
    public void finish(Map<String, String> lastLine) {
        heard.add("finish");
    }

    @Override
    public boolean poll() {
        return isOpen;
    }

    @Override
    public Canvas begin() {
        return new BlankCanvas(view);
    }

    @Override
    public int end() {
        frames++;
        return 0;
    }

    @Override
    public void present() {}

    @Override
    public int refreshRate() {
        return 60;
    }

    @Override
    public void close() {
        isOpen = false;
    }
}

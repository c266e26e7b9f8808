package dev.tickwork.replay.internal.live;

import dev.tickwork.core.Option;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.replay.ReplayOptions;
import dev.tickwork.replay.internal.ReplayRun;
import dev.tickwork.replay.internal.controls.Hotkeys;
import dev.tickwork.time.Timeline;
import java.util.List;

/** Brings {@code --watch}. */
public final class WatchExtension implements Extension {
    public WatchExtension() {}

    @Override
    public int order() {
        return -15;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(ReplayOptions.WATCH);
    }

    @Override
    public void open(Wiring wiring) {
        if (wiring.options().has(ReplayOptions.WATCH)) {
            ClassFolder folder = ClassFolder.ofCaller();
            folder.pinRunningClasses();
            wiring.add(new Watcher(folder));
        }
    }

    @Override
    public void openRun(Wiring wiring) {
        Watcher watcher = wiring.find(Watcher.class);
        if (watcher != null) {
            wiring.add(new LiveCoding(
                    wiring.get(Run.class),
                    wiring.get(Stepper.class),
                    wiring.get(Steering.class),
                    wiring.get(LocalInput.class),
                    wiring.get(Screen.class),
                    wiring.get(Timeline.class),
                    wiring.get(Notices.class),
                    wiring.get(Hotkeys.class),
                    wiring.get(ReplayRun.class),
                    watcher,
                    wiring.get(View.class).lastEnding() == null));
            Catalog catalog = wiring.find(Catalog.class);
            if (catalog != null) wiring.add(new LiveTexts(catalog, wiring.get(Notices.class)));
        }
    }
}

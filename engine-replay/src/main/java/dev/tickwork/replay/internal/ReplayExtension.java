package dev.tickwork.replay.internal;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FileOpener;
import dev.tickwork.core.spi.Hotkey;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.replay.ReplayOptions;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.Saves;
import dev.tickwork.replay.internal.controls.Hotkeys;
import dev.tickwork.replay.internal.recording.EndedRecordings;
import dev.tickwork.replay.internal.storage.Locations;
import dev.tickwork.replay.internal.storage.StorageLocations;
import java.util.List;
import java.util.Map;

/** Brings replays, rewind and saves to a window and to each of its runs. */
public final class ReplayExtension implements Extension, FileOpener {
    private record FirstOptions(Options options) {}

    public ReplayExtension() {}

    @Override
    public int order() {
        return -20;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(
                ReplayOptions.RECORD,
                ReplayOptions.REPLAY,
                ReplayOptions.SEEK,
                ReplayOptions.UNCHECKED,
                ReplayOptions.SAVE,
                ReplayOptions.LOAD);
    }

    @Override
    public Opened open(Definition game, String name, byte[] content) {
        return GivenFiles.open(game, name, content);
    }

    @Override
    public void open(Wiring wiring) {
        wiring.add(new FirstOptions(wiring.options()));
        if (wiring.find(Locations.class) == null) {
            wiring.add(new StorageLocations(() -> wiring.get(Storage.class)));
        }
        Rewind rewind = wiring.get(Definition.class).feature(Rewind.class);
        if (rewind != null) {
            wiring.add(new Hotkey("Rewind", rewind.controls()));
        }
        wiring.add(new EndedRecordings(wiring.get(Notices.class)));
        wiring.add(new Hotkeys(
                wiring.get(Devices.class),
                wiring.get(Bindings.class),
                wiring.get(InputFocus.class),
                wiring.get(View.class)));
        // The slots wait for the first run to start, since a later extension may bring the storage.
        wiring.add(new RunListener() {
            @Override
            public void start(Simulation simulation) {
                if (wiring.find(Saves.class) == null) {
                    wiring.add(Saves.of(simulation.definition(), wiring.get(Storage.class)));
                }
            }
        });
    }

    @Override
    public void openRun(Wiring wiring) {
        boolean isFirst = wiring.get(View.class).lastEnding() == null;
        new RunWiring(wiring)
                .addParts(
                        isFirst
                                ? Map.of()
                                : wiring.get(FirstOptions.class).options().gameOptions());
    }
}

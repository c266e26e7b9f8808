package dev.tickwork.replay.internal;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunSetup;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Devices;
import dev.tickwork.replay.ReplayOptions;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.internal.controls.Hotkeys;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.playback.Playback;
import dev.tickwork.replay.internal.playback.PlaybackBar;
import dev.tickwork.replay.internal.recording.EndedRecordings;
import dev.tickwork.replay.internal.recording.Recorders;
import dev.tickwork.replay.internal.recording.Rewinder;
import dev.tickwork.replay.internal.storage.Location;
import dev.tickwork.replay.internal.storage.Locations;
import dev.tickwork.replay.internal.storage.ReplayFolder;
import dev.tickwork.replay.internal.storage.SaveFile;
import dev.tickwork.time.Timeline;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds this module's parts for one run, from its options and the engine's roles. */
final class RunWiring {
    private final Wiring wiring;
    private final Options options;
    private final Definition game;
    private final Run run;
    private final View view;
    private final Hotkeys keys;
    private final Locations locations;
    private final Recorders recorders;
    private final MovedFiles moved;

    RunWiring(Wiring wiring) {
        this.wiring = wiring;
        options = wiring.options();
        game = wiring.get(Definition.class);
        run = wiring.get(Run.class);
        view = wiring.get(View.class);
        keys = wiring.get(Hotkeys.class);
        locations = wiring.get(Locations.class);
        ReplayFolder folder = new ReplayFolder(() -> wiring.get(Storage.class), locations);
        recorders = new Recorders(run, wiring.get(Notices.class), folder, wiring.get(EndedRecordings.class));
        moved = new MovedFiles(game, run.assets());
    }

    /** Adds the parts. {@code inherited} are the game's options that the run has only because the first run had them. */
    void addParts(Map<String, String> inherited) {
        checkUsage();
        RunSetup setup = wiring.get(RunSetup.class);
        StartingFile start = new StartingFile(
                this::readStart,
                source -> moved.adopt(source, moved.withoutInherited(source, setup.config(), inherited)),
                setup,
                wiring.get(EndedRecordings.class));
        // A bad file is refused before a window opens. Only a slot must wait, for a later extension may bring the
        // storage.
        boolean usesFiles = replaysGiven() + savesGiven() > 0 || options.has(ReplayOptions.RECORD);
        if (usesFiles && (options.has(StartingFile.SLOT) || !start.prepare())) {
            wiring.add(start);
        }
        ReplayRun replays = new ReplayRun(
                run,
                wiring.get(Steering.class),
                wiring.get(Notices.class),
                wiring.get(Screen.class),
                view,
                keys,
                recorders,
                moved,
                new ReplayRun.Plan(
                        start::recording,
                        file -> locations.at(file).read(),
                        this::newPlayback,
                        this::newRewinder,
                        recordingFiles(),
                        locationOf(ReplayOptions.SAVE)));
        wiring.add(replays);
        wiring.add(replays.past);
    }

    private long replaysGiven() {
        return Stream.of(ReplayOptions.REPLAY, StartingFile.GIVEN_REPLAY)
                .filter(options::has)
                .count();
    }

    private long savesGiven() {
        return Stream.of(ReplayOptions.LOAD, StartingFile.GIVEN_SAVE, StartingFile.SLOT)
                .filter(options::has)
                .count();
    }

    private void checkUsage() {
        for (Option<?> option : List.of(ReplayOptions.SEEK, ReplayOptions.UNCHECKED)) {
            if (options.has(option) && replaysGiven() == 0) {
                throw new TickworkException(option.name() + " needs --replay");
            }
        }
        if (replaysGiven() > 0 && savesGiven() > 0) {
            throw new TickworkException("--replay and --load cannot be used together: a replay has its own start");
        }
        if (replaysGiven() + savesGiven() > 1) {
            throw new TickworkException("A run can start from only one replay or save");
        }
        Stream.of(options.get(ReplayOptions.RECORD), options.get(ReplayOptions.SAVE))
                .filter(Objects::nonNull)
                .forEach(locations::checkWritable);
    }

    private @Nullable Recording readStart() {
        String slot = options.get(StartingFile.SLOT);
        if (slot != null) {
            return SaveFile.ofSlot(wiring.get(Storage.class), slot).read().require(FileKind.SAVE, game);
        }
        Recording replay = read(ReplayOptions.REPLAY, StartingFile.GIVEN_REPLAY, FileKind.REPLAY);
        long seek = options.get(ReplayOptions.SEEK, 0L);
        if (seek > run.lastTick()) {
            throw new TickworkException("--seek " + seek + " lies beyond --ticks " + run.lastTick());
        }
        return replay == null ? read(ReplayOptions.LOAD, StartingFile.GIVEN_SAVE, FileKind.SAVE) : replay;
    }

    private @Nullable Recording read(Option<Path> fileOption, Option<Supplier<Recording>> givenOption, FileKind kind) {
        Supplier<Recording> given = options.get(givenOption);
        if (given != null) {
            return given.get().require(kind, game);
        }
        Location file = locationOf(fileOption);
        return file == null ? null : file.read().require(kind, game);
    }

    private @Nullable Location locationOf(Option<Path> option) {
        Path file = options.get(option);
        return file == null ? null : locations.at(file);
    }

    private ReplayRun.@Nullable RecordingFiles recordingFiles() {
        Path file = options.get(ReplayOptions.RECORD);
        return file == null
                ? null
                : new ReplayRun.RecordingFiles(locations.at(file), () -> locations.successorOf(file));
    }

    private Playback newPlayback(Recording recording) {
        InputFocus focus = wiring.get(InputFocus.class);
        Timeline timeline = wiring.get(Timeline.class);
        PlaybackBar bar = wiring.get(Screen.class).isHeadless()
                ? null
                : new PlaybackBar(
                        view,
                        wiring.get(Devices.class),
                        focus,
                        timeline,
                        wiring.clock(),
                        keys,
                        recording,
                        !game.hasTimeKeys());
        Playback playback = new Playback(
                run,
                wiring.get(Stepper.class),
                wiring.get(Steering.class),
                wiring.get(LocalInput.class),
                focus,
                timeline,
                view,
                wiring.get(Notices.class),
                recording,
                bar);
        Long seek = options.get(ReplayOptions.SEEK);
        if (seek != null) {
            playback.startAt(seek);
        }
        if (options.has(StartingFile.WAITS_AT_END)) {
            playback.waitAtEnd();
        }
        if (options.has(ReplayOptions.UNCHECKED)) {
            playback.stopChecking();
        }
        return playback;
    }

    private Rewinder newRewinder(Rewind settings) {
        return new Rewinder(
                run,
                wiring.get(Steering.class),
                wiring.get(LocalInput.class),
                wiring.get(Timeline.class),
                wiring.get(Stepper.class),
                keys,
                recorders,
                settings);
    }
}

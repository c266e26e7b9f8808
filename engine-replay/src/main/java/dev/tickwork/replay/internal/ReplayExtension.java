package dev.tickwork.replay.internal;

import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.AtomicFiles;
import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Option;
import dev.tickwork.core.internal.Plugin;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings the options for replays and saves, and reads their files before the game is built. */
public final class ReplayExtension implements Extension {
    private final Option<Path> record = Option.path("--record", "F", "Record a replay.");
    private final Option<Path> replay = Option.path("--replay", "F", "Play a replay, checking its hashes.");
    private final Option<Long> seek = Option.number("--seek", "TICK", "Start the replay at a tick.", 0, Long.MAX_VALUE);
    private final Option<Boolean> unchecked =
            Option.flag("--unchecked", "Play the replay although the game has changed.");
    private final Option<Path> save = Option.path("--save", "F", "Save the state on exit.");
    private final Option<Path> load = Option.path("--load", "F", "Start from a save.");

    /** What the command line asks of one run. */
    record Plan(
            @Nullable Path record,
            @Nullable Recording replay,
            @Nullable Long seek,
            boolean unchecked,
            @Nullable Path save,
            @Nullable Recording load) {}

    public ReplayExtension() {}

    @Override
    public int order() {
        return -20;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(record, replay, seek, unchecked, save, load);
    }

    @Override
    public Plugin open(Host host) {
        checkUsage();
        Path replayFile = replay.get();
        Path loadFile = load.get();
        Recording played = replayFile == null ? null : readReplay(replayFile, host);
        Recording loaded = loadFile == null ? null : SaveFile.read(loadFile, host.definition());
        Recording source = played == null ? loaded : played;
        MovedFiles moved = new MovedFiles(host.definition());
        if (source != null) {
            host.setConfig(moved.adopt(source, host.config()));
        }
        return new ReplayPlugin(
                host, moved, new Plan(record.get(), played, seek.get(), unchecked.isSet(), save.get(), loaded));
    }

    private Recording readReplay(Path file, Host host) {
        Recording recording = RecordingParser.read(file);
        if (recording.kind() != FileKind.REPLAY) {
            throw new TickworkException(file + ": is a save, not a replay. Open it with --load.");
        }
        recording.requireGame(host.definition());
        if (seek.orElse(0L) > host.lastTick()) {
            throw new TickworkException("--seek " + seek.get() + " lies beyond --ticks " + host.lastTick());
        }
        return recording;
    }

    private void checkUsage() {
        for (Option<?> option : List.of(seek, unchecked)) {
            if (option.isSet() && !replay.isSet()) {
                throw new TickworkException(option.name() + " needs --replay");
            }
        }
        if (replay.isSet() && load.isSet()) {
            throw new TickworkException("--replay and --load cannot be used together: a replay has its own start");
        }
        Stream.of(record.get(), save.get()).filter(Objects::nonNull).forEach(AtomicFiles::checkWritable);
    }
}

package dev.tickwork.replay;

import dev.tickwork.core.Config;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.replay.internal.StartingFile;
import dev.tickwork.replay.internal.disk.DiskLocation;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.playback.Listing;
import dev.tickwork.replay.internal.playback.Playhead;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A replay or a save, read from a file that may come from a stranger. A regression test is one line:
 *
 * <pre>{@code
 * Replay.assertPlays(MyGame.game(), Path.of("src/test/replays/level1.replay"));
 * }</pre>
 */
public final class Replay {
    private final Recording recording;

    private Replay(Recording recording) {
        this.recording = recording;
    }

    /** Reads and checks a file, or throws a {@link dev.tickwork.core.TickworkException} that says what is wrong with it. */
    public static Replay read(Path file) {
        return new Replay(new DiskLocation(file).read());
    }

    /**
     * Returns the options of a run that plays a replay, as in {@code tick.startRun(Replay.playing(file))}. The file is
     * read when that run starts. If it will not open, the run ends as {@link Ending.Reason#NOT_STARTED}.
     */
    public static Options playing(Path file) {
        return Options.NONE.with(ReplayOptions.REPLAY, file);
    }

    /** Does what {@link #playing(Path)} does with a file's content, such as an asset's or a download's. */
    public static Options playing(byte[] content) {
        return StartingFile.of(FileKind.REPLAY, content);
    }

    /** Returns the options of a run that is recorded, as in {@code tick.startRun(Replay.recordingTo(file))}. */
    public static Options recordingTo(Path file) {
        return Options.NONE.with(ReplayOptions.RECORD, file);
    }

    /** Returns whether a file that starts with these bytes is a replay or a save, of any version. */
    public static boolean recognizes(byte[] start) {
        return FileKind.of(start) != null;
    }

    /**
     * Plays a whole replay, checking every tick, and returns the game at its end. A crash replay throws the game's own
     * exception for as long as the fault remains.
     *
     * @throws AssertionError naming the tick and the fields, if the game has changed, or if the file ends early
     */
    public static Simulation assertPlays(Tickwork game, Path file) {
        Replay replay = read(file);
        if (replay.endsEarly()) {
            throw new AssertionError(replay.recording.earlyEndNote());
        }
        try {
            Cursor cursor = replay.open(game);
            while (cursor.hasNext()) {
                cursor.next();
            }
            return cursor.simulation();
        } catch (DesyncException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    /** Returns the name of the game that made it. */
    public String game() {
        return recording.header().game();
    }

    public String gameVersion() {
        return recording.header().version();
    }

    /** Returns the version of the file's format. */
    public int format() {
        return recording.format();
    }

    public Config config() {
        return recording.header().config();
    }

    public boolean isSave() {
        return recording.kind() == FileKind.SAVE;
    }

    /** Returns the tick that it starts from: 0 unless it is a clip or began with a load. */
    public long firstTick() {
        return recording.tickAt(recording.start());
    }

    /** Returns the tick that it ends on, which for a crash replay is the tick that threw. */
    public long lastTick() {
        return recording.tickAt(recording.end());
    }

    /** Returns whether the recording was cut off, as by a kill or a full disk. What is there still plays. */
    public boolean endsEarly() {
        return recording.endsEarly();
    }

    /** Returns the exception that ended the run, as text, or null if none did. */
    public @Nullable String crash() {
        return recording.crash();
    }

    /** Gives a line for each change of input and each jump, by tick. It needs no game. */
    public void listInputs(Consumer<String> lines) {
        new Listing(recording, lines).inputs();
    }

    /** Plays it, and gives a line for each change of input, event, change of scene and jump, by tick. */
    public void list(Tickwork game, Consumer<String> lines) {
        Assets outside = ownAssets().makeCurrent();
        try {
            new Listing(recording, lines).play(game.definition());
        } finally {
            outside.makeCurrent();
        }
    }

    /** Builds the game and puts it at the replay's start. */
    public Cursor open(Tickwork game) {
        return new Cursor(recording, game.definition());
    }

    /** Keeps out the files that a run on this thread reads in place of others. */
    private static Assets ownAssets() {
        return new Assets(Assets.current().source());
    }

    /** A game that moves through a replay with no window. Each move throws {@link DesyncException} if a check fails. */
    public static final class Cursor {
        private final Recording recording;
        private final Assets assets = ownAssets();
        private final Playhead playhead;

        private Cursor(Recording recording, Definition definition) {
            this.recording = recording;
            Assets outside = assets.makeCurrent();
            try {
                playhead = new Playhead(recording, recording.newSimulation(definition), Simulation::step);
                playhead.verify();
            } finally {
                outside.makeCurrent();
            }
        }

        public Simulation simulation() {
            return playhead.simulation();
        }

        public boolean hasNext() {
            return playhead.position() < recording.end();
        }

        /** Runs the next tick, or makes the next jump. */
        public void next() {
            Assets outside = assets.makeCurrent();
            try {
                playhead.advance(Simulation::step);
                playhead.verify();
            } finally {
                outside.makeCurrent();
            }
        }

        /** Goes to a tick, forwards or backwards. Where a rewind repeats a tick, this finds its first time. */
        public Simulation seek(long tick) {
            Assets outside = assets.makeCurrent();
            try {
                playhead.seek(recording.positionOf(tick));
            } finally {
                outside.makeCurrent();
            }
            return simulation();
        }
    }
}

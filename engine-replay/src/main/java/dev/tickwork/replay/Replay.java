package dev.tickwork.replay;

import dev.tickwork.core.Config;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.replay.internal.FileKind;
import dev.tickwork.replay.internal.Listing;
import dev.tickwork.replay.internal.Playhead;
import dev.tickwork.replay.internal.Recording;
import dev.tickwork.replay.internal.RecordingParser;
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
        return new Replay(RecordingParser.read(file));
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
        new Listing(recording, lines).play(Definition.of(game));
    }

    /** Builds the game and puts it at the replay's start. */
    public Cursor open(Tickwork game) {
        return new Cursor(recording, Definition.of(game));
    }

    /** A game that moves through a replay with no window. Each move throws {@link DesyncException} if a check fails. */
    public static final class Cursor {
        private final Recording recording;
        private final Playhead playhead;

        private Cursor(Recording recording, Definition definition) {
            this.recording = recording;
            playhead = new Playhead(recording, recording.newSimulation(definition), Simulation::step);
            playhead.verify();
        }

        public Simulation simulation() {
            return playhead.simulation();
        }

        public boolean hasNext() {
            return playhead.position() < recording.end();
        }

        /** Runs the next tick, or makes the next jump. */
        public void next() {
            playhead.advance(Simulation::step);
            playhead.verify();
        }

        /** Goes to a tick, forwards or backwards. Where a rewind repeats a tick, this finds its first time. */
        public Simulation seek(long tick) {
            playhead.seek(recording.positionOf(tick));
            return simulation();
        }
    }
}

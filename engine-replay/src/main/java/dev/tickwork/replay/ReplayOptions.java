package dev.tickwork.replay;

import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import java.nio.file.Path;

/**
 * This module's options, as the typed values that {@link Options} holds. {@link Replay#playing(Path)}, {@link
 * Replay#recordingTo} and {@link Saves#loading(Path)} are short ways to set the usual ones.
 *
 * <pre>{@code
 * tick.startRun(Replay.playing(file).with(ReplayOptions.SEEK, 600L));
 * }</pre>
 */
public final class ReplayOptions {
    public static final Option<Path> RECORD = Option.path("--record", "F", "Record a replay.");
    public static final Option<Path> REPLAY = Option.path("--replay", "F", "Play a replay, checking its hashes.");
    public static final Option<Long> SEEK =
            Option.number("--seek", "TICK", "Start the replay at a tick.", 0, Long.MAX_VALUE);
    public static final Option<Boolean> UNCHECKED =
            Option.flag("--unchecked", "Play the replay although the game has changed.");
    public static final Option<Path> SAVE = Option.path("--save", "F", "Save the state on exit.");
    public static final Option<Path> LOAD = Option.path("--load", "F", "Start from a save.");

    /** Counts in a window's first run only, and then lasts for all its runs. */
    public static final Option<Boolean> WATCH =
            Option.flag("--watch", "Reload the game's classes when they are recompiled.");

    private ReplayOptions() {}
}

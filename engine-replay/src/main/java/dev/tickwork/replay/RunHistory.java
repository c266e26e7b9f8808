package dev.tickwork.replay;

import dev.tickwork.core.Simulation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The role through which a tool looks along the current run: the replay that is playing, or else the inputs that the
 * run has kept. A rewind makes ticks repeat, so places are positions, and each step and each jump leads to the next one.
 * Take it from the wiring in each run, and use it once the run has started.
 *
 * <p>Only the engine implements this.
 */
public interface RunHistory {
    /** Returns an object that is replaced whenever positions come to mean something else, as when a player takes over. */
    Object edition();

    int start();

    /** Returns the last position that has a state. In live play, it is the present. */
    int end();

    /** Returns the position that shows. */
    int position();

    /** Returns whether a replay is playing. */
    boolean isReplay();

    /** Returns the run from {@link #start} to {@link #end}. Later play leaves it alone. */
    Reel reel();

    /** Returns another replay of this game, or throws a {@link dev.tickwork.core.TickworkException} that says why not. */
    Reel read(Path file);

    /** Makes a replay go to a position in the next frame. */
    void seek(int position);

    /**
     * Shows a copy of the state at a position in place of live play, which waits unchanged until {@link #showPresent}
     * or until a tick is due. Pause first. It does nothing in a replay or a match.
     */
    void showPast(int position, byte[] state);

    void showPresent();

    /** A stretch of play that never changes. Any thread may use it. */
    interface Reel {
        /** Returns what messages call it. */
        String name();

        int start();

        /** Returns the last position that has a state, which in a crash replay is the one before the crash. */
        int end();

        long tickAt(int position);

        /** Returns the exception that ended it, as text, or null if none did. */
        @Nullable
        String crash();

        /**
         * Builds a game of its own, at the start.
         *
         * @param beforeTick runs before each tick that is simulated. It may throw to give up, which spoils the reader.
         */
        Reader open(Runnable beforeTick);
    }

    /** A game that moves through a {@link Reel}, on one thread at a time. It plays no effects. */
    interface Reader {
        int position();

        /**
         * Goes to a position, forwards or backwards, and returns the game there.
         *
         * @throws dev.tickwork.core.DesyncException if the game no longer does what was recorded
         */
        Simulation goTo(int position);
    }
}

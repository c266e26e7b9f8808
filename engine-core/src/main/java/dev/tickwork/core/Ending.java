package dev.tickwork.core;

import org.jspecify.annotations.Nullable;

/** Why a run ended on this machine. {@link View#lastEnding()} gives it to the run that follows. */
public final class Ending {
    /** The kinds of ending. A later release may add more. */
    public enum Reason {
        /** It reached its last tick, or the end of its replay or match. */
        FINISHED,
        /** The game called {@link Tick#quit()}, or the player chose Quit. */
        QUIT,
        /** The game or the player left it for another run. */
        LEFT,
        WINDOW_CLOSED,
        /** It never began: a file would not open, nobody answered, or the room refused. */
        NOT_STARTED,
        /** The connection was lost, or the room closed. */
        DISCONNECTED,
        /** A check found two states that should agree and do not. */
        DESYNC,
        /** It met bad input, such as a missing asset, or the game threw an exception. */
        FAILED
    }

    private final Reason reason;
    private final String message;
    private final @Nullable Throwable cause;

    /** Makes an ending whose message is a sentence for the player, or empty if there is nothing to explain. */
    public Ending(Reason reason, String message, @Nullable Throwable cause) {
        this.reason = reason;
        this.message = message;
        this.cause = cause;
    }

    /** Makes an ending that needs no explanation. */
    public Ending(Reason reason) {
        this(reason, "", null);
    }

    public Reason reason() {
        return reason;
    }

    /** Returns a sentence for the player, or an empty string if there is nothing to explain. */
    public String message() {
        return message;
    }

    /** Returns the exception that ended the run, if one did. */
    public @Nullable Throwable cause() {
        return cause;
    }

    @Override
    public String toString() {
        return message.isEmpty() ? reason.name() : reason + ": " + message;
    }
}

package dev.tickwork.match;

import dev.tickwork.core.Ending;
import dev.tickwork.core.TickworkException;
import org.jspecify.annotations.Nullable;

/**
 * Why a match would not start, or ended badly. It is the cause of the run's {@link Ending}, so that a screen can choose
 * its own words: {@code MatchException.reasonOf(view.lastEnding())}. A transport throws one to give a reason of its own.
 */
public final class MatchException extends TickworkException {
    private static final long serialVersionUID = 1;

    /** The kinds of trouble. A later release may add more at the end; their order is part of the protocol. */
    public enum Reason {
        /** Only the message says what happened. */
        OTHER,
        /** The address makes no sense, or its name is unknown. */
        BAD_ADDRESS,
        /** The port is in use, or may not be opened. */
        PORT_UNAVAILABLE,
        /** Nobody answers at the address. */
        UNREACHABLE,
        /** Whoever answers does not have the certificate that the address asks for. */
        UNTRUSTED,
        /** The hub has no room with that code. */
        NO_SUCH_ROOM,
        /** The password is wrong or missing. */
        WRONG_PASSWORD,
        /** This address has opened too many rooms or tried too many codes. */
        TOO_MANY_TRIES,
        /** The hub is full, or is shutting down. */
        HUB_UNAVAILABLE,
        OTHER_PROTOCOL,
        OTHER_GAME,
        /** The room runs another version of the game, or other classes. */
        OTHER_BUILD,
        OTHER_ASSETS,
        /** The room has no place even for a spectator. */
        ROOM_FULL,
        NAME_TAKEN,
        MATCH_OVER,
        /** This machine needs the match's state, and nobody can send it. */
        STATE_UNAVAILABLE,
        /** One end broke the protocol or a limit, and the other hung up. */
        DROPPED,
        /** The room stopped answering. */
        CONNECTION_LOST
    }

    private final Reason reason;

    /** The message is a sentence for the player. */
    public MatchException(Reason reason, String message) {
        super(message);
        this.reason = reason;
    }

    public MatchException(Reason reason, String message, Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }

    /** Returns what went wrong with a match that ended so, or null if {@link Ending#reason()} says all there is. */
    public static @Nullable Reason reasonOf(@Nullable Ending ending) {
        for (Throwable cause = ending == null ? null : ending.cause(); cause != null; cause = cause.getCause()) {
            if (cause instanceof MatchException failure) {
                return failure.reason;
            }
        }
        return null;
    }
}

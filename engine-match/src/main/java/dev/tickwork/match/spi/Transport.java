package dev.tickwork.match.spi;

import dev.tickwork.match.MatchException;
import dev.tickwork.match.internal.wire.Encoder;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Version2;
import org.jspecify.annotations.Nullable;

/**
 * One machine's connections for one match. Addresses mean something only to the transport: a match asks it for a link to
 * the room, and hears of the links that others make. Calls come from the loop, and none but {@link #pause} may block.
 *
 * <p>That is enough to play. A transport that also implements {@link Feed} or {@link Mesh} gives a match shorter ways.
 */
public interface Transport extends Sender, AutoCloseable {
    /** The largest message to a room or between peers, in bytes. */
    int MAX_REQUEST_BYTES = 8 << 10;

    /** The largest message from a room, in bytes. */
    int MAX_REPLY_BYTES = 16 << 20;

    /** The reason given for a link that closed with no fault to name. */
    String CLOSED = "its connection closed";

    /** One connection. It delivers every message, whole and in order, until it reports that it closed. */
    interface Link {
        /** Returns where the other end is, for the log. */
        String address();

        /** Returns whether anything has come from the other end. A match then waits longer for its first answer. */
        default boolean isGreeted() {
            return false;
        }

        /** Returns whether {@link Sender#sendDatagram} may lose messages here. A match then repeats what is unanswered. */
        default boolean hasDatagrams() {
            return false;
        }
    }

    /** Hears what has arrived. */
    interface Receiver {
        /** {@code ageNanos} is how long the message has waited on this machine. */
        void received(Link link, byte[] message, long ageNanos);

        /** The link is gone, other than by {@link #drop}. The reason completes "dropped because ...". */
        void closed(Link link, String reason);
    }

    /** Returns a last message for a sender that a room's transport cuts off. The reason completes "dropped because ...". */
    static byte[] dismissal(String reason) {
        return Encoder.encode(Message.Refused.dropped(reason));
    }

    /** Returns a last message that turns a machine away, in a sentence for its player. */
    static byte[] refusal(MatchException.Reason reason, String message) {
        return Encoder.encode(new Version2.Declined(reason, message));
    }

    /**
     * Returns whether a room now accepts links, or a joiner can dial. It is asked once a frame until it says so, and
     * until then nothing else is called but {@link #close}. Slow work, such as looking a name up, goes on meanwhile.
     *
     * @throws dev.tickwork.core.TickworkException if the transport cannot open
     */
    default boolean isOpen() {
        return true;
    }

    /** Returns the room's address, as {@link dev.tickwork.match.MatchOptions#join(String)} takes it. */
    String address();

    /** Returns the code of the room at a hub, or null if the room is not at one. */
    default @Nullable String roomCode() {
        return null;
    }

    /** Returns whether the hub made the room for this machine, which must then describe the game to its {@link Relay}. */
    default boolean isOpener() {
        return false;
    }

    /** Makes a new link to the room, trying until it is there. {@code lag} is a delay to add, which may be ignored. */
    Link dial(Lag lag);

    /** Hands over all that has arrived. A room learns of a new link from its first message. It may throw a {@link MatchException} to end the run. */
    void poll(Receiver receiver);

    /** Returns the bytes of all messages sent, counting a published one for each subscriber. */
    long bytesSent();

    long bytesReceived();

    /** Returns a sentence on what the player should check when the room hangs up without a word, or never answers. */
    default String advice(boolean hungUp) {
        return "Check the address.";
    }

    /** Returns what it most likely means when the room hangs up without a word. */
    default MatchException.Reason reasonForHangUp() {
        return MatchException.Reason.UNREACHABLE;
    }

    /** Blocks for a few milliseconds, while a program that is ending says goodbye. Returns false if it cannot wait. */
    default boolean pause() {
        return false;
    }

    /** Begins to close every link, once what was sent has gone. */
    @Override
    void close();
}

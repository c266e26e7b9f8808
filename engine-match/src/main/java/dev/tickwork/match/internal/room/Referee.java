package dev.tickwork.match.internal.room;

import dev.tickwork.input.InputFrame;
import dev.tickwork.input.Payload;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.internal.wire.ProtocolException;
import dev.tickwork.match.internal.wire.Version2.Declined;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What differs between a room that runs the game and a relay. A {@link Sequencer} does the rest. */
interface Referee {
    /** Returns nanoseconds on the room's clock. */
    long now();

    /** Returns the nanoseconds for which the room has been running. Time-outs count these. */
    long awake();

    /** Returns the check of the state at the room's tick, or 0 if it is not known. */
    long check();

    /** Returns how the match ended, or null while it has not. */
    @Nullable
    End end();

    /** Returns why someone cannot join a room of this kind, or null. */
    @Nullable
    Declined objection(Join join);

    /** Returns why the game cannot read a payload, or null if it can or nobody here knows. */
    @Nullable
    String problemWith(Payload payload);

    void arrived(Member member);

    void departed(Member member, String news);

    /** Hears of a seat's new frames, which are already queued. */
    void heard(Member member, int seat, List<InputFrame> frames);

    /** Hears a member's round trip. */
    void pinged(int millis);

    /** Answers a message that the sequencer does not know, or throws {@link ProtocolException}. */
    void serve(Member member, Message message, long arrived);
}

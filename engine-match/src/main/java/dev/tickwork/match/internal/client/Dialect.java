package dev.tickwork.match.internal.client;

import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Settled;
import dev.tickwork.match.internal.wire.Version2.Track;
import java.util.List;

/** What a {@link Client} says and hears in one version of the protocol. */
interface Dialect {
    /** Takes a message from the room that came at {@code arrived} on the session's clock. */
    void received(Message message, long arrived);

    /** Sends what is due, with this machine's new input. Returns whether anything went. */
    boolean send(List<Track> tracks);

    /** Hears of a final tick that the confirmed simulation has just run, and returns whether the room's state was the same. */
    boolean confirmed(Settled tick);

    /** Returns what {@link MatchStatus#progress} does. */
    float progress();
}

package dev.tickwork.online.internal.wire;

import dev.tickwork.match.MatchException;
import java.util.EnumMap;
import java.util.Map;

/** The totals of all the wires on one loop. */
public final class Traffic {
    public final Map<Wire.Way, Integer> open = new EnumMap<>(Wire.Way.class);
    public final Map<MatchException.Reason, Long> refusals = new EnumMap<>(MatchException.Reason.class);
    public long messagesIn;
    public long messagesOut;
    public long bytesIn;
    public long bytesOut;
    public long bytesQueued;
    public long cutOff;

    public Traffic() {}
}

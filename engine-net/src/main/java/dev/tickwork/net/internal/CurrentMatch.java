package dev.tickwork.net.internal;

import dev.tickwork.match.MatchStatus;
import dev.tickwork.net.Match;

/** A match's status as a {@link Match}. */
record CurrentMatch(MatchStatus status) implements Match {
    /** It is 0 on a transport whose addresses have no port. */
    @Override
    public int port() {
        String last = status.address().substring(status.address().lastIndexOf(':') + 1);
        return last.matches("[0-9]{1,5}") ? Integer.parseInt(last) : 0;
    }

    @Override
    public boolean hasStarted() {
        return status.hasStarted();
    }

    @Override
    public int seat() {
        return status.seat();
    }

    @Override
    public int players() {
        return status.players().size();
    }

    @Override
    public int spectators() {
        return status.spectators();
    }

    @Override
    public long confirmedTick() {
        return status.confirmedTick();
    }

    @Override
    public int pingMillis() {
        return status.pingMillis();
    }

    @Override
    public long rollbacks() {
        return status.rollbacks();
    }

    @Override
    public long repeatedTicks() {
        return status.repeatedTicks();
    }

    @Override
    public long corrections() {
        return status.corrections();
    }

    @Override
    public long bytesSent() {
        return status.bytesSent();
    }

    @Override
    public long bytesReceived() {
        return status.bytesReceived();
    }
}

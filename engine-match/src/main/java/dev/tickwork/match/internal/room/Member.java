package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.Join;
import dev.tickwork.match.spi.Transport.Link;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A machine in a room, with its players or as a spectator. */
final class Member {
    /** Null for the host's own machine. */
    final @Nullable Link link;

    final Join join;
    final long token;

    /** Its players' seats, in its own order of them. */
    final List<Place> places = new ArrayList<>();

    final PostQueue posts;
    final Delivery delivery = new Delivery();

    /** The key that it shares with each other peer, by that peer's first seat. */
    final long[] keys;

    int seatsWanted;
    boolean ready;

    /** Whether it asks that the match start without a full room. */
    boolean wantsToStart;

    /** Whether it said goodbye. */
    boolean hasLeft;

    /** Whether a peer-to-peer tick waits for its input. */
    boolean awaited;

    /** The last tick that it has given input for, or 0. */
    long newestInput;

    int desyncReports;

    /** Whether it has said that it holds a state of this match. */
    boolean hasState;

    /** The earliest tick of a state that would do for it, or -1 unless it waits for one. */
    long wantsStateFrom = -1;

    /** Whether a relay has found its check wrong, and has not put it right yet. */
    boolean hasStrayed;

    /** The last checkpoint that it has reported, or that it was given the state of. */
    long lastChecked;

    // On the room's awake time.
    long lastHeard;
    long stateSentAt = Timing.NEVER;
    long stateWantedAt;

    Member(@Nullable Link link, Join join, long token, long postsUsed, int seats) {
        this.link = link;
        this.join = join;
        this.token = token;
        posts = new PostQueue(postsUsed);
        keys = new long[seats];
        seatsWanted = join.spectates() ? 0 : join.players();
    }

    boolean speaksVersion1() {
        return join.version() == 1;
    }

    boolean isSeated() {
        return !places.isEmpty();
    }

    /** Returns its first seat. */
    int seat() {
        return isSeated() ? places.get(0).seat : Message.NO_SEAT;
    }

    List<Integer> seats() {
        return places.stream().map(place -> place.seat).toList();
    }

    /** Returns whether it runs the game on a state that nobody doubts. */
    boolean holdsGoodState() {
        return hasState && wantsStateFrom < 0 && !hasStrayed;
    }

    void wantState(long minTick, long awake) {
        stateWantedAt = wantsStateFrom < 0 ? awake : stateWantedAt;
        wantsStateFrom = minTick;
    }

    String label() {
        return Message.label(isSeated() ? places.get(0).name : join.name(), seat());
    }
}

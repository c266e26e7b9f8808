package dev.tickwork.match.internal.room;

import dev.tickwork.match.internal.session.Timing;
import dev.tickwork.match.internal.wire.Message;
import dev.tickwork.match.internal.wire.Message.End;
import dev.tickwork.match.internal.wire.Version2.Reading;
import dev.tickwork.match.internal.wire.Version2.Seats;
import dev.tickwork.match.internal.wire.Version2.Track;
import dev.tickwork.match.internal.wire.Version2.Update;
import dev.tickwork.match.internal.wire.Version2Encoder;
import dev.tickwork.match.spi.Sender;
import dev.tickwork.match.spi.Transport.Link;
import java.util.ArrayList;
import java.util.List;

/**
 * Sends the members of protocol 2 their final ticks and the room's news. A datagram repeats the ticks that are
 * unacknowledged, so that a lost one is made good by the next. What does not fit a datagram goes once, reliably.
 */
final class UpdateSender {
    // Without word of a gap, repeats stop at this many bytes, though never before a tick has gone three times.
    private static final int REPEAT_BYTES = 28;
    private static final int LEAST_TICKS = 3;

    private static final int DATAGRAM_TICK_BYTES = Sender.MAX_DATAGRAM_BYTES - Version2Encoder.UPDATE_HEAD_BYTES;
    private static final int RELIABLE_TICK_BYTES = 64 << 10;
    private static final long BETWEEN_PLAYER_LISTS = 50 * Timing.MILLIS;

    private final Sequencer room;
    private final Referee referee;
    private final Sender sender;
    private final TickLog log;

    UpdateSender(Sequencer room, Referee referee, Sender sender) {
        this.room = room;
        this.referee = referee;
        this.sender = sender;
        log = room.log;
    }

    /** Sends whatever is new, with a playing host's new input. */
    void send(List<Track> hostTracks) {
        for (Member member : room.members.all()) {
            if (member.link != null && !member.speaksVersion1()) {
                sendNews(member);
                sendTicks(member, member.link, hostTracks);
            }
        }
    }

    private void sendNews(Member member) {
        Delivery delivery = member.delivery;
        if (delivery.seatsSent != member.places.size()) {
            delivery.seatsSent = member.places.size();
            room.send(member, new Seats(member.seats()));
        }
        if (delivery.playerListSent != room.members.version()
                && referee.awake() - delivery.playerListSentAt >= BETWEEN_PLAYER_LISTS) {
            delivery.playerListSent = room.members.version();
            delivery.playerListSentAt = referee.awake();
            room.send(member, room.playerListFor(member));
        }
        End end = referee.end();
        if (end != null && !end.equals(delivery.endSent)) {
            delivery.endSent = end;
            room.send(member, end);
        }
    }

    private void sendTicks(Member member, Link link, List<Track> hostTracks) {
        Delivery delivery = member.delivery;
        long newest = log.newest();
        boolean follows = delivery.takesTicks && log.reaches(delivery.has());
        if (delivery.takesTicks && !follows && member.wantsStateFrom < 0) {
            member.wantState(0, referee.awake());
        }
        if (!(follows && delivery.sent < newest) && delivery.stampArrived < 0 && hostTracks.isEmpty()) {
            return;
        }
        long needed = follows ? delivery.has() + 1 : newest + 1;
        long first = delivery.hasGap ? needed : firstToRepeat(needed, delivery.sent + 1);
        delivery.sent = follows ? newest : delivery.sent;
        Update head = head(member, hostTracks);
        if (link.hasDatagrams() && lastWithin(first, DATAGRAM_TICK_BYTES) == newest) {
            byte[] datagram = encode(head, first, newest);
            if (datagram.length <= Sender.MAX_DATAGRAM_BYTES) {
                sender.sendDatagram(link, datagram);
                return;
            }
        }
        do {
            long last = Math.min(newest, Math.max(needed, lastWithin(needed, RELIABLE_TICK_BYTES)));
            sender.send(link, encode(head, needed, last));
            needed = last + 1;
        } while (needed <= newest);
        delivery.assured = follows ? newest : delivery.assured;
    }

    /** Returns where a datagram starts that holds every unsent tick, and repeats what it can of those from {@code needed}. */
    private long firstToRepeat(long needed, long unsent) {
        long first = log.newest() + 1;
        for (int bytes = 0; first > needed; first--) {
            bytes += log.bytesOf(first - 1, false).length;
            if (bytes > REPEAT_BYTES && first <= Math.min(unsent, log.newest() + 1 - LEAST_TICKS)) {
                break;
            }
        }
        return first;
    }

    /** Returns the last tick of a run from {@code first} that one update holds in this many bytes. */
    private long lastWithin(long first, int limit) {
        long last = first - 1;
        for (int bytes = 0; last < log.newest() && last + 1 - first < Message.MAX_TICKS; last++) {
            bytes += log.bytesOf(last + 1, last + 1 == first).length;
            if (bytes > limit) {
                break;
            }
        }
        return last;
    }

    private Update head(Member member, List<Track> hostTracks) {
        Delivery delivery = member.delivery;
        Reading reading = null;
        if (delivery.stampArrived >= 0) {
            long arrived = delivery.stampArrived;
            long held = Math.max(0, referee.now() - arrived);
            reading = new Reading(
                    delivery.stamp,
                    held / 1000,
                    arrived / 1000,
                    room.origin() / 1000,
                    room.tick(),
                    member.posts.used());
            delivery.stampArrived = -1;
        }
        return new Update(room.phase(), member.newestInput, reading, log.hasChecks(), List.of(), hostTracks);
    }

    private byte[] encode(Update head, long first, long last) {
        List<byte[]> ticks = new ArrayList<>();
        for (long tick = first; tick <= last; tick++) {
            ticks.add(log.bytesOf(tick, tick == first));
        }
        return Version2Encoder.update(head, first, log.lastInputs().size(), ticks);
    }
}

package dev.tickwork.online.internal.hub;

import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Open;
import dev.tickwork.match.spi.Relay;
import dev.tickwork.match.spi.Sender;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import dev.tickwork.online.internal.wire.Arrival;
import dev.tickwork.online.internal.wire.Callers;
import dev.tickwork.online.internal.wire.Door;
import dev.tickwork.online.internal.wire.Wire;
import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A hub's room: a {@link Relay} and the wires of those in it. A fault in it closes this room and no other. */
final class Room implements Sender {
    private static final Logger LOG = LoggerFactory.getLogger(Room.class);
    private static final int MAX_GUESTS = 160;

    /** How long a seat is kept from quick matches for someone who was let in and is still loading the game. */
    private static final long PROMISE_NANOS = TimeUnit.SECONDS.toNanos(15);

    final String code;
    final Open request;
    final Door door;
    final Callers.Caller opener;

    private final Relay relay;
    private final Set<Guest> guests = new LinkedHashSet<>();
    private final Deque<Long> promises = new ArrayDeque<>();
    private int playersSeen;
    private long due;
    private boolean isClosed;
    private boolean hasFailed;

    private final class Guest implements Link, Wire.Handler {
        final Wire wire;
        boolean hasSpoken;

        Guest(Wire wire) {
            this.wire = wire;
        }

        @Override
        public String address() {
            return wire.address();
        }

        @Override
        public boolean hasDatagrams() {
            return wire.hasDatagrams();
        }

        @Override
        public void received(Wire from, byte[] message, boolean isDatagram) {
            hasSpoken = true;
            try {
                relay.received(this, message, System.nanoTime());
            } catch (RuntimeException e) {
                fail(e);
            }
        }

        @Override
        public void closed(Wire from, String reason) {
            guests.remove(this);
            due = System.nanoTime();
            try {
                relay.closed(this, due);
            } catch (RuntimeException e) {
                fail(e);
            }
        }
    }

    Room(String code, Open request, Callers.Caller opener, SecureRandom secrets) {
        this.code = code;
        this.request = new Open(request.game(), request.opener(), "", request.isListed());
        this.opener = opener;
        door = new Door(request.password(), secrets);
        due = System.nanoTime();
        relay = new Relay(this, secrets, due);
    }

    void admit(Arrival arrival, boolean isOpener) {
        if (guests.size() >= MAX_GUESTS && !dropOldestSilentGuest()) {
            arrival.refuse(Reason.ROOM_FULL, "The room is full.");
            return;
        }
        Guest guest = new Guest(arrival.admit(new Admitted(code, door.pass(isOpener), isOpener)));
        guest.wire.setHandler(guest);
        guests.add(guest);
        if (isOpener) {
            relay.openedBy(guest);
        }
    }

    /** The relay's time-outs begin with a link's first message, so one that sends none could keep its place for ever. */
    private boolean dropOldestSilentGuest() {
        Guest silent =
                guests.stream().filter(guest -> !guest.hasSpoken).findFirst().orElse(null);
        if (silent != null) {
            // This also tells the relay, which knows of an opener's link before it speaks.
            silent.closed(silent.wire, Transport.CLOSED);
            silent.wire.finish();
        }
        return silent != null;
    }

    /** Keeps seats from other quick matches for a while. */
    void promise(int seats) {
        int free = freeSeats();
        for (int i = 0; i < Math.min(seats, free); i++) {
            promises.add(System.nanoTime());
        }
    }

    /** Returns the seats that are neither taken nor promised. */
    int freeSeats() {
        ListedRoom now = listing();
        for (int arrived = now.players() - playersSeen; arrived > 0; arrived--) {
            promises.poll();
        }
        playersSeen = now.players();
        promises.removeIf(made -> System.nanoTime() - made > PROMISE_NANOS);
        return now.seats() - now.players() - promises.size();
    }

    /** Returns whether anyone is in the room or on their way. Otherwise it only waits for those who dropped out. */
    boolean isInUse() {
        freeSeats();
        return !isClosed && (!guests.isEmpty() || !promises.isEmpty());
    }

    long bytesHeld() {
        return isClosed ? 0 : relay.bytesHeld();
    }

    boolean hasGuests() {
        return !guests.isEmpty();
    }

    ListedRoom listing() {
        Relay.Summary summary = relay.summary();
        int seats = summary.game().isEmpty() ? request.game().seats() : summary.seats();
        return new ListedRoom(
                code, request.opener(), summary.players(), seats, summary.hasStarted(), door.hasPassword());
    }

    /** Does what is due, and returns whether the room goes on. */
    boolean advance(long now) {
        if (!isClosed && now - due >= 0) {
            try {
                due = relay.advance(System.nanoTime());
                if (relay.isOver()) {
                    close(Reason.MATCH_OVER, "The room has closed.");
                }
            } catch (RuntimeException e) {
                fail(e);
            }
        }
        return !isClosed;
    }

    boolean hasFailed() {
        return hasFailed;
    }

    private void fail(RuntimeException cause) {
        LOG.error("A room of {} failed, and is closed", request.game().name(), cause);
        hasFailed = true;
        close(Reason.OTHER, "The hub met a fault in this room.");
    }

    void close(Reason reason, String sentence) {
        if (!isClosed && !hasFailed) {
            relay.close(reason, sentence);
        }
        isClosed = true;
        // The relay does not know of those who have yet to speak.
        for (Guest guest : List.copyOf(guests)) {
            send(guest, Transport.refusal(reason, sentence));
            drop(guest);
        }
    }

    boolean isClosed() {
        return isClosed;
    }

    @Override
    public void send(Link link, byte[] message) {
        ((Guest) link).wire.send(message);
    }

    @Override
    public void sendDatagram(Link link, byte[] message) {
        ((Guest) link).wire.sendDatagram(message);
    }

    @Override
    public void drop(Link link) {
        Guest guest = (Guest) link;
        guests.remove(guest);
        guest.wire.finish();
    }
}

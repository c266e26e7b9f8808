package dev.tickwork.online.internal.hub;

import dev.tickwork.core.Options;
import dev.tickwork.match.MatchException.Reason;
import dev.tickwork.match.RoomCodes;
import dev.tickwork.match.spi.DeskMessage;
import dev.tickwork.match.spi.DeskMessage.Browse;
import dev.tickwork.match.spi.DeskMessage.GameId;
import dev.tickwork.match.spi.DeskMessage.Join;
import dev.tickwork.match.spi.DeskMessage.Moved;
import dev.tickwork.match.spi.DeskMessage.Open;
import dev.tickwork.match.spi.DeskMessage.QuickMatch;
import dev.tickwork.match.spi.DeskMessage.Rooms;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.online.OnlineOptions;
import dev.tickwork.online.internal.wire.Arrival;
import dev.tickwork.online.internal.wire.Callers;
import dev.tickwork.online.internal.wire.Door;
import io.netty.channel.EventLoop;
import io.netty.util.concurrent.Future;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A hub's rooms, and its answers to those who ask for one. It belongs to the loop's thread. */
public final class Desk implements Arrival.Clerk {
    private static final Logger LOG = LoggerFactory.getLogger(Desk.class);
    private static final long MAX_ROOMS = 1000;
    private static final long ROOMS_PER_ADDRESS = 16;

    /** One timer serves all rooms, since looking at each costs less than a timer for each tick of each. */
    private static final long STEP_MICROS = 1000;

    private static final int RENEW_SECONDS = 3;

    private final EventLoop loop;
    private final Directory directory;
    private final Supplier<HubAddress> ownAddress;
    private final long maxRooms;
    private final long roomsPerAddress;
    private final long mostBytes;
    private final SecureRandom secrets = new SecureRandom();
    private final Map<String, Room> byCode = new HashMap<>();
    private final List<Room> rooms = new ArrayList<>();
    private final List<Future<?>> timers = new ArrayList<>();
    private int roomsComing;
    private boolean isDraining;
    private long roomsOpened;
    private long roomsFailed;

    /** The rooms together may hold {@code mostBytes}. */
    public Desk(EventLoop loop, Directory directory, Options options, Supplier<HubAddress> ownAddress, long mostBytes) {
        this.mostBytes = mostBytes;
        this.loop = loop;
        this.directory = directory;
        this.ownAddress = ownAddress;
        maxRooms = options.get(OnlineOptions.MAX_ROOMS, MAX_ROOMS);
        roomsPerAddress = options.get(OnlineOptions.ROOMS_PER_ADDRESS, ROOMS_PER_ADDRESS);
    }

    @Override
    public void serve(Arrival arrival, DeskMessage request) {
        if (request instanceof Open open) {
            open(arrival, open, 1);
        } else if (request instanceof Join join) {
            join(arrival, join);
        } else if (request instanceof QuickMatch quick) {
            match(arrival, quick);
        } else if (request instanceof Browse browse) {
            arrival.answer(new Rooms(listed(browse.game())
                    .limit(DeskMessage.MAX_LISTED)
                    .map(Room::listing)
                    .toList()));
        } else {
            arrival.refuse(Reason.OTHER_PROTOCOL, "That is not a request.");
        }
    }

    private void open(Arrival arrival, Open request, int seats) {
        Callers.Caller caller = arrival.caller();
        if (isDraining) {
            arrival.refuse(Reason.HUB_UNAVAILABLE, "The hub is shutting down. Try again in a moment.");
        } else if (caller.rooms >= roomsPerAddress) {
            arrival.refuse(Reason.TOO_MANY_TRIES, "Too many rooms were opened from your network. Wait a minute.");
        } else if (rooms.size() + roomsComing >= maxRooms) {
            arrival.refuse(Reason.HUB_UNAVAILABLE, "The hub is full. Try again later.");
        } else {
            String code = NewCodes.draw(secrets);
            caller.rooms++;
            roomsComing++;
            directory.claim(code, ownAddress.get(), isOurs -> {
                caller.rooms--;
                roomsComing--;
                if (!arrival.isWaiting()) {
                    return;
                }
                if (!isOurs || isDraining || byCode.containsKey(code)) {
                    open(arrival, request, seats);
                    return;
                }
                Room room = new Room(code, request, caller, secrets);
                add(room);
                room.promise(seats);
                room.admit(arrival, true);
            });
        }
    }

    private void add(Room room) {
        if (rooms.isEmpty()) {
            timers.add(loop.scheduleWithFixedDelay(this::step, 0, STEP_MICROS, TimeUnit.MICROSECONDS));
            timers.add(loop.scheduleWithFixedDelay(this::renewCodes, RENEW_SECONDS, RENEW_SECONDS, TimeUnit.SECONDS));
            timers.add(loop.scheduleWithFixedDelay(
                    () -> MemoryLimit.enforce(rooms, mostBytes), 0, MemoryLimit.CHECK_MILLIS, TimeUnit.MILLISECONDS));
        }
        rooms.add(room);
        byCode.put(room.code, room);
        room.opener.rooms++;
        roomsOpened++;
        LOG.debug("A room of {} opened", room.request.game().name());
    }

    private void join(Arrival arrival, Join request) {
        String code = RoomCodes.tidy(request.code());
        Room room = byCode.get(code);
        if (room != null && !room.isClosed()) {
            if (room.door.letsIn(arrival, request)) {
                if (request.pass() == 0) {
                    room.promise(1);
                }
                room.admit(arrival, request.pass() == room.door.pass(true));
            }
        } else if (code.isEmpty()) {
            arrival.refuse(Reason.NO_SUCH_ROOM, "This is a hub. Give the code of one of its rooms.");
        } else if (Door.spendGuess(arrival)) {
            directory.find(code, (elsewhere, isSure) -> {
                if (elsewhere != null && !elsewhere.equals(ownAddress.get())) {
                    arrival.caller().guesses.refund(1);
                    arrival.answer(new Moved(elsewhere));
                } else if (isSure || request.pass() != 0) {
                    arrival.refuse(Reason.NO_SUCH_ROOM, "There is no room with the code " + code + ".");
                } else {
                    arrival.refuse(Reason.HUB_UNAVAILABLE, "The hub cannot look the code up just now. Try again.");
                }
            });
        }
    }

    private void match(Arrival arrival, QuickMatch request) {
        Room found = listed(request.game())
                .filter(room -> !room.door.hasPassword() && room.freeSeats() >= request.seatsWanted())
                .findFirst()
                .orElse(null);
        if (found == null) {
            open(arrival, new Open(request.game(), request.opener(), "", true), request.seatsWanted());
        } else {
            found.promise(request.seatsWanted());
            found.admit(arrival, false);
        }
    }

    /** Returns a game's listed rooms: first those that wait for players, and among those the oldest. */
    private Stream<Room> listed(GameId game) {
        return rooms.stream()
                .filter(room -> !isDraining
                        && room.request.isListed()
                        && room.request.game().equals(game))
                .filter(Room::isInUse)
                .sorted(Comparator.comparing(room -> room.listing().hasStarted()));
    }

    private void step() {
        long now = System.nanoTime();
        for (int i = 0; i < rooms.size(); i++) {
            Room room = rooms.get(i);
            if (!room.advance(now)) {
                rooms.remove(i--);
                byCode.remove(room.code);
                room.opener.rooms--;
                roomsFailed += room.hasFailed() ? 1 : 0;
                directory.release(room.code, ownAddress.get());
            }
        }
        if (rooms.isEmpty()) {
            timers.forEach(timer -> timer.cancel(false));
            timers.clear();
        }
    }

    /** Codes lapse unless they are renewed, which also puts them back into a table that was lost. */
    private void renewCodes() {
        rooms.forEach(room -> directory.claim(room.code, ownAddress.get(), isOurs -> {}));
    }

    /** Stops opening rooms, and returns whether nobody is left in any. */
    public boolean drain() {
        isDraining = true;
        return rooms.stream().noneMatch(Room::hasGuests);
    }

    /** Closes every room. The result completes when their codes have been given back. */
    public CompletableFuture<@Nullable Void> close() {
        isDraining = true;
        rooms.forEach(room -> room.close(Reason.HUB_UNAVAILABLE, "The hub has shut down."));
        step();
        return directory.close();
    }

    boolean isDraining() {
        return isDraining;
    }

    int rooms() {
        return rooms.size();
    }

    int players() {
        return rooms.stream().mapToInt(room -> room.listing().players()).sum();
    }

    long roomsOpened() {
        return roomsOpened;
    }

    long roomsFailed() {
        return roomsFailed;
    }
}

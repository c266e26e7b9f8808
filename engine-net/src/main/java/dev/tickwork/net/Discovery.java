package dev.tickwork.net;

import dev.tickwork.core.TickworkException;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.zmq.RoomFinder;
import java.util.List;

/**
 * Hears the rooms that were started with {@code --announce}. It only listens, and sends nothing. Use it from one thread.
 *
 * <pre>{@code
 * try (Discovery discovery = Discovery.listen("0.0.0.0", Discovery.DEFAULT_PORT)) {
 *     Thread.sleep(1000);
 *     discovery.rooms().forEach(room -> System.out.println(room.game() + " at " + room.address()));
 * }
 * }</pre>
 */
public final class Discovery implements AutoCloseable {
    /** The UDP port that rooms announce themselves on unless told another. */
    public static final int DEFAULT_PORT = RoomFinder.DEFAULT_PORT;

    private final RoomFinder finder;

    /** What a room says of itself. Anyone on the network can say it, so treat it as a hint. */
    public interface Found {
        /** Returns what {@code --join} takes. */
        String address();

        String game();

        /** Returns the {@code --name} of the room's host or server, or an empty string. */
        String name();

        int players();

        int seats();

        boolean hasStarted();

        boolean needsPassword();
    }

    private record Heard(
            String address, String game, String name, int players, int seats, boolean hasStarted, boolean needsPassword)
            implements Found {}

    private Discovery(RoomFinder finder) {
        this.finder = finder;
    }

    /**
     * Starts listening.
     *
     * @param address {@code 0.0.0.0} to hear the local network, or {@code 127.0.0.1} for rooms that listen on loopback
     * @throws TickworkException if the port cannot be used
     */
    public static Discovery listen(String address, int port) {
        return new Discovery(RoomFinder.listen(address, port));
    }

    /** Returns the rooms heard in the last two seconds, by address. It does not wait; rooms speak four times a second. */
    public List<Found> rooms() {
        return finder.rooms().stream().map(Discovery::describe).toList();
    }

    private static Found describe(RoomFinder.Found found) {
        ListedRoom room = found.room();
        return new Heard(
                room.code(),
                found.game(),
                room.opener(),
                room.players(),
                room.seats(),
                room.hasStarted(),
                room.needsPassword());
    }

    @Override
    public void close() {
        finder.close();
    }
}

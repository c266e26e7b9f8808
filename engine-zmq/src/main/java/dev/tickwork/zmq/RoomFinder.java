package dev.tickwork.zmq;

import dev.tickwork.core.TickworkException;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.zmq.internal.Addresses;
import dev.tickwork.zmq.internal.discovery.Beacon;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Hears the rooms of every game that announce themselves. It only listens. {@code engine-net} offers it as {@code Discovery}. */
public final class RoomFinder implements AutoCloseable {
    /** The UDP port that rooms announce themselves on unless told another. */
    public static final int DEFAULT_PORT = 27_460;

    private static final long FORGET_AFTER_NANOS = 2_000_000_000L;
    private static final int MAX_ROOMS = 256;
    private static final int MAX_READS = 4096;

    private final DatagramChannel channel;
    private final Map<String, Heard> heard = new TreeMap<>();

    /**
     * What a room says of itself. Anyone on the network can say it, so treat it as a hint.
     *
     * @param room whose code is its address
     */
    public record Found(String game, ListedRoom room) {}

    private record Heard(Found found, long nanos) {}

    private RoomFinder(DatagramChannel channel) {
        this.channel = channel;
    }

    /**
     * Starts listening.
     *
     * @param address {@code 0.0.0.0} to hear the local network, or {@code 127.0.0.1} for rooms that listen on loopback
     * @throws TickworkException if the port cannot be used
     */
    public static RoomFinder listen(String address, int port) {
        return new RoomFinder(Beacon.open(new InetSocketAddress(Addresses.resolve(address), port)));
    }

    /** Returns the rooms heard in the last two seconds, by address. It does not wait; rooms speak four times a second. */
    public List<Found> rooms() {
        long now = System.nanoTime();
        heard.values().removeIf(entry -> now - entry.nanos() > FORGET_AFTER_NANOS);
        ByteBuffer buffer = ByteBuffer.allocate(Beacon.MAX_BYTES);
        try {
            for (int i = 0; i < MAX_READS && channel.receive(buffer.clear()) instanceof InetSocketAddress from; i++) {
                Found found = Beacon.read(Arrays.copyOf(buffer.array(), buffer.position()), from.getAddress());
                if (found != null
                        && (heard.size() < MAX_ROOMS
                                || heard.containsKey(found.room().code()))) {
                    heard.put(found.room().code(), new Heard(found, now));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return heard.values().stream().map(Heard::found).toList();
    }

    @Override
    public void close() {
        Beacon.close(channel);
    }
}

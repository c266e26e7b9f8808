package dev.tickwork.match.outside;

import dev.tickwork.core.Options;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Network;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** A network within one thread, written as an outsider would: from exported packages alone. Its addresses are words. */
final class MemoryNetwork implements Extension, Network {
    static final String ADDRESS = "the den";

    private Station room;

    /** One end of a connection. */
    private static final class End implements Link {
        final Station owner;
        End other;
        boolean isOpen = true;

        End(Station owner) {
            this.owner = owner;
            owner.ends.add(this);
        }

        @Override
        public String address() {
            return "this process";
        }
    }

    /** A message, or with none the end of its link. */
    private record Arrival(End at, byte[] message) {}

    private final class Station implements Transport {
        final String address;
        final List<End> ends = new ArrayList<>();
        final Queue<Arrival> inbox = new ArrayDeque<>();
        long sent;
        long received;

        Station(String address) {
            this.address = address;
        }

        @Override
        public String address() {
            return address;
        }

        @Override
        public Link dial(Lag lag) {
            End end = new End(this);
            if (room != null && room.address.equals(address)) {
                end.other = new End(room);
                end.other.other = end;
            }
            return end;
        }

        @Override
        public void send(Link link, byte[] message) {
            sent += message.length;
            deliver((End) link, message);
        }

        @Override
        public void drop(Link link) {
            End end = (End) link;
            deliver(end, null);
            end.isOpen = false;
        }

        private void deliver(End from, byte[] message) {
            if (from.isOpen && from.other != null) {
                from.other.owner.inbox.add(new Arrival(from.other, message));
            }
        }

        @Override
        public void poll(Receiver receiver) {
            for (Arrival arrival; (arrival = inbox.poll()) != null; ) {
                if (arrival.at().isOpen && arrival.message() == null) {
                    arrival.at().isOpen = false;
                    receiver.closed(arrival.at(), CLOSED);
                } else if (arrival.at().isOpen) {
                    received += arrival.message().length;
                    receiver.received(arrival.at(), arrival.message(), 0);
                }
            }
        }

        @Override
        public long bytesSent() {
            return sent;
        }

        @Override
        public long bytesReceived() {
            return received;
        }

        @Override
        public void close() {
            ends.forEach(this::drop);
            room = room == this ? null : room;
        }
    }

    @Override
    public void open(Wiring wiring) {
        wiring.add(this);
    }

    @Override
    public Transport open(Options options) {
        if (options.has(MatchOptions.JOIN)) {
            return new Station(options.get(MatchOptions.JOIN));
        }
        room = new Station(ADDRESS);
        return room;
    }

    /** Breaks the room's connections and lets no new one through, as if its machine had lost power. */
    void unplugRoom() {
        room.close();
    }
}

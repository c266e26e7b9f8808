package dev.tickwork.zmq.internal;

import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.LocalNetwork;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.zmq.RoomFinder;
import dev.tickwork.zmq.ZmqOptions;
import dev.tickwork.zmq.internal.discovery.Broadcasts;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Hosts and finds rooms by their announcements. It opens no socket until it is asked for rooms. */
final class Neighbourhood implements LocalNetwork, AutoCloseable {
    static final String EVERY_NETWORK = "0.0.0.0";
    private static final String ON_EVERY_NETWORK = EVERY_NETWORK + ":";

    private final String game;
    private final String bind;
    private final int discoveryPort;
    private @Nullable RoomFinder finder;
    private String asked = "";
    private CompletableFuture<String> answer = CompletableFuture.completedFuture("");

    Neighbourhood(String game, String bind, int discoveryPort) {
        this.game = game;
        this.bind = bind;
        this.discoveryPort = discoveryPort;
    }

    @Override
    public MatchOptions host() {
        return MatchOptions.host(0).bind(bind).announce().with(ZmqOptions.DISCOVERY_PORT, (long) discoveryPort);
    }

    @Override
    public List<ListedRoom> rooms() {
        if (finder == null) {
            finder = RoomFinder.listen(bind, discoveryPort);
        }
        return finder.rooms().stream()
                .filter(found -> found.game().equals(game))
                .map(RoomFinder.Found::room)
                .toList();
    }

    @Override
    public void stopListening() {
        if (finder != null) {
            finder.close();
            finder = null;
        }
    }

    @Override
    public String addressOf(MatchStatus match) {
        return reachable(match.address());
    }

    /** Listing the interfaces can take longer than a frame, so the address comes back as it is until that is done. */
    String reachable(String address) {
        if (!address.startsWith(ON_EVERY_NETWORK)) {
            return address;
        }
        if (!address.equals(asked)) {
            asked = address;
            answer = CompletableFuture.supplyAsync(
                    () -> Broadcasts.ownAddress() + address.substring(EVERY_NETWORK.length()));
        }
        return answer.getNow(address);
    }

    @Override
    public void close() {
        stopListening();
    }
}

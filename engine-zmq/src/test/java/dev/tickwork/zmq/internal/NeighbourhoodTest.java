package dev.tickwork.zmq.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.Engine;
import dev.tickwork.match.ListedRoom;
import dev.tickwork.match.MatchStatus;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class NeighbourhoodTest {
    @Test
    @Timeout(60)
    void findsTheRoomThatItHostsButNotThatOfAnotherGame() throws IOException {
        int port;
        try (DatagramSocket free = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        try (Engine engine = Arena.game().start("--headless");
                Neighbourhood ours =
                        new Neighbourhood(engine.simulation().definition().name(), "127.0.0.1", port);
                Neighbourhood others = new Neighbourhood("Another", "127.0.0.1", port)) {
            engine.view().startRun(ours.host().name("Ann").players(2).build());
            while (ours.rooms().isEmpty() && engine.frame()) engine.awaitNextFrame();
            String address = ours.addressOf(engine.view().find(MatchStatus.class));
            assertThat(ours.rooms())
                    .extracting(ListedRoom::code, ListedRoom::opener)
                    .containsExactly(tuple(address, "Ann"));

            ours.stopListening();
            others.rooms();
            for (int frame = 0; frame < 40 && engine.frame(); frame++) engine.awaitNextFrame();
            assertThat(others.rooms()).isEmpty();
        }
    }

    @Test
    @Timeout(60)
    void aRoomOnEveryNetworkIsNamedByOneOfThisMachinesAddresses() throws IOException {
        Neighbourhood neighbourhood = new Neighbourhood("Arena", "127.0.0.1", 1);
        while (neighbourhood.reachable("0.0.0.0:7777").startsWith("0.")) Thread.onSpinWait();
        InetSocketAddress named = Addresses.parse(neighbourhood.reachable("0.0.0.0:7777"));
        assertThat(named.getPort()).isEqualTo(7777);
        assertThat(NetworkInterface.getByInetAddress(InetAddress.getByName(named.getHostString())))
                .isNotNull();
    }
}

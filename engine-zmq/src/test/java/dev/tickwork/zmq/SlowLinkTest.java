package dev.tickwork.zmq;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.match.spi.Lag;
import dev.tickwork.zmq.internal.socket.Keys;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SlowLinkTest {
    /** One test, since its parts spend their time waiting and can do that side by side. */
    @Test
    void farRoomIsJoinedWhileAPortThatSaysNothingIsGivenUpOn(@TempDir Path folder) throws IOException {
        Path password = Files.writeString(folder.resolve("password"), "sesame");
        Keys keys = Keys.read(password);
        try (ServerSocket mute = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Running ignored = Running.arena("--join", "127.0.0.1:" + mute.getLocalPort());
                Inbox veryFar = new Inbox(keys);
                Inbox caller = new Inbox(keys);
                Relay slowest = new Relay(veryFar.transport.listen(0), 1400);
                Running server = Running.arena("--serve", 0, "--ticks", 5, "--password-file", password);
                Running host = Running.arena("--host", 0, "--players", 2, "--ticks", 5);
                Relay toServer = new Relay(server.port(), 600);
                Relay toHost = new Relay(host.port(), 600);
                Running client = Running.arena("--join", toServer.address(), "--password-file", password);
                Running peer = Running.arena("--join", toHost.address())) {
            caller.transport.send(caller.transport.dial("127.0.0.1", slowest.port(), Lag.NONE), new byte[1]);
            assertThat(ignored.refusal()).startsWith("Nobody answers at ");
            assertThat(client.outcome()).startsWith("ticks=5 ").isEqualTo(server.outcome());
            assertThat(peer.outcome()).startsWith("ticks=5 ").isEqualTo(host.outcome());
            veryFar.await(() -> !veryFar.messages.isEmpty());
            assertThat(slowest.connections()).isEqualTo(1);
        }
    }
}

package dev.tickwork.zmq;

import static dev.tickwork.zmq.Zmtp.COMMAND;
import static dev.tickwork.zmq.Zmtp.MORE;
import static dev.tickwork.zmq.Zmtp.bytes;
import static dev.tickwork.zmq.Zmtp.frame;
import static dev.tickwork.zmq.Zmtp.join;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.neilalexander.jnacl.crypto.xsalsa20poly1305;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import dev.tickwork.zmq.internal.socket.Keys;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a client must withstand from whatever it has dialled. */
class BadServerTest {
    private ServerSocket server;

    @TempDir
    Path folder;

    enum Target {
        ROOM,
        FEED,
        PEER;

        String socketType() {
            return this == FEED ? "PUB" : "ROUTER";
        }
    }

    @BeforeEach
    void listen() throws IOException {
        server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        server.setSoTimeout(Zmtp.PATIENCE_MILLIS);
    }

    @AfterEach
    void close() throws IOException {
        server.close();
    }

    private Link dial(Inbox client, Target target) {
        return switch (target) {
            case ROOM -> client.transport.dial("127.0.0.1", server.getLocalPort(), Lag.NONE);
            case FEED -> client.transport.subscribe("127.0.0.1", server.getLocalPort(), Lag.NONE);
            case PEER -> client.transport.dialPeer("127.0.0.1", server.getLocalPort(), Lag.NONE);
        };
    }

    /** Shakes hands properly, sends these bytes, and returns why the client ended the link. */
    private String answer(Inbox client, Target target, byte[] bytes) throws IOException {
        Link link = dial(client, target);
        try (Socket socket = server.accept()) {
            Zmtp.greet(socket, false);
            Zmtp.sendUntilDropped(socket, join(Zmtp.ready(target.socketType()), bytes), false);
        }
        return client.awaitEnd(link);
    }

    private Keys keys() throws IOException {
        return Keys.read(Files.writeString(folder.resolve("password"), "sesame"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anyBytesEndOnlyTheirOwnLink(boolean password) throws IOException {
        Keys keys = password ? keys() : null;
        Noise noise = new Noise(7);
        try (Inbox client = new Inbox(keys);
                Inbox good = new Inbox(keys)) {
            Link kept = client.transport.dial("127.0.0.1", good.transport.listen(0), Lag.NONE);
            client.transport.send(kept, bytes("ping"));
            good.await(() -> !good.senders.isEmpty());
            for (int i = 0; i < 2 * Noise.ROUNDS; i++) {
                Target target = Target.values()[i % 3];
                Link link = dial(client, target);
                try (Socket socket = server.accept()) {
                    noise.talk(socket, target.socketType(), password);
                }
                client.awaitEnd(link);
            }
            good.transport.send(good.senders.get(0), bytes("pong"));
            client.await(() -> client.senders.contains(kept));
            if (password) {
                assertThat(client.messages).containsExactly(bytes("pong"));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void impossibleLengthsAndMessagesOfManyFramesEndTheLinkWithAReason(Target target) throws IOException {
        try (Inbox client = new Inbox(null)) {
            for (long length : new long[] {-1, 0xFFFF_FFFF_7FFF_FFFFL}) {
                assertThat(answer(client, target, Zmtp.header(0, length)))
                        .isEqualTo("it sent a frame of an impossible length");
            }
            byte[] part = frame(MORE, new byte[1000]);
            assertThat(answer(client, target, join(part, part))).isEqualTo("it sent a message of too many frames");
            assertThat(answer(client, target, frame(COMMAND, bytes("\4PING"))))
                    .isEqualTo("it sent something that is not ZeroMQ");
            for (int revision = 0; revision < 2; revision++) {
                Link link = dial(client, target);
                try (Socket socket = server.accept()) {
                    Zmtp.sendUntilDropped(socket, Arrays.copyOf(Zmtp.greeting(revision, ""), 12), false);
                }
                assertThat(client.awaitEnd(link)).isEqualTo(Transport.CLOSED);
            }
            assertThat(client.messages).isEmpty();
        }
    }

    @Test
    void dialledPeerHasTheLimitsOfAPeerThatDials() throws IOException {
        try (Inbox client = new Inbox(null)) {
            answer(client, Target.PEER, Zmtp.message(new byte[Transport.MAX_REQUEST_BYTES + 1]));
            assertThat(client.messages).isEmpty();
            assertThat(answer(client, Target.PEER, bytes("\1\0\0\1h".repeat(50_000))))
                    .isEqualTo("it sent more than 320 messages a second");
        }
    }

    @Test
    void serverCannotFillTheMemoryOfAClientThatIsBusy() throws IOException {
        try (Inbox client = new Inbox(null)) {
            Link link = dial(client, Target.ROOM);
            try (Socket socket = server.accept()) {
                Zmtp.greet(socket, false);
                socket.getOutputStream().write(Zmtp.ready("ROUTER"));
                byte[] megabyte = Zmtp.message(new byte[1 << 20]);
                assertThatThrownBy(() -> {
                            for (int i = 0; i < 128; i++) {
                                socket.getOutputStream().write(megabyte);
                            }
                        })
                        .isInstanceOf(SocketException.class);
            }
            assertThat(client.awaitEnd(link)).isEqualTo("it sent more than this machine can take in");
        }
    }

    @Test
    void serverWithoutThePasswordCannotSkipItsProof() throws IOException {
        byte[] plain = join(new byte[32], Zmtp.property("Socket-Type", "ROUTER"));
        byte[] sealed = new byte[plain.length];
        byte[] nonce = bytes("\0\0\0\0\0\0\0\1");
        xsalsa20poly1305.crypto_secretbox(
                sealed, plain, plain.length, join(bytes("CurveZMQREADY---"), nonce), new byte[32]);
        byte[] ready = frame(COMMAND, join(bytes("\5READY"), nonce, Arrays.copyOfRange(sealed, 16, sealed.length)));
        try (Inbox client = new Inbox(keys())) {
            Link link = dial(client, Target.ROOM);
            client.transport.send(link, bytes("secret"));
            try (Socket socket = server.accept()) {
                Zmtp.greet(socket, true);
                assertThat(socket.getInputStream().readNBytes(202)).contains(bytes("HELLO"));
                socket.getOutputStream().write(ready);
                assertThat(socket.getInputStream().read()).isEqualTo(-1);
            }
            assertThat(client.awaitEnd(link)).isEqualTo("it skipped the proof that it knows the password");
        }
    }

    @Test
    void joiningABadServerFailsWithTheReason() throws IOException {
        for (byte[] bad : List.of(Zmtp.header(0, -1), bytes("\1\0".repeat(1000)))) {
            try (Running client = Running.arena("--join", "127.0.0.1:" + server.getLocalPort());
                    Socket socket = server.accept()) {
                Zmtp.greet(socket, false);
                Zmtp.sendUntilDropped(socket, join(Zmtp.ready("ROUTER"), bad), false);
                assertThat(client.refusal()).matches(".* is not a Tickwork room: it sent a (frame|message) of .*");
            }
        }
    }
}

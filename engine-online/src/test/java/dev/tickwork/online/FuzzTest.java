package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.match.FrontDesk;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.spi.Connection;
import dev.tickwork.match.spi.DeskMessage.Admitted;
import dev.tickwork.match.spi.DeskMessage.Open;
import dev.tickwork.match.spi.Dialler;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Network;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.online.internal.game.SocketDialler;
import dev.tickwork.online.internal.trust.OwnKey;
import dev.tickwork.online.internal.wire.Race;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Sends a hub seeded nonsense through its own sockets, while a match is played at it. */
class FuzzTest {
    private static final String UPGRADE =
            "GET /tickwork HTTP/1.1\r\nHost: hub\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                    + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n";

    @AutoClose
    private final Hub hub = Hub.start(
            0,
            Options.NONE
                    .with(OnlineOptions.CONNECTIONS_PER_ADDRESS, 2000L)
                    .with(OnlineOptions.ROOMS_PER_ADDRESS, 1000L));

    private final InetSocketAddress port = new InetSocketAddress(
            InetAddress.getLoopbackAddress(), HubAddress.parse(hub.address()).port());

    /** What a real player says to open a room and play, so that damaged copies get past the first checks. */
    private final List<byte[]> genuine = new CopyOnWriteArrayList<>();

    private final Queue<Phone> lingering = new ArrayDeque<>();

    @Test
    @Tag("slow")
    void nonsenseHarmsNeitherTheHubNorAnotherRoom() throws Exception {
        Random random = new Random(Long.getLong("fuzz.seed", 16));
        try (SocketDialler quic = new SocketDialler(Race.Plan.ONLY_QUIC);
                SocketDialler tcp = new SocketDialler(Race.Plan.ONLY_WEB_SOCKET);
                Running opener = new Running("--hub", hub.address(), "--players", 2);
                Running friend = new Running("--hub", hub.address(), "--room", opener.status(MatchStatus::roomCode))) {
            overhearAPlayer(quic);
            friend.await(MatchStatus::hasStarted);
            for (int round = 0; round < Integer.getInteger("fuzz.rounds", 100); round++) {
                sendPackets(random);
                sendBytes(random);
                talk(round % 8 == 0 ? tcp : quic, random);
            }

            long tick = friend.status(MatchStatus::confirmedTick);
            for (Running player : List.of(opener, friend)) {
                player.await(match ->
                        match.confirmedTick() > tick + 30 && match.players().size() == 2);
                assertThat(player.status(MatchStatus::corrections)).isZero();
            }
            assertThat(Phone.ask(quic, hub.address(), new Open(Phone.GAME, "", "", false)))
                    .isInstanceOf(Admitted.class);
            assertThat(DeskTest.page(port.getPort(), "/metrics").lines()).contains("tickwork_hub_rooms_failed_total 0");
        }
    }

    private void overhearAPlayer(Dialler real) {
        Dialler overheard = (address, lag) -> {
            Connection connection = real.dial(address, lag);
            return (Connection) Proxy.newProxyInstance(
                    getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, args) -> {
                        if (method.getName().startsWith("send") && ((byte[]) args[0])[0] != 'T') {
                            genuine.add((byte[]) args[0]);
                        }
                        return method.invoke(connection, args);
                    });
        };
        Extension listening = new Extension() {
            @Override
            public void open(Wiring wiring) {
                wiring.add((Network) new FrontDesk(overheard, wiring.get(Definition.class))::open);
            }
        };
        try (Engine engine = Arena.game()
                .with(listening)
                .start("--headless", "--autopilot", "--hub", hub.address(), "--ticks", "20")) {
            while (engine.frame()) {
                engine.awaitNextFrame();
            }
            engine.finish();
        }
        assertThat(genuine).hasSizeGreaterThan(5);
    }

    private static byte[] noise(Random random, int maxLength) {
        byte[] bytes = new byte[1 + random.nextInt(maxLength)];
        random.nextBytes(bytes);
        return bytes;
    }

    private static byte[] damaged(byte[] original, Random random) {
        byte[] bytes = Arrays.copyOf(
                original, random.nextInt(4) == 0 ? 1 + random.nextInt(original.length + 8) : original.length);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? random.nextInt() : -random.nextInt(2));
        }
        return bytes;
    }

    private void sendPackets(Random random) throws IOException {
        try (DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            for (int i = 0; i < 20; i++) {
                byte[] packet = noise(random, 1500);
                if (random.nextBoolean() && packet.length > 30) {
                    // The head of a first packet of QUIC 1, with an id of 8 bytes and perhaps a token.
                    ByteBuffer.wrap(packet)
                            .put((byte) 0xC0)
                            .putInt(1)
                            .put((byte) 8)
                            .putLong(i)
                            .put((byte) 0)
                            .put((byte) (32 * (i % 2)));
                }
                socket.send(new DatagramPacket(packet, packet.length, port));
            }
        }
    }

    private void sendBytes(Random random) throws IOException {
        byte[] upgrade = UPGRADE.getBytes(StandardCharsets.UTF_8);
        byte[] point = damaged(OwnKey.generate().point(), random);
        byte[] sealed = ByteBuffer.allocate(6 + point.length)
                .put((byte) 0x82)
                .put((byte) (0x80 | point.length))
                .putInt(0)
                .put(point)
                .array();
        List<byte[]> pieces = switch (random.nextInt(4)) {
            case 0 -> List.of(new byte[] {0x16, 3, 1}, noise(random, 2000));
            case 1 -> List.of(damaged(upgrade, random), noise(random, 200));
            case 2 -> List.of(upgrade, noise(random, 200));
            default -> List.of(upgrade, sealed, sealed);
        };
        try (Socket socket = new Socket(port.getAddress(), port.getPort())) {
            socket.setSoTimeout(1000 * (int) Waiting.PATIENCE_SECONDS);
            try {
                for (byte[] piece : pieces) {
                    socket.getOutputStream().write(piece);
                }
                socket.shutdownOutput();
                socket.getInputStream().readAllBytes();
            } catch (SocketException cutOff) {
                assertThat(cutOff).hasMessageFindingMatch("(?i)reset|pipe|abort|not connected");
            }
        }
    }

    private void talk(Dialler dialler, Random random) {
        Phone phone = new Phone(dialler, hub.address(), Lag.NONE);
        byte[] request = new Open(Phone.GAME, "Eve", "", true).encode();
        phone.connection.send(random.nextInt(5) == 0 ? damaged(request, random) : request);
        if (phone.answer() instanceof Admitted) {
            int intact = random.nextInt(genuine.size());
            for (int i = 0; i < genuine.size(); i++) {
                byte[] message = i < intact || random.nextBoolean() ? genuine.get(i) : damaged(genuine.get(i), random);
                if (i > 3 && phone.connection.hasDatagrams() && random.nextBoolean()) {
                    phone.connection.sendDatagram(message);
                } else {
                    phone.connection.send(message);
                }
            }
        }
        // It stays for a few rounds, so that its room runs ticks with what it sent.
        lingering.add(phone);
        if (lingering.size() > 8) {
            dismiss(lingering.remove(), random);
        }
    }

    private static void dismiss(Phone phone, Random random) {
        phone.connection.send(noise(random, 9000));
        phone.connection.send(new byte[Transport.MAX_REQUEST_BYTES + 1]);
        phone.ending();
        while (phone.peek() != null) {
            assertThat(new String(phone.next(), StandardCharsets.ISO_8859_1)).doesNotContain("could not handle");
        }
    }
}

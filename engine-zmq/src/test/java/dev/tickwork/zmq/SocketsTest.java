package dev.tickwork.zmq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickwork.match.MatchStatus;
import dev.tickwork.match.spi.Lag;
import dev.tickwork.match.spi.Transport;
import dev.tickwork.match.spi.Transport.Link;
import dev.tickwork.zmq.internal.socket.Keys;
import dev.tickwork.zmq.internal.socket.Sockets;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.zeromq.SocketType;
import org.zeromq.ZContext;
import org.zeromq.ZMQ;
import zmq.Msg;

/** What the sockets themselves must withstand. */
class SocketsTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final String LOCAL = LOOPBACK.getHostAddress();

    // Worked out with Python's hashlib and libzmq from docs/protocol-1.md, so this pins the derivation too.
    private static final byte[] SERVER_KEY =
            HexFormat.of().parseHex("eb2231f2e49e6eaeb774fd560291d16ee24cf292b12b1bf2c971bba128e9be2b");
    private static final byte[] CLIENT_SECRET =
            HexFormat.of().parseHex("24b437bfc907717afd62571812c7914860fe6a60135ab2d1c52786fe78d6a023");
    private static final byte[] CLIENT_PUBLIC =
            HexFormat.of().parseHex("00798752eeb0871e8d5471f4a7305a02146ec2f38a35539881d1d7c30f482433");

    private final ZContext context = new ZContext();
    private final List<Inbox> inboxes = new ArrayList<>();

    @AfterEach
    void closeAll() {
        context.close();
        inboxes.forEach(Inbox::close);
    }

    private Inbox inbox(Keys keys) {
        Inbox inbox = new Inbox(keys);
        inboxes.add(inbox);
        return inbox;
    }

    private ZMQ.Socket socket(SocketType type, int port, Consumer<ZMQ.Socket> setUp) {
        ZMQ.Socket socket = context.createSocket(type);
        socket.setReceiveTimeOut(30_000);
        socket.setHandshakeIvl(1000);
        setUp.accept(socket);
        socket.connect("tcp://" + LOCAL + ":" + port);
        return socket;
    }

    private static void send(ZMQ.Socket dealer, byte[] body) {
        dealer.sendMore("");
        dealer.send(body);
    }

    private static byte[] receive(ZMQ.Socket dealer) {
        assertThat(dealer.recv()).isEmpty();
        return dealer.recv();
    }

    @Test
    void closingWithUnsentMessagesLeavesNoThread() throws IOException {
        int port;
        try (ServerSocket released = new ServerSocket(0, 1, LOOPBACK)) {
            port = released.getLocalPort();
        }
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        for (int i = 0; i < 20; i++) {
            Sockets client = new Sockets(LOOPBACK, null, Lag.NONE, 60);
            Link link = client.dial(LOCAL, port, Lag.NONE);
            for (int message = 0; message < 10; message++) {
                client.send(link, new byte[8]);
            }
            client.close();
        }
        Running.await(() -> before.containsAll(Thread.getAllStackTraces().keySet()));
    }

    @Test
    void burstReachesEachClientInOrderOrDropsItWithAReason() {
        Inbox server = inbox(null);
        int port = server.transport.listen(0);
        Inbox reader = inbox(null);
        reader.transport.send(reader.transport.dial(LOCAL, port, Lag.NONE), new byte[1]);
        server.await(() -> server.senders.size() == 1);
        ZMQ.Socket sleeper = socket(SocketType.DEALER, port, socket -> socket.setRcvHWM(10));
        send(sleeper, new byte[1]);
        server.await(() -> server.senders.size() == 2);

        // The loop ends while nobody reads, so sending does not block.
        for (int i = 0; i < 10_000; i++) {
            byte[] message = ByteBuffer.allocate(2000).putInt(i).array();
            server.senders.forEach(link -> server.transport.send(link, message));
        }
        server.await(() -> server.closed.containsKey(server.senders.get(1)));
        assertThat(server.closed.values()).containsOnly("it does not read what it is sent");
        reader.await(() -> reader.messages.size() == 10_000 || !reader.closed.isEmpty());
        server.await(() -> reader.messages.size() == 10_000 || server.closed.size() == 2);
        assertThat(reader.messages).isNotEmpty();
        for (int i = 0; i < reader.messages.size(); i++) {
            assertThat(ByteBuffer.wrap(reader.messages.get(i)).getInt()).isEqualTo(i);
        }
        sleeper.setReceiveTimeOut(100);
        for (int i = 0; sleeper.recv() != null; i++) {
            assertThat(ByteBuffer.wrap(sleeper.recv()).getInt()).isEqualTo(i);
        }
    }

    @Test
    void playerWhoVanishesWithMessagesUnreadIsAnsweredAndNeverExistsTwice() throws InterruptedException {
        // As docs/protocol-1.md gives them: Ann joins Arena, and her input has no frames.
        byte[] join = Arrays.copyOf(Zmtp.bytes("j\0\1\0\5Arena\0\3Ann"), 39);
        byte[] input = Arrays.copyOf(Zmtp.bytes("i\0\0\0\0\1"), 13);
        try (Running server = Running.arena("--serve", 0, "--players", 2)) {
            int port = server.port();
            ZMQ.Socket first = socket(SocketType.DEALER, port, socket -> socket.setLinger(5000));
            send(first, join);
            assertThat(receive(first)).startsWith('W');
            // The server's thread is busy here, so all of this waits for it.
            ZMQ.Socket second = server.ask(engine -> {
                for (int i = 0; i < 50; i++) {
                    send(first, input);
                }
                first.close();
                LockSupport.parkNanos(100_000_000);
                ZMQ.Socket again = socket(SocketType.DEALER, port, socket -> {});
                send(again, join);
                return again;
            });
            assertThat(new String(receive(second), StandardCharsets.ISO_8859_1))
                    .as("a refusal, or a welcome to seat 0")
                    .matches("(?s)X..Someone called Ann.*|W\\x00.*");
            assertThat(server.<Integer>ask(engine ->
                            engine.view().find(MatchStatus.class).players().size()))
                    .isLessThanOrEqualTo(1);
        }
    }

    @Test
    void oversizedSplitAndFloodingSendersAreDroppedAndOthersCarryOn() {
        Inbox server = inbox(null);
        int port = server.transport.listen(0);
        Map<String, Consumer<ZMQ.Socket>> offences = new LinkedHashMap<>();
        offences.put("its connection closed", socket -> send(socket, new byte[Transport.MAX_REQUEST_BYTES + 1]));
        offences.put("it sent a message that is not an empty frame and a body", socket -> {
            socket.sendMore(new byte[1000]);
            socket.send("");
        });
        offences.put(
                "it sent more than 320 messages a second",
                socket -> IntStream.range(0, 20_000).forEach(i -> send(socket, new byte[1])));
        offences.forEach((reason, offence) -> {
            server.senders.clear();
            ZMQ.Socket offender = socket(SocketType.DEALER, port, socket -> {
                socket.setSndHWM(0);
                socket.setSendTimeOut(0);
            });
            send(offender, new byte[Transport.MAX_REQUEST_BYTES]);
            server.await(() -> !server.senders.isEmpty());
            Link link = server.senders.get(0);
            offence.accept(offender);
            server.await(() -> server.closed.containsKey(link));
            offender.close();
            assertThat(server.closed.get(link)).isEqualTo(reason);
        });
        send(socket(SocketType.DEALER, port, socket -> {}), new byte[3]);
        server.await(() -> server.messages.stream().anyMatch(message -> message.length == 3));
    }

    @Test
    void droppedConnectionClosesThoughItsOtherEndSaysNothingMore() throws IOException {
        Inbox server = inbox(null);
        try (Socket raw = new Socket(LOOPBACK, server.transport.listen(0))) {
            Zmtp.greet(raw, false);
            raw.getOutputStream().write(Zmtp.join(Zmtp.ready("DEALER"), Zmtp.message(new byte[1])));
            server.await(() -> !server.senders.isEmpty());
            server.transport.send(server.senders.get(0), new byte[] {42});
            server.transport.drop(server.senders.get(0));
            assertThat(raw.getInputStream().readAllBytes()).isEqualTo(Zmtp.message(new byte[] {42}));
            // A socket that was only shut down one way would go on taking bytes.
            Running.await(() -> catchThrowable(() -> raw.getOutputStream().write(0)) != null);
        }
    }

    @Test
    void connectionCannotPassForAnotherByNamingItsAddress() throws IOException {
        Inbox server = inbox(null);
        int port = server.transport.listen(0);
        try (Socket honest = new Socket(LOOPBACK, port);
                Socket liar = new Socket(LOOPBACK, port)) {
            Zmtp.greet(honest, false);
            Zmtp.greet(liar, false);
            byte[] claim = Zmtp.property("Peer-Address", LOCAL + ":" + honest.getLocalPort());
            Zmtp.sendUntilDropped(liar, Zmtp.join(Zmtp.ready("DEALER", claim), Zmtp.frame(0, new byte[1])), false);
            honest.getOutputStream().write(Zmtp.join(Zmtp.ready("DEALER"), Zmtp.message(new byte[] {42})));
            server.await(() -> !server.messages.isEmpty());
            assertThat(server.messages).containsExactly(new byte[] {42});
        }
    }

    @Test
    void memberWhoEncryptsBadFramesIsDroppedAndTheFeedGoesOn(@TempDir Path folder) throws IOException {
        Keys keys = Keys.read(Files.writeString(folder.resolve("password"), "open sesame"));
        Inbox server = inbox(keys);
        int port = server.transport.listen(0);
        int feedPort = server.transport.openFeed(0);
        Inbox subscriber = inbox(keys);
        subscriber.transport.subscribe(LOCAL, feedPort, Lag.NONE);
        AtomicInteger dropped = new AtomicInteger();
        Consumer<ZMQ.Socket> member = curve(SERVER_KEY, CLIENT_PUBLIC, CLIENT_SECRET)
                .andThen(socket -> {
                    socket.setEventHook(event -> dropped.incrementAndGet(), ZMQ.EVENT_DISCONNECTED);
                });
        Msg shortPing = new Msg(Zmtp.bytes("\4PING"));
        shortPing.setFlags(Msg.COMMAND);
        socket(SocketType.DEALER, port, member).base().send(shortPing, 0);
        ZMQ.Socket wordy = socket(SocketType.DEALER, port, member);
        IntStream.range(0, 50).forEach(i -> wordy.sendMore(new byte[1000]));
        wordy.send("");
        ZMQ.Socket greedy = socket(SocketType.SUB, feedPort, member);
        IntStream.range(0, 50).forEach(i -> greedy.subscribe("topic " + i));
        server.await(() -> dropped.get() >= 3);
        subscriber.await(() -> {
            server.transport.publish(new byte[1]);
            return !subscriber.messages.isEmpty();
        });
        assertThat(subscriber.closed).isEmpty();
        assertThat(server.messages).isEmpty();
    }

    @Test
    void idleConnectionsBeyondTheLimitAreClosedAndLockNobodyOut() throws IOException {
        Inbox server = inbox(null);
        int port = server.transport.listen(0);
        List<Socket> idle = new ArrayList<>();
        try {
            while (idle.size() < 260) {
                idle.add(new Socket(LOOPBACK, port));
            }
            send(socket(SocketType.DEALER, port, socket -> {}), new byte[1]);
            server.await(() -> !server.messages.isEmpty());
            idle.get(0).setSoTimeout(4000);
            assertThat(idle.get(0).getInputStream().readAllBytes().length).isLessThanOrEqualTo(10);
        } finally {
            for (Socket socket : idle) {
                socket.close();
            }
        }
    }

    @Test
    void connectionThatTakesAnothersRoutingIdIsAnotherLink() {
        Inbox server = inbox(null);
        int port = server.transport.listen(0);
        ZMQ.Socket first = socket(SocketType.DEALER, port, socket -> socket.setIdentity(new byte[] {7}));
        send(first, new byte[1]);
        server.await(() -> server.senders.size() == 1);
        first.close();
        server.await(() -> !server.closed.isEmpty());
        server.await(() -> {
            ZMQ.Socket second = socket(SocketType.DEALER, port, socket -> socket.setIdentity(new byte[] {7}));
            send(second, new byte[1]);
            LockSupport.parkNanos(100_000_000);
            return server.senders.size() > 1;
        });
        assertThat(server.senders.get(1)).isNotSameAs(server.senders.get(0));
    }

    @Test
    void strangerCanNeitherSendNorReadEvenWithTheServersPublicKey(@TempDir Path folder) throws Exception {
        Keys keys = Keys.read(Files.writeString(folder.resolve("password"), "open sesame"));
        Inbox server = inbox(keys);
        int port = server.transport.listen(0);
        int feedPort = server.transport.openFeed(0);
        ZMQ.Curve.KeyPair own = ZMQ.Curve.generateKeyPair();
        List<Consumer<ZMQ.Socket>> strangers = List.of(
                socket -> {},
                curve(SERVER_KEY, ZMQ.Curve.z85Decode(own.publicKey), ZMQ.Curve.z85Decode(own.secretKey)));
        List<ZMQ.Socket> spies = new ArrayList<>();
        AtomicInteger turnedAway = new AtomicInteger();
        for (Consumer<ZMQ.Socket> stranger : strangers) {
            Consumer<ZMQ.Socket> counted = stranger.andThen(
                    socket -> socket.setEventHook(event -> turnedAway.incrementAndGet(), ZMQ.EVENT_DISCONNECTED));
            spies.add(socket(SocketType.SUB, feedPort, counted.andThen(socket -> socket.subscribe(""))));
            socket(SocketType.REQ, port, counted).send(new byte[2], ZMQ.DONTWAIT);
        }
        Consumer<ZMQ.Socket> member = curve(SERVER_KEY, CLIENT_PUBLIC, CLIENT_SECRET);
        socket(SocketType.REQ, port, member).send(new byte[1]);
        ZMQ.Socket feed = socket(SocketType.SUB, feedPort, member.andThen(socket -> socket.subscribe("")));
        AtomicInteger fed = new AtomicInteger();
        server.await(() -> {
            server.transport.publish(new byte[1]);
            fed.addAndGet(feed.recv(ZMQ.DONTWAIT) == null ? 0 : 1);
            return fed.get() > 20 && turnedAway.get() >= 4 && !server.messages.isEmpty();
        });
        assertThat(server.messages).containsExactly(new byte[1]);
        assertThat(spies).allMatch(spy -> spy.recv(ZMQ.DONTWAIT) == null);
    }

    private static Consumer<ZMQ.Socket> curve(byte[] server, byte[] publicKey, byte[] secret) {
        return socket -> {
            socket.setCurveServerKey(server);
            socket.setCurvePublicKey(publicKey);
            socket.setCurveSecretKey(secret);
        };
    }
}

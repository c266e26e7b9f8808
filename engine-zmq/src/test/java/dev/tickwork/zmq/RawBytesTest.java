package dev.tickwork.zmq;

import static dev.tickwork.zmq.Zmtp.COMMAND;
import static dev.tickwork.zmq.Zmtp.bytes;
import static dev.tickwork.zmq.Zmtp.frame;
import static dev.tickwork.zmq.Zmtp.join;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.spi.Run;
import dev.tickwork.match.MatchStatus;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bytes below the message decoder, sent to the real sockets of a match that is being played. */
class RawBytesTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @TempDir
    Path folder;

    private Running arena(boolean password, Object... args) throws IOException {
        List<Object> line = new ArrayList<>(List.of(args));
        if (password) {
            Path file = folder.resolve("password");
            line.addAll(List.of("--password-file", Files.exists(file) ? file : Files.writeString(file, "sesame")));
        }
        return Running.arena(line.toArray());
    }

    @ParameterizedTest
    @CsvSource({"--host, false", "--host, true", "--serve, false"})
    void senderOfAnyBytesIsDroppedAndTheMatchGoesOn(String mode, boolean password) throws IOException {
        boolean peers = mode.equals("--host");
        int feedPort = Running.freePort();
        try (Running room = arena(password, mode, 0, "--players", peers ? 2 : 1, "--feed-port", feedPort)) {
            int port = room.port();
            int peerPort = Running.freePort();
            try (Running player = arena(password, "--join", room.address(), "--peer-port", peerPort)) {
                player.await(match -> match.confirmedTick() > 0);
                abuse(port, "DEALER", password);
                abuse(feedPort, "SUB", password);
                if (peers) {
                    abuse(peerPort, "DEALER", password);
                }
                try (Running late = arena(password, "--join", room.address())) {
                    long reached = room.ask(
                            engine -> engine.view().find(MatchStatus.class).confirmedTick());
                    late.await(match -> match.confirmedTick() > reached + 5);
                    long[] leftAt = room.ask(engine -> engine.view()
                            .find(Run.class)
                            .confirmed()
                            .scene(Arena.class)
                            .leftAt
                            .clone());
                    assertThat(leftAt).as("when a player was cut off").containsOnly(0);
                    room.close();
                    assertThat(room.outcome()).isEqualTo(player.outcome()).isEqualTo(late.outcome());
                }
            }
        }
    }

    private static void abuse(int port, String socketType, boolean password) throws IOException {
        byte[] ready = password ? new byte[0] : Zmtp.ready(socketType);
        List<byte[]> offences = new ArrayList<>();
        for (long length : Zmtp.BAD_LENGTHS) {
            offences.add(Zmtp.header(COMMAND, length));
            // A length that JeroMQ cuts to 0 is an empty frame, which is refused only after a pause.
            if ((int) length != 0) {
                offences.add(join(ready, Zmtp.header(0, length)));
            }
        }
        offences.add(join(ready, frame(COMMAND, bytes("\4PING"))));
        offences.add(join(ready, bytes("\1\0".repeat(5))));
        offences.add(join(ready, bytes("\4\0".repeat(5000))));
        for (byte[] offence : offences) {
            try (Socket socket = new Socket(LOOPBACK, port)) {
                Zmtp.greet(socket, password);
                Zmtp.sendUntilDropped(socket, offence, false);
            }
        }
        byte[] badLength = Zmtp.header(0, -1);
        for (byte[] oldGreeting : List.of(
                bytes("\1\0"), Arrays.copyOf(Zmtp.greeting(0, ""), 12), Arrays.copyOf(Zmtp.greeting(1, ""), 12))) {
            try (Socket socket = new Socket(LOOPBACK, port)) {
                Zmtp.sendUntilDropped(socket, join(oldGreeting, badLength), false);
            }
        }
        Noise noise = new Noise(socketType.length());
        for (int i = 0; i < Noise.ROUNDS; i++) {
            try (Socket socket = new Socket(LOOPBACK, port)) {
                noise.talk(socket, socketType, password);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void playerWhoseOwnConnectionCarriesBadBytesEitherWayJoinsAgain(boolean password) throws IOException {
        try (Running room = arena(password, "--serve", 0);
                Relay relay = new Relay(room.port(), 0);
                Running player = arena(password, "--join", relay.address())) {
            for (boolean towardsRoom : new boolean[] {true, false}) {
                awaitPlay(room, player);
                int before = relay.connections();
                relay.inject(towardsRoom, Zmtp.header(0, 0xFFFF_FFFF_7FFF_FFFFL));
                Running.await(() -> relay.connections() > before);
            }
            awaitPlay(room, player);
            room.close();
            assertThat(player.outcome()).isEqualTo(room.outcome());
        }
    }

    private static void awaitPlay(Running room, Running player) {
        long reached = room.ask(engine -> engine.view().find(MatchStatus.class).confirmedTick());
        player.await(match -> match.confirmedTick() > reached);
    }

    @Test
    void discoveryHearsARoomAmongAnyPackets() throws IOException {
        try (DatagramSocket sender = new DatagramSocket(0, LOOPBACK)) {
            int port;
            try (DatagramSocket released = new DatagramSocket(0, LOOPBACK)) {
                port = released.getLocalPort();
            }
            byte[] announcement = bytes("Tickwork\0\1\0\7\0\1G\0\1N\1\4\0\0");
            Noise noise = new Noise(1);
            try (RoomFinder discovery = RoomFinder.listen("127.0.0.1", port);
                    Running room = Running.arena("--serve", 0, "--announce", "--discovery-port", port)) {
                for (int i = 0; i < 10 * Noise.ROUNDS; i++) {
                    byte[] packet = i % 4 == 0
                            ? noise.any(i % 2000)
                            : noise.damage(Arrays.copyOf(announcement, i % 4 == 1 ? i % 30 : announcement.length));
                    sender.send(new DatagramPacket(packet, packet.length, LOOPBACK, port));
                    assertThat(discovery.rooms()).hasSizeLessThanOrEqualTo(256);
                }
                String address = room.address();
                Running.await(() -> discovery.rooms().stream()
                        .anyMatch(found -> found.room().code().equals(address)));
            }
        }
    }

    @Test
    void roomWhoseIoThreadDiesSaysSoAndEnds() {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        try (Running room = Running.arena("--serve", 0)) {
            room.port();
            Set<Thread> threads = new HashSet<>(Thread.getAllStackTraces().keySet());
            threads.removeIf(
                    thread -> before.contains(thread) || !thread.getName().startsWith("iothread"));
            assertThat(threads).hasSize(1);
            // This is what the JVM does with a dying thread. SocketThreadTest kills a real one.
            threads.forEach(thread ->
                    thread.getUncaughtExceptionHandler().uncaughtException(thread, new OutOfMemoryError("planted")));
            assertThat(room.refusal()).contains("A network thread died", "OutOfMemoryError: planted");
        }
    }
}

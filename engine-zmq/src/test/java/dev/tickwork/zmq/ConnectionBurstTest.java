package dev.tickwork.zmq;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.arena.Arena;
import dev.tickwork.core.spi.Run;
import dev.tickwork.match.MatchStatus;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectionBurstTest {
    private static final int CONNECTIONS = 250;

    /** Well formed, so that the room must do the arithmetic to learn that it is nonsense. */
    private static final byte[] HELLO = Zmtp.join(
            Zmtp.greeting(3, "CURVE"), Zmtp.frame(Zmtp.COMMAND, Arrays.copyOf(Zmtp.bytes("\5HELLO\1\0"), 200)));

    @Test
    void strangersArePacedWhileThePlayersPlayOnAndANewcomerGetsInAfterwards(@TempDir Path folder) throws IOException {
        Path password = Files.writeString(folder.resolve("password"), "sesame");
        try (Running room = Running.arena("--serve", 0, "--players", 1, "--password-file", password);
                Running player = Running.arena("--join", room.address(), "--password-file", password)) {
            player.await(match -> match.confirmedTick() > 0);

            long began = System.nanoTime();
            int greeted = burst(room.port());
            double seconds = (System.nanoTime() - began) * 1e-9;
            assertThat(greeted).isBetween(1, 32 + (int) Math.ceil(25 * seconds));

            try (Running late = Running.arena("--join", room.address(), "--password-file", password)) {
                long reached =
                        room.ask(engine -> engine.view().find(MatchStatus.class).confirmedTick());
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

    /** Opens all the connections at once, and returns how many the room greeted rather than closed. */
    private static int burst(int port) throws IOException {
        List<Socket> sockets = new ArrayList<>();
        try {
            while (sockets.size() < CONNECTIONS) {
                Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
                sockets.add(socket);
                socket.getOutputStream().write(HELLO);
            }
            int greeted = 0;
            for (Socket socket : sockets) {
                greeted += isGreeted(socket) ? 1 : 0;
            }
            return greeted;
        } finally {
            for (Socket socket : sockets) {
                socket.close();
            }
        }
    }

    private static boolean isGreeted(Socket socket) throws IOException {
        socket.setSoTimeout(Zmtp.PATIENCE_MILLIS);
        try {
            return socket.getInputStream().read() >= 0;
        } catch (SocketException reset) {
            return false;
        }
    }
}

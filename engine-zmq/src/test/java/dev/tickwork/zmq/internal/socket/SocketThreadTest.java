package dev.tickwork.zmq.internal.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickwork.core.TickworkException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SocketThreadTest {
    private final SocketThread socketThread = new SocketThread();

    @Test
    void deathOfJeroMqsThreadReachesTheWorld() throws IOException, InterruptedException {
        try (ServerSocketChannel server =
                ServerSocketChannel.open().bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))) {
            SocketChannel.open(server.getLocalAddress()).close();
            try (SocketChannel accepted = server.accept()) {
                GuardedSession.open(
                                socketThread.socket(Role.TO_ROOM.type),
                                Role.TO_ROOM,
                                null,
                                new byte[0],
                                reason -> die())
                        .attach(accepted, new Intake());
                assertReported();
            }
        }
    }

    @Test
    void deathOfThePumpsOwnThreadReachesTheWorld() throws InterruptedException {
        socketThread.soon(SocketThreadTest::die);
        assertReported();
    }

    private static void die() {
        throw new InternalError("planted");
    }

    private void assertReported() throws InterruptedException {
        Throwable failure;
        while ((failure = catchThrowable(() -> socketThread.poll(System.nanoTime()))) == null) {
            Thread.sleep(2);
        }
        assertThat(failure).isInstanceOf(TickworkException.class).hasMessageContaining("InternalError: planted");
        socketThread.close();
    }
}

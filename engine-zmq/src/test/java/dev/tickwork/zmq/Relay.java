package dev.tickwork.zmq;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A proxy on loopback that delays every byte, and can add bytes of its own. */
final class Relay implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ServerSocket server = new ServerSocket(0, 50, LOOPBACK);
    private final ExecutorService readers = Executors.newCachedThreadPool();
    private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor();
    private final List<Socket> clients = new CopyOnWriteArrayList<>();
    private final List<Socket> rooms = new CopyOnWriteArrayList<>();
    private final int oneWayMillis;

    Relay(int port, int roundTripMillis) throws IOException {
        oneWayMillis = roundTripMillis / 2;
        readers.submit(() -> {
            while (true) {
                Socket client = server.accept();
                Socket room = new Socket(LOOPBACK, port);
                rooms.add(room);
                clients.add(client);
                readers.execute(() -> copy(client, room));
                readers.execute(() -> copy(room, client));
            }
        });
    }

    int port() {
        return server.getLocalPort();
    }

    String address() {
        return "127.0.0.1:" + port();
    }

    int connections() {
        return clients.size();
    }

    /** Adds bytes to the newest connection. */
    void inject(boolean towardsRoom, byte[] bytes) {
        write((towardsRoom ? rooms : clients).get(clients.size() - 1), bytes);
    }

    private void copy(Socket from, Socket to) {
        try {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[1 << 16];
            for (int length; (length = from.getInputStream().read(buffer)) >= 0; ) {
                write(to, Arrays.copyOf(buffer, length));
            }
        } catch (IOException closed) {
            // The same as the end of the stream.
        }
        later(to);
    }

    private void write(Socket to, byte[] bytes) {
        later(() -> to.getOutputStream().write(bytes));
    }

    private void later(AutoCloseable step) {
        try {
            writer.schedule(
                    () -> {
                        step.close();
                        return null;
                    },
                    oneWayMillis,
                    TimeUnit.MILLISECONDS);
        } catch (RejectedExecutionException closed) {
            // The relay has closed, and so has the socket.
        }
    }

    @Override
    public void close() throws IOException {
        server.close();
        for (Socket socket : clients) {
            socket.close();
        }
        for (Socket socket : rooms) {
            socket.close();
        }
        readers.shutdown();
        writer.shutdownNow();
    }
}

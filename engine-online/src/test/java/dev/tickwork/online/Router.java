package dev.tickwork.online;

import dev.tickwork.match.spi.HubAddress;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/** Stands between players and a port on loopback. It passes TCP on, and passes, loses or blocks UDP. */
public final class Router implements AutoCloseable {
    public final AtomicLong packets = new AtomicLong();
    public final AtomicLong bytes = new AtomicLong();

    /** Whether to lose the next UDP packet. */
    public volatile BooleanSupplier loses;

    /** While this is set, nothing that the far end sends by TCP is read. */
    public volatile boolean isStalled;

    private final HubAddress target;
    private final List<AutoCloseable> open = new CopyOnWriteArrayList<>();
    private ServerSocket tcp;
    private DatagramSocket udp;

    private interface Work {
        void run() throws IOException;
    }

    public Router(Object address, BooleanSupplier loses) throws IOException {
        target = HubAddress.parse(address.toString());
        this.loses = loses;
        while (udp == null) {
            tcp = keep(new ServerSocket(0, 50, InetAddress.getLoopbackAddress()));
            try {
                udp = keep(new DatagramSocket(tcp.getLocalSocketAddress()));
            } catch (SocketException portTaken) {
                tcp.close();
            }
        }
        repeat(() -> {
            Socket near = keep(tcp.accept());
            Socket far = keep(new Socket(InetAddress.getLoopbackAddress(), target.port()));
            copy(near, far, false);
            copy(far, near, true);
        });
        Map<SocketAddress, DatagramSocket> routes = new HashMap<>();
        repeat(() -> {
            DatagramPacket packet = receive(udp);
            SocketAddress player = packet.getSocketAddress();
            if (!routes.containsKey(player)) {
                DatagramSocket far = keep(new DatagramSocket(0, InetAddress.getLoopbackAddress()));
                routes.put(player, far);
                repeat(() -> pass(receive(far), udp, player));
            }
            pass(packet, routes.get(player), new InetSocketAddress(InetAddress.getLoopbackAddress(), target.port()));
        });
    }

    public String address() {
        return new HubAddress(target.host(), tcp.getLocalPort(), target.key()).toString();
    }

    private static DatagramPacket receive(DatagramSocket socket) throws IOException {
        DatagramPacket packet = new DatagramPacket(new byte[2048], 2048);
        socket.receive(packet);
        return packet;
    }

    private void pass(DatagramPacket packet, DatagramSocket by, SocketAddress to) throws IOException {
        packets.incrementAndGet();
        bytes.addAndGet(packet.getLength());
        if (!loses.getAsBoolean()) {
            packet.setSocketAddress(to);
            by.send(packet);
        }
    }

    private void copy(Socket from, Socket to, boolean mayStall) throws IOException {
        to.setTcpNoDelay(true);
        byte[] buffer = new byte[16_384];
        repeat(() -> {
            Waiting.until(() -> !(mayStall && isStalled));
            int length = from.getInputStream().read(buffer);
            if (length < 0) {
                to.shutdownOutput();
                throw new IOException("The end");
            }
            to.getOutputStream().write(buffer, 0, length);
        });
    }

    private <T extends AutoCloseable> T keep(T socket) {
        open.add(socket);
        return socket;
    }

    private static void repeat(Work work) {
        Thread thread = new Thread(() -> {
            try {
                while (true) {
                    work.run();
                }
            } catch (IOException closed) {
                return;
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws Exception {
        isStalled = false;
        for (AutoCloseable socket : open) {
            socket.close();
        }
    }
}

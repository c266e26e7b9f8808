package dev.tickwork.samples.web;

import dev.tickwork.match.spi.HubAddress;
import java.io.Closeable;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A port on loopback that passes TCP on to a hub and swallows UDP, as a strict firewall does. */
final class TcpOnlyRoute implements Closeable {
    private final HubAddress hub;
    private final List<Closeable> open = new CopyOnWriteArrayList<>();
    private ServerSocket tcp;
    private DatagramSocket udp;
    private volatile boolean wasDialled;

    private interface Work {
        void run() throws IOException;
    }

    TcpOnlyRoute(String hubAddress) throws IOException {
        hub = HubAddress.parse(hubAddress);
        while (udp == null) {
            tcp = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
            try {
                udp = new DatagramSocket(tcp.getLocalSocketAddress());
            } catch (SocketException portTaken) {
                tcp.close();
            }
        }
        open.addAll(List.of(tcp, udp));
        inBackground(() -> {
            udp.receive(new DatagramPacket(new byte[1], 1));
            wasDialled = true;
        });
        inBackground(() -> {
            while (true) {
                Socket near = tcp.accept();
                wasDialled = true;
                Socket far = new Socket(InetAddress.getLoopbackAddress(), hub.port());
                open.addAll(List.of(near, far));
                inBackground(() -> copy(near, far));
                inBackground(() -> copy(far, near));
            }
        });
    }

    String address() {
        return new HubAddress(hub.host(), tcp.getLocalPort(), hub.key()).toString();
    }

    boolean wasDialled() {
        return wasDialled;
    }

    private static void copy(Socket from, Socket to) throws IOException {
        to.setTcpNoDelay(true);
        from.getInputStream().transferTo(to.getOutputStream());
        to.shutdownOutput();
    }

    private static void inBackground(Work work) {
        Thread thread = new Thread(() -> {
            try {
                work.run();
            } catch (IOException closed) {
                // That is how each of these threads ends.
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() throws IOException {
        for (Closeable socket : open) socket.close();
    }
}

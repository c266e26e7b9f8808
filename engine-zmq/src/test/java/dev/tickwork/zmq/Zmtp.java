package dev.tickwork.zmq;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** ZeroMQ's wire format by hand, for what no ZeroMQ library would send. */
final class Zmtp {
    static final int MORE = 1;
    static final int LONG = 2;
    static final int COMMAND = 4;
    static final int PATIENCE_MILLIS = 60_000;

    /** As an int, these are -1, 0 twice, the largest, and the smallest; the last two are merely too long. */
    static final long[] BAD_LENGTHS = {
        -1, Long.MIN_VALUE, 0xFFFF_FFFF_0000_0000L, 0xFFFF_FFFF_7FFF_FFFFL, 0xFFFF_FFFF_8000_0000L, 1L << 32, 1 << 30
    };

    private Zmtp() {}

    /** {@code revision} is 0 for ZMTP 1, 1 for ZMTP 2, and 3 for ZMTP 3. */
    static byte[] greeting(int revision, String mechanism) {
        return ByteBuffer.allocate(64)
                .put(0, (byte) 0xFF)
                .put(9, (byte) 0x7F)
                .put(10, (byte) revision)
                .put(12, bytes(mechanism))
                .array();
    }

    static byte[] ready(String socketType, byte[]... properties) {
        return frame(COMMAND, join(bytes("\5READY"), property("Socket-Type", socketType), join(properties)));
    }

    static byte[] property(String name, String value) {
        return ByteBuffer.allocate(5 + name.length() + value.length())
                .put((byte) name.length())
                .put(bytes(name))
                .putInt(value.length())
                .put(bytes(value))
                .array();
    }

    static byte[] frame(int flags, byte[] body) {
        return join(
                body.length < 256 ? new byte[] {(byte) flags, (byte) body.length} : header(flags, body.length), body);
    }

    static byte[] header(int flags, long length) {
        return ByteBuffer.allocate(9).put((byte) (flags | LONG)).putLong(length).array();
    }

    /** Returns an empty frame and a body. */
    static byte[] message(byte[] body) {
        return join(frame(MORE, new byte[0]), frame(0, body));
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            out.writeBytes(part);
        }
        return out.toByteArray();
    }

    /** Greets, and without a password waits for the other end's READY, before which it would take nothing. */
    static void greet(Socket socket, boolean password) throws IOException {
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.setTcpNoDelay(true);
        socket.getOutputStream().write(greeting(3, password ? "CURVE" : "NULL"));
        InputStream in = socket.getInputStream();
        in.readNBytes(64);
        if (!password) {
            in.readNBytes(in.readNBytes(2)[1]);
        }
    }

    /** Sends bytes, and returns once the other end has closed the connection. It throws if that never happens. */
    static void sendUntilDropped(Socket socket, byte[] bytes, boolean thenStop) throws IOException {
        socket.setSoTimeout(PATIENCE_MILLIS);
        try {
            socket.getOutputStream().write(bytes);
            if (thenStop) {
                socket.shutdownOutput();
            }
            // A room may go on sending to a connection that it keeps, so a time-out alone would not do.
            long began = System.nanoTime();
            for (byte[] buffer = new byte[4096]; socket.getInputStream().read(buffer) >= 0; ) {
                if (System.nanoTime() - began > PATIENCE_MILLIS * 1_000_000L) {
                    throw new AssertionError("The connection is still open");
                }
            }
        } catch (SocketException reset) {
            // Closing with bytes unread resets the connection.
        }
    }
}

package dev.tickwork.zmq;

import static dev.tickwork.zmq.Zmtp.COMMAND;
import static dev.tickwork.zmq.Zmtp.MORE;
import static dev.tickwork.zmq.Zmtp.bytes;
import static dev.tickwork.zmq.Zmtp.frame;
import static dev.tickwork.zmq.Zmtp.join;

import java.io.IOException;
import java.net.Socket;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Seeded bytes that are near enough to ZeroMQ's to get deep into its decoder. */
final class Noise {
    private static final byte[] ASK = {'a', 0, 1};
    private static final byte[] HINT = {'h', 0, 0, 0, 0, 0, 0, 0, 1, 0};

    /** How many connections each socket gets. For a long run, raise it with {@code -Dfuzz.rounds}. */
    static final int ROUNDS = Integer.getInteger("fuzz.rounds", 30);

    private static final String[] COMMANDS = {
        "\4PING", "\4PONG", "\5READY", "\5ERROR", "\5HELLO\1\0", "\7WELCOME", "\10INITIATE", "\7MESSAGE", "\11SUBSCRIBE"
    };

    /** The sizes that CURVE's commands have, and those around the limits. */
    private static final int[] SIZES = {0, 1, 5, 6, 7, 10, 30, 33, 168, 200, 257, 512, 513, 600, 8192, 8193};

    private final SplittableRandom random;

    Noise(long seed) {
        random = new SplittableRandom(seed + Long.getLong("fuzz.seed", 0));
    }

    /** Talks nonsense in the place of a socket of this type, until the other end has closed the connection. */
    void talk(Socket socket, String socketType, boolean password) throws IOException {
        byte[] opening;
        if (random.nextInt(5) == 0) {
            byte[] greeting = Zmtp.greeting(random.nextInt(5), random.nextBoolean() ? "NULL" : "CURVE");
            opening = damage(Arrays.copyOf(greeting, random.nextBoolean() ? 64 : random.nextInt(64)));
        } else {
            Zmtp.greet(socket, password);
            opening = password ? new byte[0] : ready(socketType);
        }
        Zmtp.sendUntilDropped(socket, join(opening, frames()), true);
    }

    private byte[] ready(String socketType) {
        return switch (random.nextInt(8)) {
            case 0 -> damage(Zmtp.ready(socketType));
            case 1 -> Zmtp.ready(socketType, Zmtp.property("Identity", "\0".repeat(random.nextInt(300))));
            case 2 -> Zmtp.ready(socketType, Zmtp.property("Peer-Address", "127.0.0.1:" + random.nextInt(65_536)));
            default -> Zmtp.ready(socketType);
        };
    }

    byte[] frames() {
        byte[][] parts = new byte[1 + random.nextInt(8)][];
        Arrays.setAll(parts, i -> random.nextInt(8) == 0 ? damage(piece()) : piece());
        return join(parts);
    }

    private byte[] piece() {
        return switch (random.nextInt(10)) {
            case 0 -> Zmtp.header(random.nextInt(8), Zmtp.BAD_LENGTHS[random.nextInt(Zmtp.BAD_LENGTHS.length)]);
            case 1 -> Zmtp.header(random.nextInt(256), random.nextLong() >> random.nextInt(64));
            case 2, 3 -> {
                byte[] command = join(bytes(COMMANDS[random.nextInt(COMMANDS.length)]), any(8193));
                yield frame(COMMAND | random.nextInt(2), Arrays.copyOf(command, SIZES[random.nextInt(SIZES.length)]));
            }
            case 4, 5 -> frame(0, join(new byte[] {(byte) random.nextInt(2)}, any(random.nextInt(3))));
            case 6 -> bytes("\1\0".repeat(random.nextInt(3000)));
            case 7 -> frame(random.nextInt(2) * MORE, any(SIZES[random.nextInt(SIZES.length)]));
            case 8 -> Zmtp.message(random.nextBoolean() ? ASK : HINT);
            default -> any(random.nextInt(100));
        };
    }

    /** Changes a few bytes in place. */
    byte[] damage(byte[] bytes) {
        for (int changes = random.nextInt(4); changes > 0 && bytes.length > 0; changes--) {
            bytes[random.nextInt(bytes.length)] = (byte) (random.nextBoolean() ? 0xFF : random.nextInt(256));
        }
        return bytes;
    }

    byte[] any(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }
}

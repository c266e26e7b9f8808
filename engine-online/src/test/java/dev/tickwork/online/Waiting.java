package dev.tickwork.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Waits for other threads, for far longer than any machine needs. */
public final class Waiting {
    public static final long PATIENCE_SECONDS = 60;

    private Waiting() {}

    public static void until(BooleanSupplier condition) {
        for (long began = System.nanoTime(); !condition.getAsBoolean(); LockSupport.parkNanos(2_000_000)) {
            assertThat(Duration.ofNanos(System.nanoTime() - began))
                    .as("the wait")
                    .isLessThan(Duration.ofSeconds(PATIENCE_SECONDS));
        }
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

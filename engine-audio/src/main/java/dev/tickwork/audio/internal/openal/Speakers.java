package dev.tickwork.audio.internal.openal;

import dev.tickwork.audio.internal.requests.AudioOutput;
import dev.tickwork.audio.internal.requests.Requests;
import dev.tickwork.core.spi.Notices;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.slf4j.LoggerFactory;

/**
 * Plays requests on a real device from a thread of its own, so that a slow device never holds up a frame and a slow
 * frame never starves the music. It follows the system's default output, and without a device it keeps looking for one.
 */
public final class Speakers implements AudioOutput, AutoCloseable {
    static final long RETRY_NANOS = 1_000_000_000;
    private static final long UPDATE_NANOS = 10_000_000;
    private static final long STALE_NANOS = 300_000_000;
    private static final long CLOSE_MILLIS = 2000;

    private final Supplier<@Nullable Device> opener;
    private final long retryNanos;
    private final Notices notices;
    private final Thread thread = new Thread(this::run, "tickwork-audio");
    private final AtomicBoolean lost = new AtomicBoolean();
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
    // Shared by both threads, and its own lock.
    private final Requests pending = new Requests();
    private final Requests taken = new Requests();
    private volatile boolean closed;

    private Speakers(Supplier<@Nullable Device> opener, long retryNanos, Notices notices) {
        this.opener = opener;
        this.retryNanos = retryNanos;
        this.notices = notices;
    }

    /** Starts playing on the system's default output. */
    public static Speakers start(Notices notices) {
        return start(Device::openDefault, RETRY_NANOS, notices);
    }

    static Speakers start(Supplier<@Nullable Device> opener, long retryNanos, Notices notices) {
        // LWJGL's core classes initialise each other, which could deadlock if two threads began at once.
        MemoryStack.stackGet();
        Speakers speakers = new Speakers(opener, retryNanos, notices);
        speakers.thread.setDaemon(true);
        speakers.thread.start();
        return speakers;
    }

    @Override
    public void submit(Requests requests) {
        if (lost.getAndSet(false)) {
            notices.announce("The sound device is gone");
        }
        synchronized (pending) {
            pending.addAll(requests);
        }
        if (requests.shotCount() > 0) {
            LockSupport.unpark(thread);
        }
        logWarnings();
    }

    /** The game's thread does the logging, because SLF4J complains if two threads start it at once. */
    private void logWarnings() {
        for (String warning; (warning = warnings.poll()) != null; ) {
            LoggerFactory.getLogger(Speakers.class).warn("{}", warning);
        }
    }

    private void run() {
        try (DefaultOutput output = DefaultOutput.watch()) {
            for (boolean first = true; !closed; first = false) {
                long began = System.nanoTime();
                output.takeChange(); // What is about to open is the latest default.
                Device device = opener.get();
                if (device != null) {
                    try (Mixer mixer = new Mixer(device)) {
                        play(mixer, output, !first || System.nanoTime() - began > STALE_NANOS);
                    }
                } else if (first) {
                    warnings.add("No sound device: the game is silent until one appears");
                }
                long retry = System.nanoTime() + retryNanos;
                while (!closed && retry - System.nanoTime() > 0) {
                    LockSupport.parkNanos(retry - System.nanoTime());
                }
            }
        } catch (RuntimeException | LinkageError e) {
            warnings.add("OpenAL does not work, so the game is silent: " + e);
        }
    }

    private void play(Mixer mixer, DefaultOutput output, boolean dropWaitingSounds) {
        if (dropWaitingSounds) {
            take().clearShots();
        }
        long last = System.nanoTime();
        long nextMove = last;
        boolean moving = false;
        while (!closed) {
            if (output.takeChange()) {
                moving = true;
                nextMove = last;
            }
            // A device that was just plugged in may be named the default before it can be opened.
            if (moving && last - nextMove >= 0) {
                moving = !mixer.device.moveToDefault();
                nextMove = System.nanoTime() + retryNanos;
            }
            if (!mixer.device.isConnected()) {
                lost.set(true);
                return;
            }
            long now = System.nanoTime();
            mixer.update(take(), (now - last) / 1e9f);
            last = now;
            LockSupport.parkNanos(UPDATE_NANOS);
        }
    }

    private Requests take() {
        synchronized (pending) {
            taken.addAll(pending);
            pending.clearShots();
        }
        return taken;
    }

    /** Waits only so long: a driver that hangs must not keep the game from ending. */
    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
        try {
            thread.join(CLOSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        logWarnings();
    }
}

package dev.tickwork.net;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Options;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Run;
import dev.tickwork.match.MatchOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Many servers in one process, all stepped by the thread that calls {@link #run} or {@link #frame}. To use more cores,
 * give each thread its own.
 *
 * <pre>{@code
 * try (Rooms rooms = new Rooms()) {
 *     for (int i = 0; i < 20; i++) {
 *         System.out.println(rooms.open(MyGame.game(), 0, "--players", "4").port());
 *     }
 *     rooms.run();
 * }
 * }</pre>
 */
public final class Rooms implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);

    /** A room's tick is late by up to this, which is well inside the margin that clients keep. */
    private static final long PAUSE_NANOS = 2_000_000;

    private final Map<Match, Engine> open = new LinkedHashMap<>();
    private BiConsumer<Match, String> onEnd = (match, lastLine) -> LOG.info("Room {}: {}", match.port(), lastLine);
    private volatile boolean stopping;

    /** Makes a set of no rooms. */
    public Rooms() {}

    /**
     * Opens a server, as {@code --serve} does.
     *
     * @param port the port to listen on, or 0 for any free one
     * @param options further command-line options, such as {@code --players} or {@code --record}
     * @throws TickworkException if an option is wrong or the port is busy
     */
    public Match open(Tickwork game, int port, String... options) {
        return add(game.start(Stream.concat(Stream.of("--serve", Integer.toString(port)), Stream.of(options))
                .toArray(String[]::new)));
    }

    /**
     * Opens a server from typed options, such as {@code MatchOptions.serve(0).players(4).build()}.
     *
     * @throws TickworkException if they are not a server's, an option is wrong or the port is busy
     */
    public Match open(Tickwork game, Options options) {
        if (!options.has(MatchOptions.SERVE)) {
            throw new TickworkException("A room here is a server: describe it with MatchOptions.serve");
        }
        return add(game.start(options));
    }

    private Match add(Engine engine) {
        Match match = Match.of(engine);
        open.put(match, engine);
        return match;
    }

    /**
     * Sets who hears that a room has ended, with its last line; by default that is logged. The line of a room whose
     * game threw is {@code crashed=} and the exception's class. The listener may open rooms.
     */
    public Rooms onEnd(BiConsumer<Match, String> listener) {
        onEnd = listener;
        return this;
    }

    /** Begins to end one room. Its members are told over the next frames. */
    public void end(Match match) {
        Engine engine = open.get(match);
        if (engine != null) {
            Objects.requireNonNull(engine.view().find(Run.class)).end(new Ending(Ending.Reason.QUIT));
        }
    }

    /** Makes every room end, so that {@link #run} returns. This alone may be called from any thread. */
    public void stop() {
        stopping = true;
    }

    /** Returns the rooms that are open, oldest first. */
    public List<Match> matches() {
        return List.copyOf(open.keySet());
    }

    /** Runs what is due in every room, and returns whether any is still open. One room's crash ends no other. */
    public boolean frame() {
        for (Match match : matches()) {
            if (stopping) {
                end(match);
            }
            String lastLine = frame(match, Objects.requireNonNull(open.get(match)));
            if (lastLine != null) {
                open.remove(match);
                onEnd.accept(match, lastLine);
            }
        }
        return !open.isEmpty();
    }

    private static @Nullable String frame(Match match, Engine engine) {
        try {
            if (engine.frame()) {
                return null;
            }
            engine.close();
            return engine.finish();
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
            LOG.error("Room {} crashed", match.port(), e);
            try {
                engine.close();
            } catch (RuntimeException again) {
                LOG.error("Room {} did not close cleanly", match.port(), again);
            }
            return "crashed=" + e.getClass().getName();
        }
    }

    /** Runs frames until every room has ended. An interrupt does what {@link #stop} does. */
    public void run() {
        boolean interrupted = false;
        while (frame()) {
            if (Thread.interrupted()) {
                interrupted = true;
                stop();
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Ends every room, and waits the moment that it takes to tell their members. */
    @Override
    public void close() {
        stop();
        run();
    }
}

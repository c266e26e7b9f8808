package dev.tickwork.net;

import dev.tickwork.core.Engine;

/**
 * One machine's part in a networked match, for a program that owns its loop or hosts {@link Rooms}. Use it from the
 * loop's thread.
 *
 * <pre>{@code
 * try (Engine engine = game.start("--join", "localhost:7777")) {
 *     Match match = Match.of(engine);
 *     while (engine.frame()) engine.awaitNextFrame();
 *     System.out.println(match.pingMillis());
 * }
 * }</pre>
 */
public interface Match {
    /**
     * Returns the match that the current run is in. In {@code draw}, use {@code canvas.view().find(Match.class)}, which is
     * null outside a match.
     *
     * @throws IllegalArgumentException if the run is not networked, or is still connecting
     */
    static Match of(Engine engine) {
        Match match = engine.view().find(Match.class);
        if (match != null) {
            return match;
        }
        throw new IllegalArgumentException("This run is not networked: start it with --serve, --host or --join");
    }

    /** Returns the port that the room listens on, which is how to learn the one that port 0 chose. */
    int port();

    /** Returns whether the lobby is over for this machine. */
    boolean hasStarted();

    /** Returns this machine's seat, or -1 for a server, a spectator or a machine that is not in yet. */
    int seat();

    /** Returns how many seats are taken. */
    int players();

    int spectators();

    /** Returns the last tick that is final on this machine. */
    long confirmedTick();

    /** Returns the median round trip to the room so far. For the room itself, it is the median of its members' trips. */
    int pingMillis();

    /** Returns how often a wrong prediction was corrected. */
    long rollbacks();

    /** Returns how many ticks all rollbacks together ran again. */
    long repeatedTicks();

    /** Returns how often this client's state differed from the server's and was replaced. It should stay 0. */
    long corrections();

    /** Returns the bytes of all messages sent, without what ZeroMQ and TCP add to each. */
    long bytesSent();

    /** Returns the bytes of all messages received, counted like {@link #bytesSent}. */
    long bytesReceived();
}

package dev.tickwork.zmq;

import dev.tickwork.core.Option;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.zmq.internal.Addresses;

/**
 * The options that only ZeroMQ has. The rest are in {@link MatchOptions}, whose {@code with} takes these:
 *
 * <pre>{@code
 * MatchOptions.serve(7777).with(ZmqOptions.FEED_PORT, 7778L).build()
 * }</pre>
 */
public final class ZmqOptions {
    public static final Option<Long> FEED_PORT = Option.number(
            "--feed-port", "PORT", "Where a room publishes. Default: any free port.", 0, Addresses.MAX_PORT);
    public static final Option<Long> PEER_PORT = Option.number(
            "--peer-port", "PORT", "Where a peer hears other peers. Default: any free port.", 0, Addresses.MAX_PORT);
    public static final Option<Long> DISCOVERY_PORT = Option.number(
            "--discovery-port",
            "PORT",
            "The UDP port for discovery. Default: " + RoomFinder.DEFAULT_PORT + ".",
            1,
            Addresses.MAX_PORT);

    private ZmqOptions() {}
}

package dev.tickwork.online;

import dev.tickwork.core.Option;
import dev.tickwork.match.MatchOptions;
import java.nio.file.Path;

/**
 * The options of whatever listens online: a {@link Hub}, or a game's own server. Those of a player are in {@link
 * MatchOptions}, whose {@code with} takes these too.
 */
public final class OnlineOptions {
    private static final int MAX_PORT = 65_535;
    private static final int MAX_COUNT = 1_000_000;

    public static final Option<Boolean> ONLINE =
            Option.flag("--online", "Serve, host or join by QUIC and WebSocket, which browsers can use too.");
    public static final Option<Path> KEY_FILE =
            Option.path("--key-file", "F", "The key that the address pins. It is made if it is not there.");
    public static final Option<Path> CERTIFICATE = Option.path(
            "--certificate", "F", "A real certificate and its chain, as PEM. It is reread when it changes.");
    public static final Option<Path> CERTIFICATE_KEY =
            Option.path("--certificate-key", "F", "That certificate's private key, as PEM.");
    public static final Option<String> PUBLIC_HOST =
            Option.of("--public-host", "HOST", "The name or IP address that players dial.", text -> text);
    public static final Option<Long> PUBLIC_PORT =
            Option.number("--public-port", "PORT", "The port that players dial, if it is forwarded.", 1, MAX_PORT);
    public static final Option<Long> MAX_CONNECTIONS =
            Option.number("--max-connections", "N", "Connections in all. Default: 2000.", 1, MAX_COUNT);
    public static final Option<Long> CONNECTIONS_PER_ADDRESS =
            Option.number("--connections-per-address", "N", "Connections from one address. Default: 64.", 1, MAX_COUNT);

    // The rest are a hub's alone.
    public static final Option<Long> MAX_ROOMS =
            Option.number("--max-rooms", "N", "Rooms in all. Default: 1000.", 1, MAX_COUNT);
    public static final Option<Long> ROOMS_PER_ADDRESS =
            Option.number("--rooms-per-address", "N", "Rooms opened from one address. Default: 16.", 1, MAX_COUNT);
    public static final Option<String> REDIS =
            Option.of("--redis", "URL", "Share room codes with other hubs: redis://HOST:PORT.", text -> text);
    public static final Option<Long> METRICS_PORT =
            Option.number("--metrics-port", "PORT", "Serve /metrics, /healthz and /readyz on this port.", 0, MAX_PORT);

    private OnlineOptions() {}
}

package dev.tickwork.online.internal;

import dev.tickwork.core.Option;
import dev.tickwork.online.OnlineOptions;
import java.util.List;

/** The options that a {@link Station} reads. They stand apart so that listing them loads no Netty. */
public final class StationOptions {
    public static final List<Option<?>> ALL = List.of(
            OnlineOptions.KEY_FILE,
            OnlineOptions.CERTIFICATE,
            OnlineOptions.CERTIFICATE_KEY,
            OnlineOptions.PUBLIC_HOST,
            OnlineOptions.PUBLIC_PORT,
            OnlineOptions.MAX_CONNECTIONS,
            OnlineOptions.CONNECTIONS_PER_ADDRESS);

    private StationOptions() {}
}

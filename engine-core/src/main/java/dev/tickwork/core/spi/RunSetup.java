package dev.tickwork.core.spi;

import dev.tickwork.core.Config;

/** What a plug-in may decide about a run before its simulation is built: while extensions open, or in a {@link Preparation}. */
public interface RunSetup {
    Config config();

    /** Replaces the configuration, as a replay's header or a handshake does. */
    void setConfig(Config config);

    /** Does what {@code --headless} does. Only in {@link Extension#open}, before there is a display. */
    void goHeadless();

    /** Goes headless with the autopilot on, and ends local play after half a minute unless told when to. */
    void goUnattended();
}

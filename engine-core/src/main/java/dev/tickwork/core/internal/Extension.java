package dev.tickwork.core.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a module joins a run. Core finds these with {@link java.util.ServiceLoader} and makes a new one for each run.
 */
public interface Extension {
    /** Orders opening and every call after it, lowest first: net -30, replay -20, drawing -10, sound 0, UI 10. */
    int order();

    /** Returns the command-line options that this module adds. They hold their values by the time of {@link #open}. */
    List<Option<?>> options();

    /**
     * Returns this module's part in the run, or null if it has none. The simulation does not exist yet, so this is the
     * time to replace the configuration, go headless or supply the display.
     */
    @Nullable
    Plugin open(Host host);
}

package dev.tickwork.replay.internal.live;

import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Option;
import dev.tickwork.core.internal.Plugin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings {@code --watch}. */
public final class WatchExtension implements Extension {
    private final Option<Boolean> watch = Option.flag("--watch", "Reload the game's classes when they are recompiled.");

    public WatchExtension() {}

    @Override
    public int order() {
        return -15;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(watch);
    }

    @Override
    public @Nullable Plugin open(Host host) {
        return watch.isSet() ? new LiveCoding(host) : null;
    }
}

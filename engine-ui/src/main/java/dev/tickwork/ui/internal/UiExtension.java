package dev.tickwork.ui.internal;

import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Option;
import dev.tickwork.core.internal.Plugin;
import java.util.List;

/** Gives every run its particles, its pause menu and its debug overlay. */
public final class UiExtension implements Extension {
    private final Option<Boolean> debug = Option.flag("--debug", "Start with the debug overlay (F3) on.");

    /** Called by the service loader, once for each run. */
    public UiExtension() {}

    @Override
    public int order() {
        return 10;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(debug);
    }

    @Override
    public Plugin open(Host host) {
        return new UiPlugin(host, debug.isSet());
    }
}

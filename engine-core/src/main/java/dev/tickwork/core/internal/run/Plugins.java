package dev.tickwork.core.internal.run;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Plugin;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run's plugins, from opening to closing. */
final class Plugins {
    /** An array, since looping over one makes no garbage. */
    Plugin[] all = {};

    void open(List<Extension> extensions, Host host) {
        for (Extension extension : extensions) {
            Plugin plugin = extension.open(host);
            if (plugin != null) {
                all = Arrays.copyOf(all, all.length + 1);
                all[all.length - 1] = plugin;
            }
        }
    }

    <P> @Nullable P find(Class<P> type) {
        return Arrays.stream(all)
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElse(null);
    }

    void crashed(Simulation simulation, long tick, Throwable cause) {
        try {
            tryAll(List.of(all), plugin -> plugin.crashed(simulation, tick, cause));
        } catch (RuntimeException e) {
            cause.addSuppressed(e);
        }
    }

    void finish(Map<String, String> report) {
        tryAll(List.of(all), plugin -> plugin.finish(report));
    }

    void close() {
        List<Plugin> reversed = Arrays.asList(all);
        Collections.reverse(reversed);
        all = new Plugin[0];
        tryAll(reversed, Plugin::close);
    }

    /** A screenshot that cannot be written must not cost the player a save, so one failure stops no other plugin. */
    private static void tryAll(List<Plugin> plugins, Consumer<Plugin> action) {
        RuntimeException first = null;
        for (Plugin plugin : plugins) {
            try {
                action.accept(plugin);
            } catch (RuntimeException e) {
                if (first == null) {
                    first = e;
                } else {
                    first.addSuppressed(e);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }
}

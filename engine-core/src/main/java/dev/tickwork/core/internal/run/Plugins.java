package dev.tickwork.core.internal.run;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.core.internal.Plugin;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run's plugins as one. The calls of every frame and tick are plain loops, which make no garbage. */
final class Plugins implements Plugin {
    private Plugin[] all = {};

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

    @Override
    public void start() {
        List.of(all).forEach(Plugin::start);
    }

    @Override
    public void started(Simulation simulation) {
        List.of(all).forEach(plugin -> plugin.started(simulation));
    }

    @Override
    public void frame(float realSeconds) {
        for (Plugin plugin : all) plugin.frame(realSeconds);
    }

    @Override
    public void event(ReplayEvent event) {
        for (Plugin plugin : all) plugin.event(event);
    }

    @Override
    public void cue(Playing cue) {
        for (Plugin plugin : all) plugin.cue(cue);
    }

    @Override
    public void shown(Simulation simulation) {
        for (Plugin plugin : all) plugin.shown(simulation);
    }

    @Override
    public void settled(Simulation confirmed) {
        for (Plugin plugin : all) plugin.settled(confirmed);
    }

    @Override
    public void jumped(Simulation simulation) {
        for (Plugin plugin : all) plugin.jumped(simulation);
    }

    @Override
    public void crashed(Simulation simulation, long tick, Throwable cause) {
        try {
            tryAll(List.of(all), plugin -> plugin.crashed(simulation, tick, cause));
        } catch (RuntimeException e) {
            cause.addSuppressed(e);
        }
    }

    @Override
    public void keepOnly(Set<Asset> needed) {
        for (Plugin plugin : all) plugin.keepOnly(needed);
    }

    @Override
    public void load(Asset asset) {
        for (Plugin plugin : all) plugin.load(asset);
    }

    @Override
    public void draw(Canvas canvas) {
        for (Plugin plugin : all) plugin.draw(canvas.world().layer(0));
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        for (Plugin plugin : all) {
            canvas.flush();
            plugin.drawOverlay(canvas.screen());
        }
    }

    @Override
    public void finish(Map<String, String> report) {
        tryAll(List.of(all), plugin -> plugin.finish(report));
    }

    @Override
    public void close() {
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

package dev.tickwork.samples.stress;

import dev.tickwork.core.Feature;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.Extension;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Option;
import dev.tickwork.core.internal.Plugin;
import dev.tickwork.ui.internal.DebugOverlay;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part of {@link Stress} that belongs to the machine: it tells the scene the frame rate, shows the debug overlay
 * and puts the count on the last line. Headless, a frame is one tick with no drawing, and the run ends when it is full.
 */
public final class Gauge implements Extension {
    static final int FRAMES_PER_REPORT = 15;

    /** The feature by which a game asks for a gauge. */
    enum Wanted implements Feature {
        YES
    }

    /** Called by the service loader, once for each run of any sample. */
    public Gauge() {}

    @Override
    public int order() {
        return 20;
    }

    @Override
    public List<Option<?>> options() {
        return List.of();
    }

    @Override
    public @Nullable Plugin open(Host host) {
        return host.definition().feature(Wanted.class) == null ? null : new Readings(host);
    }

    private static final class Readings implements Plugin {
        private final Host host;
        private long since;
        private int frames;

        Readings(Host host) {
            this.host = host;
        }

        @Override
        public void started(Simulation simulation) {
            DebugOverlay overlay = host.plugin(DebugOverlay.class);
            if (overlay != null) overlay.setShown(true);
        }

        @Override
        public void frame(float realSeconds) {
            if (frames++ % FRAMES_PER_REPORT != 0) return;
            long now = host.clock().nanos();
            long rate = Math.round(FRAMES_PER_REPORT * 1e9 / (now - since));
            since = now;
            if (frames == 1 || host.timeline().isPaused()) return;
            if (host.isHeadless() && scene().isFull()) {
                host.view().command(Stress.QUIT);
            } else {
                host.view().command((int) Math.max(1, Math.min(rate, Stress.FULL_RATE)));
            }
        }

        @Override
        public void finish(Map<String, String> report) {
            report.put("sprites", Integer.toString(scene().balls()));
        }

        private Stress scene() {
            return host.simulation().scene(Stress.class);
        }
    }
}

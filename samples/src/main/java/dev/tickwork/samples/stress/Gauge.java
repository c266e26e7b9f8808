package dev.tickwork.samples.stress;

import dev.tickwork.core.View;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Reporter;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.time.Clock;
import dev.tickwork.time.Timeline;
import dev.tickwork.ui.DebugOverlay;
import java.util.Map;

/**
 * The part of {@link Stress} that belongs to the machine: it tells the scene the frame rate, shows the debug overlay
 * and puts the count on the last line. Headless, a frame is one tick with no drawing, and the run ends when it is full.
 */
final class Gauge implements Extension {
    static final int FRAMES_PER_REPORT = 15;

    @Override
    public void openRun(Wiring wiring) {
        DebugOverlay overlay = wiring.find(DebugOverlay.class);
        if (overlay != null) overlay.setShown(true);
        wiring.add(new Readings(
                wiring.get(Run.class),
                wiring.get(View.class),
                wiring.get(Timeline.class),
                wiring.get(Screen.class),
                wiring.clock()));
    }

    private static final class Readings implements FrameListener, Reporter {
        private final Run run;
        private final View view;
        private final Timeline timeline;
        private final Screen screen;
        private final Clock clock;
        private long since;
        private int frames;

        Readings(Run run, View view, Timeline timeline, Screen screen, Clock clock) {
            this.run = run;
            this.view = view;
            this.timeline = timeline;
            this.screen = screen;
            this.clock = clock;
        }

        @Override
        public void frame(float realSeconds) {
            if (frames++ % FRAMES_PER_REPORT != 0) return;
            long now = clock.nanos();
            long rate = Math.round(FRAMES_PER_REPORT * 1e9 / (now - since));
            since = now;
            if (frames == 1 || timeline.isPaused()) return;
            if (screen.isHeadless() && scene().isFull()) {
                view.command(Stress.QUIT);
            } else {
                view.command((int) Math.max(1, Math.min(rate, Stress.FULL_RATE)));
            }
        }

        @Override
        public void finish(Map<String, String> lastLine) {
            lastLine.put("sprites", Integer.toString(scene().balls()));
        }

        private Stress scene() {
            return run.simulation().scene(Stress.class);
        }
    }
}

package dev.tickwork.web.internal.display;

import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Run;
import dev.tickwork.time.Timeline;

/** Stops local play while nobody can play it, and hands the clock and the devices back as they were. */
final class Standstill {
    private final Run run;
    private final Timeline timeline;
    private final InputFocus focus;
    private boolean stoppedTime;
    private boolean tookDevices;

    Standstill(Run run, Timeline timeline, InputFocus focus) {
        this.run = run;
        this.timeline = timeline;
        this.focus = focus;
    }

    /** Call it in every frame too, since a new run sets the clock going again. */
    void set(boolean wanted) {
        if (wanted && !run.driver().isNetworked()) {
            stoppedTime |= !timeline.isPaused();
            tookDevices |= !focus.isCaptured();
            timeline.pause();
            focus.setCaptured(true);
            return;
        }
        if (stoppedTime) timeline.resume();
        if (tookDevices) focus.setCaptured(false);
        stoppedTime = false;
        tookDevices = false;
    }
}

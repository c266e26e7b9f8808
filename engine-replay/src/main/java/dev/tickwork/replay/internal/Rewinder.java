package dev.tickwork.replay.internal;

import dev.tickwork.core.internal.Driver;
import dev.tickwork.core.internal.Host;
import dev.tickwork.input.Control;
import dev.tickwork.input.InputFrame;
import dev.tickwork.replay.Rewind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the last seconds of local play, and drives the run backwards through them while a control is held. */
final class Rewinder implements Driver {
    /** A frame of rewinding repeats up to a third of a second of ticks. */
    private static final int SNAPSHOTS_PER_SECOND = 3;

    private final Host host;
    private final List<Control> controls;
    private final Hotkeys keys;
    private final Recorders recorders;
    private final History history;
    private final InputFrame ignored = new InputFrame();
    private final int reach;
    private @Nullable Driver forwards;

    Rewinder(Host host, Rewind settings, Hotkeys keys, Recorders recorders) {
        this.host = host;
        this.keys = keys;
        this.recorders = recorders;
        controls = settings.controls();
        int rate = host.definition().ticksPerSecond();
        reach = settings.seconds() * rate;
        history = new History(host.simulation(), reach, Math.max(1, rate / SNAPSHOTS_PER_SECOND), host::step)
                .limitBytes((long) settings.megabytes() << 20);
    }

    boolean isRewinding() {
        return forwards != null;
    }

    float secondsLeft() {
        return (float) (host.simulation().tick() - earliest())
                / host.definition().ticksPerSecond();
    }

    void frame() {
        boolean held = false;
        for (int i = 0; i < controls.size(); i++) {
            held |= keys.isDown(controls.get(i));
        }
        if (held) {
            hold();
        } else {
            release();
        }
    }

    void stepped() {
        history.record();
    }

    /** The state came from elsewhere, so what led up to it is no longer its past. */
    void forget() {
        history.reset();
    }

    void stepBack() {
        host.timeline().pause();
        hold();
        advance(1);
        release();
    }

    private void hold() {
        if (forwards == null) {
            recorders.keyframe();
            forwards = host.setDriver(this);
        }
    }

    /** Plays on from here. However long the rewind was, a recording gets one jump. */
    void release() {
        if (forwards != null) {
            host.setDriver(forwards);
            forwards = null;
            recorders.jumped(host.simulation());
        }
    }

    @Override
    public void advance(int ticksDue) {
        // Taps made meanwhile must not pile up for the first tick forwards, while keys that are held must still count.
        for (int seat = 0;
                seat < Math.min(host.definition().seats(), host.config().seats());
                seat++) {
            host.collect(seat, seat, ignored);
        }
        long now = host.simulation().tick();
        long target = Math.max(earliest(), now - ticksDue);
        if (target < now) {
            history.restore(target);
            host.jumped();
        }
    }

    private long earliest() {
        return Math.max(history.oldest(), history.newest() - reach);
    }
}

package dev.tickwork.replay.internal.recording;

import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.History;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.input.Control;
import dev.tickwork.input.InputFrame;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.internal.controls.Hotkeys;
import dev.tickwork.time.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the last seconds of local play, and drives the run backwards through them while a control is held. */
public final class Rewinder implements Driver {
    /** A frame of rewinding repeats up to a third of a second of ticks. */
    private static final int SNAPSHOTS_PER_SECOND = 3;

    private final Run run;
    private final Steering steering;
    private final LocalInput input;
    private final Timeline timeline;
    private final List<Control> controls;
    private final Hotkeys keys;
    private final Recorders recorders;
    private final History history;
    private final InputFrame ignored = new InputFrame();
    private final int reach;
    private final int rate;
    private final int localSeats;
    private @Nullable Driver forwards;

    public Rewinder(
            Run run,
            Steering steering,
            LocalInput input,
            Timeline timeline,
            Stepper stepper,
            Hotkeys keys,
            Recorders recorders,
            Rewind settings) {
        this.run = run;
        this.steering = steering;
        this.input = input;
        this.timeline = timeline;
        this.keys = keys;
        this.recorders = recorders;
        controls = settings.controls();
        Definition game = run.simulation().definition();
        rate = game.ticksPerSecond();
        localSeats = Math.min(game.seats(), run.simulation().config().seats());
        reach = settings.seconds() * rate;
        history = new History(run.simulation(), reach, Math.max(1, rate / SNAPSHOTS_PER_SECOND), stepper::step)
                .limitBytes((long) settings.megabytes() << 20);
    }

    public boolean isRewinding() {
        return forwards != null;
    }

    public float secondsLeft() {
        return (float) (run.simulation().tick() - earliest()) / rate;
    }

    public void frame() {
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

    public void stepped() {
        history.record();
    }

    /** The state came from elsewhere, so what led up to it is no longer its past. */
    public void forget() {
        history.reset();
    }

    public void stepBack() {
        timeline.pause();
        hold();
        advance(1);
        release();
    }

    private void hold() {
        if (forwards == null) {
            recorders.keyframe();
            forwards = steering.setDriver(this);
        }
    }

    /** Plays on from here. However long the rewind was, a recording gets one jump. */
    public void release() {
        if (forwards != null) {
            steering.setDriver(forwards);
            forwards = null;
            recorders.jumped(run.simulation());
        }
    }

    @Override
    public void advance(int ticksDue) {
        // Taps made meanwhile must not pile up for the first tick forwards, while keys that are held must still count.
        for (int seat = 0; seat < localSeats; seat++) {
            input.collect(seat, seat, ignored);
        }
        long now = run.simulation().tick();
        long target = Math.max(earliest(), now - ticksDue);
        if (target < now) {
            history.restore(target);
            steering.jumped();
        }
    }

    private long earliest() {
        return Math.max(history.oldest(), history.newest() - reach);
    }
}

package dev.tickwork.replay.internal.playback;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.ReplayEvent.Kind;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.LocalInput;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.time.Timeline;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Drives a run from a recording, through the same steps as live play, and answers the view's requests. */
public final class Playback implements Driver {
    private static final int NOWHERE = -1;

    private final Run run;
    private final Stepper stepper;
    private final Steering steering;
    private final LocalInput input;
    private final InputFocus focus;
    private final Timeline timeline;
    private final View view;
    private final Notices notices;
    private final Recording recording;
    private final Playhead playhead;
    private final Driver live;
    private final @Nullable PlaybackBar bar;
    private final Consumer<Simulation> shownStep = this::stepShown;
    private int wanted = NOWHERE;
    private boolean begun;
    private boolean waitingAtEnd;
    private boolean takenOver;
    private boolean alwaysWaitsAtEnd;

    /** Whether a tool chose the position. It says what lies there itself, and a notice would cover it. */
    private boolean isGuided;

    /** Takes charge of the run. {@code bar} is null where there is no window. */
    public Playback(
            Run run,
            Stepper stepper,
            Steering steering,
            LocalInput input,
            InputFocus focus,
            Timeline timeline,
            View view,
            Notices notices,
            Recording recording,
            @Nullable PlaybackBar bar) {
        this.run = run;
        this.stepper = stepper;
        this.steering = steering;
        this.input = input;
        this.focus = focus;
        this.timeline = timeline;
        this.view = view;
        this.notices = notices;
        this.recording = recording;
        this.bar = bar;
        playhead = new Playhead(recording, run.simulation(), stepper::step);
        if (bar != null) {
            playhead.prepareForScrubbing();
        }
        live = steering.setDriver(this);
        if (recording.endsEarly()) {
            notices.announce(recording.earlyEndNote());
        }
    }

    /** Makes the first frame go to a tick, or throws a {@link TickworkException} if the recording lacks it. */
    public void startAt(long tick) {
        wanted = recording.positionOf(tick);
    }

    /** Keeps a window open at the replay's end, even if another run could follow. */
    public void waitAtEnd() {
        alwaysWaitsAtEnd = true;
    }

    public void stopChecking() {
        playhead.stopChecking();
    }

    @Override
    public boolean isPlayback() {
        return true;
    }

    public long played() {
        return playhead.played();
    }

    public Recording recording() {
        return recording;
    }

    public boolean isChecking() {
        return playhead.isChecking();
    }

    /** Returns the position that shows, or that the next frame will show. */
    public int position() {
        return wanted == NOWHERE ? playhead.position() : wanted;
    }

    /** Makes the next frame go to a position. */
    public void goTo(int position) {
        isGuided = true;
        wanted = Math.max(recording.start(), Math.min(recording.lastSound(), position));
    }

    public boolean isTakenOver() {
        return takenOver;
    }

    public void readControls() {
        if (bar != null) {
            bar.readControls(playhead.position());
        }
    }

    public void draw(Canvas canvas) {
        if (bar != null) {
            bar.draw(canvas, playhead.position());
        }
    }

    public void answer(ReplayEvent event) {
        isGuided = false;
        switch (event.kind()) {
            case SEEK -> wanted = positionFor((long) event.value());
            case STEP_BACK -> {
                timeline.pause();
                wanted = Math.max(recording.start(), (wanted == NOWHERE ? playhead.position() : wanted) - 1);
            }
            case RESUME -> {
                if (waitingAtEnd && wanted == NOWHERE && playhead.position() == recording.end()) {
                    wanted = recording.start();
                }
            }
            case TAKE_OVER -> takeOver();
            default -> {}
        }
    }

    private int positionFor(long tick) {
        int pointedAt = bar == null ? NOWHERE : bar.pointedAt();
        if (pointedAt >= 0 && recording.tickAt(pointedAt) == tick) {
            return pointedAt;
        }
        try {
            return recording.positionOf(tick);
        } catch (TickworkException e) {
            return tick < recording.tickAt(recording.start()) ? recording.start() : recording.lastSound();
        }
    }

    private void takeOver() {
        seekIfWanted();
        takenOver = true;
        steering.setDriver(live);
        timeline.resume();
        view.send(new ReplayEvent(Kind.SPEED, 1));
        if (!focus.isCaptured()) {
            // Handing the devices back drops what was pressed meanwhile, such as the click that took over.
            focus.setCaptured(true);
            focus.setCaptured(false);
        }
        notices.announce("You have the controls");
    }

    @Override
    public void advance(int ticksDue) {
        // The first check waits for a frame, so that its failure ends the run with a last line like any other.
        if (!seekIfWanted()) {
            if (!begun) {
                playhead.verify();
            }
            for (int i = 0; i < ticksDue && canAdvance(); i++) {
                advanceOne();
            }
        }
        begun = true;
        if (!canAdvance() && !waitingAtEnd && run.simulation().tick() < run.lastTick()) {
            reachEnd();
        }
    }

    private boolean seekIfWanted() {
        if (wanted == NOWHERE) {
            return false;
        }
        int target = wanted;
        wanted = NOWHERE;
        waitingAtEnd = false;
        playhead.seek(target);
        showSeats(run.simulation());
        steering.jumped();
        return true;
    }

    private boolean canAdvance() {
        // A window waits before the tick that throws, until the player asks for it. A game that goes on never runs it.
        int limit = (staysOpen() && !waitingAtEnd) || run.hasSuccessor() ? recording.lastSound() : recording.end();
        return playhead.position() < limit && run.simulation().tick() < run.lastTick();
    }

    private void advanceOne() {
        isGuided = false;
        if (playhead.advance(shownStep)) {
            steering.jumped();
        }
        showSeats(run.simulation());
        waitingAtEnd = false;
        playhead.verify();
    }

    private void stepShown(Simulation simulation) {
        stepper.stepConfirmed();
    }

    private void showSeats(Simulation simulation) {
        long taken = 0;
        for (int seat = 0; seat < simulation.config().seats(); seat++) {
            taken |= simulation.lastInput(seat).isPresent() ? 1L << seat : 0;
        }
        input.setLocalSeats(taken == 0 ? 1 : taken);
    }

    private boolean staysOpen() {
        return bar != null && run.lastTick() == Long.MAX_VALUE && (alwaysWaitsAtEnd || !run.hasSuccessor());
    }

    private void reachEnd() {
        waitingAtEnd = true;
        if (!isGuided) {
            announceEnd();
        }
        if (staysOpen()) {
            timeline.pause();
        } else {
            run.end(new Ending(Ending.Reason.FINISHED));
        }
    }

    private void announceEnd() {
        if (playhead.position() < recording.end()) {
            notices.announce("The next tick throws " + recording.crash());
        } else if (recording.crashesAtEnd()) {
            notices.announce("The recorded crash did not happen: " + recording.crash());
        } else if (recording.crash() != null) {
            notices.announce("The run then crashed in a predicted tick: " + recording.crash());
        } else if (staysOpen()) {
            notices.announce("End of the replay");
        }
    }
}

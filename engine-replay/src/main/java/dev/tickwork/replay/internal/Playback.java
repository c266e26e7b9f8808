package dev.tickwork.replay.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.ReplayEvent.Kind;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.internal.Driver;
import dev.tickwork.core.internal.Host;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Drives a run from a recording, through the same steps as live play, and answers the view's requests. */
final class Playback implements Driver {
    private static final int NOWHERE = -1;

    private final Host host;
    private final Recording recording;
    private final Playhead playhead;
    private final Driver live;
    private final PlaybackBar bar;
    private final Consumer<Simulation> shownStep = this::stepShown;
    private int wanted = NOWHERE;
    private int pointedAt = NOWHERE;
    private boolean begun;
    private boolean waitingAtEnd;
    private boolean takenOver;

    Playback(Host host, Recording recording, @Nullable Long seek, boolean checking) {
        this.host = host;
        this.recording = recording;
        if (seek != null) {
            wanted = recording.positionOf(seek);
        }
        playhead = new Playhead(recording, host.simulation(), host::step);
        if (!checking) {
            playhead.stopChecking();
        }
        if (!host.isHeadless()) {
            playhead.prepareForScrubbing();
        }
        bar = new PlaybackBar(host, recording, this::pointAt);
        live = host.setDriver(this);
        if (recording.endsEarly()) {
            host.announce(recording.earlyEndNote());
        }
    }

    long played() {
        return playhead.played();
    }

    boolean isTakenOver() {
        return takenOver;
    }

    void readControls() {
        if (!host.isHeadless()) {
            bar.readControls(playhead.position());
        }
    }

    void draw(Canvas canvas) {
        bar.draw(canvas, playhead.position());
    }

    /** A request names only a tick, which a rewind may repeat, so the place that the player meant is kept here. */
    private void pointAt(int position) {
        pointedAt = position;
        host.view().send(new ReplayEvent(Kind.SEEK, (double) recording.tickAt(position)));
    }

    void answer(ReplayEvent event) {
        switch (event.kind()) {
            case SEEK -> wanted = positionFor((long) event.value());
            case STEP_BACK -> {
                host.timeline().pause();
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
        if (pointedAt != NOWHERE && recording.tickAt(pointedAt) == tick) {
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
        host.setDriver(live);
        host.timeline().resume();
        host.view().send(new ReplayEvent(Kind.SPEED, 1));
        if (!host.isInputCaptured()) {
            // Handing the devices back drops what was pressed meanwhile, such as the click that took over.
            host.captureInput(true);
            host.captureInput(false);
        }
        host.announce("You have the controls");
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
        if (!canAdvance() && !waitingAtEnd && host.simulation().tick() < host.lastTick()) {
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
        showSeats(host.simulation());
        host.jumped();
        return true;
    }

    private boolean canAdvance() {
        // A window waits before the tick that throws, until the player asks for it.
        int limit = staysOpen() && !waitingAtEnd ? recording.lastSound() : recording.end();
        return playhead.position() < limit && host.simulation().tick() < host.lastTick();
    }

    private void advanceOne() {
        if (playhead.advance(shownStep)) {
            host.jumped();
        }
        showSeats(host.simulation());
        waitingAtEnd = false;
        playhead.verify();
    }

    private void stepShown(Simulation simulation) {
        host.stepConfirmed();
    }

    private void showSeats(Simulation simulation) {
        long taken = 0;
        for (int seat = 0; seat < simulation.config().seats(); seat++) {
            taken |= simulation.lastInput(seat).isPresent() ? 1L << seat : 0;
        }
        host.view().setLocalSeats(taken == 0 ? 1 : taken);
    }

    private boolean staysOpen() {
        return !host.isHeadless() && host.lastTick() == Long.MAX_VALUE;
    }

    private void reachEnd() {
        waitingAtEnd = true;
        if (playhead.position() < recording.end()) {
            host.announce("The next tick throws " + recording.crash());
        } else if (recording.crashesAtEnd()) {
            host.announce("The recorded crash did not happen: " + recording.crash());
        } else if (recording.crash() != null) {
            host.announce("The run then crashed in a predicted tick: " + recording.crash());
        } else if (staysOpen()) {
            host.announce("End of the replay");
        }
        if (staysOpen()) {
            host.timeline().pause();
        } else {
            host.stop();
        }
    }
}

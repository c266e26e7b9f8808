package dev.tickwork.tools.internal.inspect.search;

import dev.tickwork.core.Simulation;
import dev.tickwork.replay.RunHistory;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A copy of the game that moves through a reel away from the window's thread, which may watch it and call it off. */
public final class Tour {
    private final RunHistory.Reel reel;
    private RunHistory.@Nullable Reader reader;
    private volatile int position;
    private volatile boolean cancelled;

    Tour(RunHistory.Reel reel) {
        this.reel = reel;
        position = reel.start();
    }

    public RunHistory.Reel reel() {
        return reel;
    }

    public Simulation goTo(int target) {
        if (reader == null) reader = reel.open(this::beforeTick);
        return reader.goTo(target);
    }

    private void beforeTick() {
        if (cancelled) throw new CancellationException();
        if (reader != null) position = reader.position();
    }

    int position() {
        return position;
    }

    /** This is no interrupt, since one would close the file that a long replay shares with its playback. */
    void cancel() {
        cancelled = true;
    }
}

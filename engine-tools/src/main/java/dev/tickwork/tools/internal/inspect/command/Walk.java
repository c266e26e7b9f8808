package dev.tickwork.tools.internal.inspect.command;

import dev.tickwork.core.Simulation;
import dev.tickwork.replay.RunHistory;
import java.util.concurrent.CancellationException;

/** Goes tick by tick through the part of a replay that {@code --seek} and {@code --ticks} leave. */
final class Walk {
    final RunHistory.Reel reel;
    private final RunHistory.Reader reader;
    private final int first;
    private final long lastTick;
    private Simulation simulation;

    Walk(RunHistory.Reel reel, int first, long lastTick) {
        this.reel = reel;
        this.first = first;
        this.lastTick = lastTick;
        reader = reel.open(() -> {
            if (Thread.currentThread().isInterrupted()) throw new CancellationException();
        });
        simulation = reader.goTo(first);
    }

    /** Returns a walk through another replay, with the same last tick. */
    Walk through(RunHistory.Reel other) {
        return new Walk(other, other.start(), lastTick);
    }

    Simulation simulation() {
        return simulation;
    }

    /** Moves on, or returns false if there is no more. */
    boolean next() {
        if (isAtEnd() || simulation.tick() >= lastTick) return false;
        simulation = reader.goTo(reader.position() + 1);
        return true;
    }

    boolean isAtEnd() {
        return reader.position() == reel.end();
    }

    void restart() {
        simulation = reader.goTo(first);
    }
}

package dev.tickwork.core.internal.loop;

import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.ReplayEvent.Kind;
import dev.tickwork.core.internal.view.LocalView;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.RequestListener;
import dev.tickwork.input.Key;
import dev.tickwork.time.Clock;
import dev.tickwork.time.FixedStep;
import dev.tickwork.time.Timeline;

/** Paces the ticks, and answers the view's requests to pause, step and change speed. None changes a result. */
final class TimeControls {
    /** The most ticks that one frame runs after a stall, at normal speed. The rest of the lost time is dropped. */
    static final int MAX_CATCH_UP = 5;

    private static final double SLOWEST = 0.125;
    private static final double FASTEST = 16;

    final Timeline timeline;
    private final CurrentRun run;
    private final Parts parts;
    private final LocalView view;
    private final LocalPlayers players;
    private final FixedStep steps;
    private final boolean keys;

    TimeControls(
            Definition definition, Clock clock, CurrentRun run, Parts parts, LocalView view, LocalPlayers players) {
        this.run = run;
        this.parts = parts;
        this.view = view;
        this.players = players;
        timeline = new Timeline(clock);
        steps = new FixedStep(timeline, definition.ticksPerSecond(), MAX_CATCH_UP);
        keys = definition.hasTimeKeys();
    }

    void frame() {
        if (keys && !players.isCaptured()) {
            readKeys();
        }
        for (ReplayEvent event; (event = view.nextEvent()) != null; ) {
            if (!run.driver().isNetworked()) {
                apply(event);
            }
            for (RequestListener listener : parts.all(RequestListener.class)) listener.request(event);
        }
    }

    private void readKeys() {
        if (pressed(Key.P)) {
            view.send(new ReplayEvent(timeline.isPaused() ? Kind.RESUME : Kind.PAUSE));
        }
        if (pressed(Key.PERIOD)) {
            view.send(new ReplayEvent(Kind.STEP_FORWARD));
        }
        if (pressed(Key.LEFT_BRACKET)) {
            view.send(new ReplayEvent(Kind.SPEED, timeline.speed() / 2));
        }
        if (pressed(Key.RIGHT_BRACKET)) {
            view.send(new ReplayEvent(Kind.SPEED, timeline.speed() * 2));
        }
        if (pressed(Key.BACKSLASH)) {
            view.send(new ReplayEvent(Kind.SPEED, 1));
        }
    }

    private boolean pressed(Key key) {
        return players.devices.wasPressed(key) && !players.bindings.isBound(key);
    }

    private void apply(ReplayEvent event) {
        switch (event.kind()) {
            case PAUSE -> timeline.pause();
            case RESUME -> timeline.resume();
            case STEP_FORWARD -> {
                timeline.pause();
                steps.singleStep();
            }
            case SPEED -> {
                double speed = event.value() >= SLOWEST ? Math.min(FASTEST, event.value()) : SLOWEST;
                timeline.setSpeed(speed);
                steps.setMaxCatchUp(MAX_CATCH_UP * (int) Math.ceil(speed));
            }
            default -> {}
        }
    }

    void restoreNormalSpeed() {
        apply(new ReplayEvent(Kind.SPEED, 1));
        timeline.resume();
    }

    int ticksDue() {
        return steps.ticksDue();
    }

    float alpha() {
        return timeline.isPaused() ? 1 : steps.alpha();
    }

    long nanosUntilNextTick() {
        return Math.min((long) (steps.nanosUntilNextTick() / timeline.speed()), steps.tickNanos());
    }

    /** Forgets the time that has passed, so that loading is not made up for in ticks. */
    void reset() {
        steps.reset();
    }
}

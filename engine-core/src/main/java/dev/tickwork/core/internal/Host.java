package dev.tickwork.core.internal;

import dev.tickwork.core.Config;
import dev.tickwork.core.Effect;
import dev.tickwork.core.Engine;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.run.Loop;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.input.InputFrame;
import dev.tickwork.time.Clock;
import dev.tickwork.time.Timeline;
import org.jspecify.annotations.Nullable;

/** A run, as its plugins and its driver see it. */
public interface Host {
    static Host of(Engine engine) {
        return ((Loop) engine).host();
    }

    Definition definition();

    Config config();

    /** Replaces the configuration, as a replay's header or a handshake does. Only while extensions open. */
    void setConfig(Config config);

    /** Returns the simulation that is shown. It exists from {@link Plugin#start}. */
    Simulation simulation();

    /** Shows another simulation from now on, whose definition becomes the run's, and returns the one that was shown. */
    Simulation setSimulation(Simulation simulation);

    /** Returns the value of {@code --players}, 1 by default. */
    int players();

    /** Returns the value of {@code --ticks}, or {@link Long#MAX_VALUE}. No driver confirms a tick beyond it. */
    long lastTick();

    /** Returns whether the run has no window and no speakers. */
    boolean isHeadless();

    /** Does what {@code --headless} does. Only while extensions open. */
    void goHeadless();

    /** Goes headless with the autopilot on, and ends local play after half a minute unless told when to. */
    void goUnattended();

    /** Supplies what the run draws on. A headless run draws on it only when asked to {@link #render}. */
    void setDisplay(Display display);

    /** Draws the current tick on the display, as for a screenshot. */
    void render();

    Driver driver();

    /** Replaces what feeds the simulation, and returns the driver that did. It starts as plain local play. */
    Driver setDriver(Driver driver);

    /** Returns real time, which a test may have replaced. */
    Clock clock();

    /** Returns the timeline that paces ticks. A network driver keeps in step by nudging its speed. */
    Timeline timeline();

    LocalView view();

    Devices devices();

    /** Returns this run's bindings. Changes take effect at once. */
    Bindings bindings();

    Settings settings();

    /** Returns the figures of the last frame. */
    FrameStats stats();

    /** While true, the game gets neutral input, because a menu has the devices. */
    void captureInput(boolean captured);

    boolean isInputCaptured();

    /**
     * Fills {@code out} for the shown simulation's next tick, from the autopilot or else the devices.
     *
     * @param player whose bindings to read, counting this machine's players from 0
     * @param seat the seat that the player has in the game
     */
    void collect(int player, int seat, InputFrame out);

    /** Steps the shown simulation on its current inputs, then plays its cues, shows it and settles it. */
    void stepConfirmed();

    /** Steps a simulation on its current inputs, with measuring and crash reports, and tells the view nothing. */
    void step(Simulation simulation);

    /** Hands a cue to the view, unless it is for a seat on another machine. */
    void play(Playing cue);

    /** Plays an effect outside any step, such as a menu's click. */
    void play(Effect effect);

    /** Says that the shown simulation moved on by one new tick. */
    void shown();

    /** Says that the tick {@code confirmed} has just run is final, and plays the cues that waited for that. */
    void settle(Simulation confirmed);

    /** Says that the shown simulation's state was replaced. */
    void jumped();

    /** Shows the player a short message for a moment, and logs it. */
    void announce(String message);

    /** Ends the run after this frame. */
    void stop();

    /** Returns whether the run was stopped or has confirmed its last tick. A driver then confirms no more. */
    boolean isOver();

    /** Returns the open plugin of a type, for a module that builds on another. */
    <P> @Nullable P plugin(Class<P> type);
}

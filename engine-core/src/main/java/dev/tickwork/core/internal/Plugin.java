package dev.tickwork.core.internal;

import dev.tickwork.core.Asset;
import dev.tickwork.core.Canvas;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.Simulation;
import java.util.Map;
import java.util.Set;

/**
 * A module's part in one run. Calls come one at a time. Those that draw or load assets come on the loop's thread, and
 * so do the rest, except while a networked run is stuck in {@link Display#pumpEvents}.
 */
public interface Plugin {
    /** The simulation now exists, at tick 0. This is the time to load a state into it or supply a driver. */
    default void start() {}

    /** Every plugin has started, and {@code simulation} stands where the run begins. */
    default void started(Simulation simulation) {}

    /** A frame begins: the devices are up to date and its ticks have not run yet. */
    default void frame(float realSeconds) {}

    /** A request came on the view's queue. */
    default void event(ReplayEvent event) {}

    /** A tick asked for an effect. The cue is reused after the call. */
    default void cue(Playing cue) {}

    /** The shown simulation moved on by one tick, after that tick's cues. A repeated tick does not come again. */
    default void shown(Simulation simulation) {}

    /** A tick is final, and {@code confirmed} stands at its end, with the inputs that it ran on. */
    default void settled(Simulation confirmed) {}

    /** The state was replaced rather than stepped, by a seek, a rewind, a load or a late join. */
    default void jumped(Simulation simulation) {}

    /** A step threw. The state is spoiled, but {@link Simulation#input} still holds that step's inputs. */
    default void crashed(Simulation simulation, long tick, Throwable cause) {}

    /** The asset scope changed: free whatever is not in {@code needed}. Calls to {@link #load} follow. */
    default void keepOnly(Set<Asset> needed) {}

    /** Makes {@code asset} ready if it is of this module's kind. */
    default void load(Asset asset) {}

    /** Draws among the game's own layers, as particles do. */
    default void draw(Canvas canvas) {}

    /** Draws over the game and earlier plugins. The canvas is set to the screen. */
    default void drawOverlay(Canvas canvas) {}

    /** The run ended, well or on a failed check: write its files and add to its last line. */
    default void finish(Map<String, String> report) {}

    /** Frees everything. It is called once however the run ends, in reverse order. */
    default void close() {}
}

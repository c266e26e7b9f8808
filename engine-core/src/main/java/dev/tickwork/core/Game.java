package dev.tickwork.core;

import java.util.function.Consumer;

/**
 * A game, or one scene of it: an ordinary object whose fields are its state.
 *
 * <p>Everything reachable from it, less {@code transient} fields, is what the engine copies, hashes and compares for
 * replays, saves and rollback.
 */
public interface Game {
    /** Advances by one fixed tick, from this object's fields and {@code tick} and nothing else. */
    void step(Tick tick);

    /** Shows the state, changing none of it. Runs at the display's rate, and not at all on a server. */
    void draw(Canvas canvas);

    /**
     * Names the sounds that last, such as an engine or rain, from the state and changing none of it. It is asked again
     * and again while this scene shows, so the sounds follow rollback, seeking and loading.
     */
    default void sounds(Soundscape sounds) {}

    /** Runs once when this joins the scene stack, before its first step. */
    default void enter(Tick tick) {}

    /** Runs once when this leaves the scene stack. */
    default void exit(Tick tick) {}

    /** Hears every event raised while this is the top scene, before any subscriber does. */
    default void onEvent(Object event, Tick tick) {}

    /** Plays one seat for one tick under {@code --autopilot}. It must change nothing and remember nothing. */
    default void autopilot(Pilot pilot) {}

    /**
     * Names the assets that the current state needs. They load ahead of use, behind a progress bar if that is slow.
     * When the answer or the scene changes, all other assets are freed, and load again if they are used again.
     */
    default void assets(Consumer<Asset> needed) {}
}

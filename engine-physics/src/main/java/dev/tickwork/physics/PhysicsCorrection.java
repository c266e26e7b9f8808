package dev.tickwork.physics;

import dev.tickwork.memory.Correction;

/**
 * A mended fault of the first release. Each changes a result only in a world that meets its fault. A game whose replays
 * depend on one can leave it out: see {@link World#step(float, java.util.Set)}.
 *
 * <p>A later release may add more, so give a {@code switch} a default.
 */
public enum PhysicsCorrection {
    /** A body that slides along a surface passes the tiny lip that rounding leaves where two shapes join. */
    LIPS("physics-lips", "A body keeps its speed over the tiny lip where two floors, ramps or walls join."),
    /** A body that jumps is not carried down by the lift that it leaves. */
    SINKING_LIFTS("physics-sinking-lifts", "A jump off a sinking lift reaches its full height."),
    /** Stacks and trains move as one, whatever their length and the order in which their bodies were added. */
    STACKS("physics-stacks", "A stack or train moves as one, whatever the order in which its bodies were added."),
    /** A body that is jammed among others has no speed, and rests. */
    JAMS("physics-jams", "A body that is jammed among others loses its speed and comes to rest.");

    private final String storedName;
    private final String description;

    PhysicsCorrection(String storedName, String description) {
        this.storedName = storedName;
        this.description = description;
    }

    /** Returns the name and description under which replays know it. */
    public Correction describe() {
        return new Correction(storedName, description);
    }
}

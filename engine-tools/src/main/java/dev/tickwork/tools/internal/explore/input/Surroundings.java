package dev.tickwork.tools.internal.explore.input;

import dev.tickwork.core.Camera;
import dev.tickwork.math.Position;
import org.jspecify.annotations.Nullable;

/** What a pointer can be aimed at. */
public interface Surroundings {
    /** Returns the part of the world that was last drawn. */
    Camera camera();

    /** Returns where something that moves is, chosen by any number, or null if nothing does. */
    @Nullable
    Position thing(int choice);
}

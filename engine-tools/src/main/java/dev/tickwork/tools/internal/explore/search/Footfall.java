package dev.tickwork.tools.internal.explore.search;

import org.jspecify.annotations.Nullable;

/**
 * How many runs came to one square of a scene.
 *
 * @param state one that stands there, unless the archive has let go of it
 */
public record Footfall(
        int column, int row, int visits, @Nullable Entry state) {}

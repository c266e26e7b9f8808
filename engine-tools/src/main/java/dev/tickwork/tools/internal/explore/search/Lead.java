package dev.tickwork.tools.internal.explore.search;

import dev.tickwork.tools.internal.explore.bench.Trail;

/** Something that may be a fault and may be meant, with the way to a state that shows it. */
public record Lead(String title, String summary, Trail trail) {
    @Override
    public String toString() {
        return title + ": " + summary;
    }
}

package dev.tickwork.core.internal.view;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Options;
import dev.tickwork.core.View;
import org.jspecify.annotations.Nullable;

/** What a view may ask of its window's runs. {@link View} describes each method. */
public interface RunRequests {
    /** For a view that is only pretending, as the sync test's is. */
    RunRequests IGNORED = new RunRequests() {};

    default void startRun(Options options) {}

    default void endRun() {}

    default @Nullable Ending lastEnding() {
        return null;
    }
}

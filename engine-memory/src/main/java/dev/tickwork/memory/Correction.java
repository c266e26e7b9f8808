package dev.tickwork.memory;

import java.util.List;

/**
 * A mended fault that changes the results of the runs that meet it. A replay lists the corrections that it was recorded
 * with, so that one which no longer plays can say which correction it predates.
 *
 * @param name what replays store, such as {@code physics-ramp-foot}. It never changes.
 * @param description a sentence on what is right with it, for the report
 */
public record Correction(String name, String description) {
    /** A module's list of its corrections, which {@link java.util.ServiceLoader} finds. The list only ever grows. */
    public interface Source {
        List<Correction> corrections();
    }

    /** A state object that remembers, in {@code transient} fields, which corrections have changed its results. */
    public interface Witness {
        /** Returns the corrections that have changed a result since this object was created or loaded. */
        List<Correction> correctionsMet();
    }
}

package dev.tickwork.memory;

/**
 * A state class that gives its own logical form, so that how it is stored can change without breaking saves and
 * replays. Its fields are ignored: only what {@link #writeState} writes is copied, hashed, saved and compared.
 *
 * <p>Most classes do not need this. Plain fields, {@code transient} caches and {@link Restorable} are simpler.
 */
public interface Container {
    /** Returns the version of the form that {@link #writeState} writes. It is stored in bytes, and not hashed. */
    default int stateVersion() {
        return 1;
    }

    /** Writes the live contents in a repeatable order, changing nothing and making no garbage. */
    void writeState(StateWriter out);

    /**
     * Replaces the contents with all that {@link #writeState} wrote, read in the same order. In memory this is called
     * on the original object; from bytes, on a new one made by the no-argument constructor if there is one.
     *
     * <p>Values from bytes are untrusted: check them, and throw any runtime exception to reject them. The objects read
     * may not have their own fields back yet, so look inside them only in {@link Restorable#afterRestore}.
     *
     * @param version the {@link #stateVersion} of the writer, never above this class's own
     */
    void readState(StateReader in, int version);
}

package dev.tickwork.memory;

/** A state object that keeps {@code transient} caches, and so must hear when its fields were replaced. */
public interface Restorable {
    /**
     * Drops or rebuilds caches. Called once the whole graph has its values back, in memory or from bytes, on objects
     * far from the root before those near it. It must not change state. Throwing rejects the bytes being loaded.
     *
     * <p>If the keys of a set or map read such a cache, it may be called again once that collection is whole.
     */
    void afterRestore();
}

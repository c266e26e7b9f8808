package dev.tickwork.memory;

/**
 * An immutable asset that state may point at. It is stored and hashed by class and name only, and revived from bytes
 * through its class's {@code public static X of(String name)}. That name may come from a stranger's file, so {@code of}
 * should check it and put off loading.
 */
public interface Handle {
    /** Returns the name from which {@code of} makes an equal handle, unless {@link #storedName} is overridden. */
    String name();

    /** Returns what state stores and {@code of} takes, for a handle whose own name is not unique. It never changes, and makes no garbage. */
    default String storedName() {
        return name();
    }
}

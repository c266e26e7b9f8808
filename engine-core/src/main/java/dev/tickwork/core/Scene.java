package dev.tickwork.core;

/** A {@link Game} that says more about its place on the scene stack. Only the top scene steps. */
public interface Scene extends Game {
    /** Returns the name that a run's last line reports. */
    default String name() {
        return getClass().getSimpleName();
    }

    /** Returns whether this is a menu or an end screen. {@code --stats} leaves those out. */
    default boolean isMenu() {
        return false;
    }

    /** Returns whether the scene below still shows, frozen, behind this one. */
    default boolean isOverlay() {
        return false;
    }
}

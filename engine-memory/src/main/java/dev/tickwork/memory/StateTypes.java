package dev.tickwork.memory;

import dev.tickwork.memory.internal.Catalogue;
import dev.tickwork.memory.internal.SystemIntrospector;
import java.util.List;

/**
 * The classes that a game's state may hold, and so the only ones that bytes may create: those of the game's packages,
 * the engine's state types, and the JDK and JOML types that docs/state.md lists. Thread-safe.
 */
public final class StateTypes {
    final Catalogue catalogue;

    private StateTypes(Catalogue catalogue) {
        this.catalogue = catalogue;
    }

    /**
     * Returns the table for the anchors' packages and their subpackages, as the anchors' class loaders see them. This
     * reads nothing: the packages are listed when bytes are first loaded.
     *
     * @throws IllegalArgumentException if an anchor is a class of the JDK
     */
    public static StateTypes of(Class<?>... anchors) {
        for (Class<?> anchor : anchors) {
            ClassLoader loader = anchor.getClassLoader();
            if (loader == null || loader == ClassLoader.getPlatformClassLoader()) {
                throw new IllegalArgumentException(
                        anchor.getName() + " belongs to the JDK, whose packages cannot be made state");
            }
        }
        return new StateTypes(new Catalogue(List.of(anchors)));
    }

    /** Returns the names of the classes in an anchor's package and its subpackages, in order. It loads none of them. */
    public static List<String> classNamesBeside(Class<?> anchor) {
        return SystemIntrospector.INSTANCE.classNamesBeside(anchor).stream()
                .sorted()
                .toList();
    }
}

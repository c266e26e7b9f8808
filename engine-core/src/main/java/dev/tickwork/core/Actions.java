package dev.tickwork.core;

import java.util.List;

/** The constants of the enum that a game binds. An action's ordinal is its place in an input frame. */
record Actions(List<Enum<?>> all) {
    /** Returns an action's place. A game that binds nothing has only pilots, who may use any enum. */
    @SuppressWarnings({"EnumOrdinal", "ReferenceEquality"})
    int indexOf(Enum<?> action) {
        int index = action.ordinal();
        if (all.isEmpty() || (index < all.size() && all.get(index) == action)) {
            return index;
        }
        throw new IllegalArgumentException(action.getDeclaringClass().getName() + "." + action.name()
                + " is not one of this game's actions, which are the constants of "
                + all.get(0).getDeclaringClass().getName() + ", the enum given to bind(...)");
    }
}

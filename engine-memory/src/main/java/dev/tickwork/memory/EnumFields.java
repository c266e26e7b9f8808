package dev.tickwork.memory;

import dev.tickwork.memory.internal.EnumContents;
import java.util.List;
import java.util.Map;

/** Reads the fields of a game's enum constants, which no snapshot holds, so that a check can see them change. */
public final class EnumFields {
    private final EnumContents contents;

    /** Looks at the enums in these classes' packages and those under them. */
    public EnumFields(List<Class<?>> anchors) {
        contents = new EnumContents(anchors);
    }

    /** Returns a copy of every value that the constants hold now, by its path. */
    public Map<String, Object> read() {
        return contents.get();
    }
}

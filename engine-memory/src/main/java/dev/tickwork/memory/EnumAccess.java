package dev.tickwork.memory;

import dev.tickwork.memory.internal.EnumContents;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Hands {@link EnumContents} to core's sync test, which finds this by name. A game opens its fields only to this module. */
enum EnumAccess implements Function<List<Class<?>>, Supplier<Map<String, Object>>> {
    INSTANCE;

    @Override
    public Supplier<Map<String, Object>> apply(List<Class<?>> anchors) {
        return new EnumContents(anchors);
    }
}

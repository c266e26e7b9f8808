package dev.tickwork.tools.internal.inspect.query;

import dev.tickwork.core.Simulation;
import dev.tickwork.tools.internal.inspect.state.Browser;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of an expression. */
interface Term {
    /** Returns a value, an {@link Each} of several, or {@link Browser#ABSENT} where a field is not there on this tick. */
    @Nullable
    Object valueIn(Simulation simulation);

    /** The values of a path with {@code [*]} in it. */
    record Each(List<@Nullable Object> values) {}
}

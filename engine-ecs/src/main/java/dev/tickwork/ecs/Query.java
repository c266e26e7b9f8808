package dev.tickwork.ecs;

import java.util.ArrayList;
import java.util.List;

/**
 * Which entities a loop visits. It is an immutable value that belongs to no {@link Entities}, so make it once:
 *
 * <pre>{@code
 * static final Query MOVERS = Query.of(Place.class, Velocity.class).without(Frozen.class);
 * }</pre>
 *
 * @param required the components that an entity must all have
 * @param excluded the components of which it must have none
 */
public record Query(List<Class<?>> required, List<Class<?>> excluded) {
    /** Matches every entity. */
    public static final Query ALL = of();

    public Query {
        required = List.copyOf(required);
        excluded = List.copyOf(excluded);
        if (required.size() + excluded.size() > Entities.MAX_TYPES) {
            throw new IllegalArgumentException("A query names at most " + Entities.MAX_TYPES + " component types");
        }
        for (Class<?> type : required) {
            if (excluded.contains(type)) {
                throw new IllegalArgumentException("A query cannot both require and exclude " + type.getSimpleName());
            }
        }
    }

    /** Returns a query for the entities that have all these components. */
    public static Query of(Class<?>... types) {
        return new Query(List.of(types), List.of());
    }

    /** Returns a query that also leaves out the entities with any of these components. */
    public Query without(Class<?>... types) {
        List<Class<?>> all = new ArrayList<>(excluded);
        all.addAll(List.of(types));
        return new Query(required, all);
    }
}

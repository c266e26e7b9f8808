package dev.tickwork.benchmarks.ecs;

import dev.tickwork.benchmarks.ecs.Components.Mark;
import dev.tickwork.benchmarks.ecs.Components.Place;
import dev.tickwork.benchmarks.ecs.Components.Velocity;
import dev.tickwork.ecs.Entities;
import dev.tickwork.ecs.Query;
import java.util.function.Consumer;

/** The engine's entities, with plain classes as components. */
final class TickworkStore implements Store {
    private static final Query MOVERS = Query.of(Place.class, Velocity.class);

    private final Entities entities = new Entities();
    private final long[] held;
    private long sum;

    @SuppressWarnings("UnnecessaryLambda") // It captures this, so making it anew in each operation could allocate.
    private final Consumer<Mark> count = mark -> sum += mark.worth;

    TickworkStore(int size) {
        held = new long[size];
        entities.reserve(size, Place.class, Velocity.class, Mark.class);
    }

    @Override
    public void spawn(int holder, float x, float y, float velocityX, float velocityY) {
        held[holder] = entities.spawn();
        entities.add(held[holder], Place.class).set(x, y);
        entities.add(held[holder], Velocity.class).set(velocityX, velocityY);
    }

    @Override
    public void destroy(int holder) {
        entities.destroy(held[holder]);
    }

    @Override
    public void move() {
        entities.forEach(MOVERS, Place.class, Velocity.class, Place::moveBy);
    }

    @Override
    public long markAndUnmark(int[] holders) {
        for (int holder : holders) entities.add(held[holder], Mark.class).worth = holder;
        sum = 0;
        entities.forEach(Mark.class, count);
        for (int holder : holders) entities.remove(held[holder], Mark.class);
        return sum;
    }

    @Override
    public float x(int holder) {
        return entities.get(held[holder], Place.class).x;
    }

    @Override
    public float y(int holder) {
        return entities.get(held[holder], Place.class).y;
    }
}

package dev.tickwork.benchmarks.ecs;

import com.badlogic.ashley.core.ComponentMapper;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.utils.ImmutableArray;
import dev.tickwork.benchmarks.ecs.Components.Mark;
import dev.tickwork.benchmarks.ecs.Components.Place;
import dev.tickwork.benchmarks.ecs.Components.Velocity;

/** Ashley, with mappers, reused marks and indexed loops over its families. */
final class AshleyStore implements Store {
    private static final ComponentMapper<Place> PLACES = ComponentMapper.getFor(Place.class);
    private static final ComponentMapper<Velocity> VELOCITIES = ComponentMapper.getFor(Velocity.class);
    private static final ComponentMapper<Mark> MARKS = ComponentMapper.getFor(Mark.class);

    private final Engine engine = new Engine();
    private final ImmutableArray<Entity> movers =
            engine.getEntitiesFor(Family.all(Place.class, Velocity.class).get());
    private final ImmutableArray<Entity> marked =
            engine.getEntitiesFor(Family.all(Mark.class).get());
    private final Entity[] held;
    private final Mark[] spares;

    AshleyStore(int size) {
        held = new Entity[size];
        spares = Mark.spares(size);
    }

    @Override
    public void spawn(int holder, float x, float y, float velocityX, float velocityY) {
        held[holder] = new Entity().add(new Place().set(x, y)).add(new Velocity().set(velocityX, velocityY));
        engine.addEntity(held[holder]);
    }

    @Override
    public void destroy(int holder) {
        engine.removeEntity(held[holder]);
    }

    @Override
    public void move() {
        for (int i = 0, count = movers.size(); i < count; i++) {
            Entity entity = movers.get(i);
            PLACES.get(entity).moveBy(VELOCITIES.get(entity));
        }
    }

    @Override
    public long markAndUnmark(int[] holders) {
        for (int i = 0; i < holders.length; i++) held[holders[i]].add(spares[i].set(holders[i]));
        long sum = 0;
        for (int i = 0, count = marked.size(); i < count; i++) sum += MARKS.get(marked.get(i)).worth;
        for (int holder : holders) held[holder].remove(Mark.class);
        return sum;
    }

    @Override
    public float x(int holder) {
        return PLACES.get(held[holder]).x;
    }

    @Override
    public float y(int holder) {
        return PLACES.get(held[holder]).y;
    }
}

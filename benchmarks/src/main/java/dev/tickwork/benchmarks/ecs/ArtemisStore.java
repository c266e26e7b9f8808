package dev.tickwork.benchmarks.ecs;

import com.artemis.Archetype;
import com.artemis.ArchetypeBuilder;
import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.PooledComponent;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.utils.IntBag;
import java.util.List;

/** Artemis-odb, unwoven: archetypes, mappers, a pooled mark, and loops over its subscriptions' arrays of ids. */
public final class ArtemisStore implements Store {
    private final World world;
    private final ComponentMapper<Place> places;
    private final ComponentMapper<Velocity> velocities;
    private final ComponentMapper<Mark> marks;
    private final EntitySubscription movers;
    private final EntitySubscription marked;
    private final Archetype mover;
    private final int[] held;

    /** Artemis needs components that are public and extend its classes. */
    public static final class Place extends Component {
        float x;
        float y;
    }

    public static final class Velocity extends Component {
        float x;
        float y;
    }

    public static final class Mark extends PooledComponent {
        int worth;

        @Override
        protected void reset() {
            worth = 0;
        }
    }

    ArtemisStore(int size) {
        world = new World(new WorldConfiguration().expectedEntityCount(size));
        places = world.getMapper(Place.class);
        velocities = world.getMapper(Velocity.class);
        marks = world.getMapper(Mark.class);
        movers = world.getAspectSubscriptionManager().get(Aspect.all(List.of(Place.class, Velocity.class)));
        marked = world.getAspectSubscriptionManager().get(Aspect.all(List.of(Mark.class)));
        mover = new ArchetypeBuilder().add(Place.class).add(Velocity.class).build(world);
        held = new int[size];
    }

    @Override
    public void spawn(int holder, float x, float y, float velocityX, float velocityY) {
        int entity = world.create(mover);
        held[holder] = entity;
        places.get(entity).x = x;
        places.get(entity).y = y;
        velocities.get(entity).x = velocityX;
        velocities.get(entity).y = velocityY;
    }

    @Override
    public void destroy(int holder) {
        world.delete(held[holder]);
    }

    @Override
    public void settle() {
        world.process();
    }

    @Override
    public void move() {
        IntBag matches = movers.getEntities();
        int[] ids = matches.getData();
        for (int i = 0, count = matches.size(); i < count; i++) {
            Place place = places.get(ids[i]);
            Velocity velocity = velocities.get(ids[i]);
            place.x += velocity.x;
            place.y += velocity.y;
        }
    }

    @Override
    public long markAndUnmark(int[] holders) {
        for (int holder : holders) marks.create(held[holder]).worth = holder;
        world.process(); // One pass applies these additions and the last operation's removals.
        IntBag matches = marked.getEntities();
        int[] ids = matches.getData();
        long sum = 0;
        for (int i = 0, count = matches.size(); i < count; i++) sum += marks.get(ids[i]).worth;
        for (int holder : holders) marks.remove(held[holder]);
        return sum;
    }

    @Override
    public float x(int holder) {
        return places.get(held[holder]).x;
    }

    @Override
    public float y(int holder) {
        return places.get(held[holder]).y;
    }

    @Override
    public void close() {
        world.dispose();
    }
}

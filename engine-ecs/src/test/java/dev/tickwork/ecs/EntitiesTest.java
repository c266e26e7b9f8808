package dev.tickwork.ecs;

import static dev.tickwork.ecs.Entities.NONE;
import static dev.tickwork.ecs.Parts.MOVERS;
import static dev.tickwork.ecs.Parts.mover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.tickwork.ecs.Parts.Bag;
import dev.tickwork.ecs.Parts.Frozen;
import dev.tickwork.ecs.Parts.Name;
import dev.tickwork.ecs.Parts.Place;
import dev.tickwork.ecs.Parts.Team;
import dev.tickwork.ecs.Parts.Velocity;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.States;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

class EntitiesTest {
    private final Entities entities = new Entities();

    @Test
    void loopSurvivesDestroyingAndSpawningOnTheWay() {
        for (boolean useForEach : new boolean[] {false, true}) {
            Entities world = new Entities();
            List<Long> spawned = new ArrayList<>();
            for (int i = 1; i <= 10; i++) spawned.add(mover(world, i));
            List<Integer> visited = new ArrayList<>();
            LongConsumer system = entity -> {
                visited.add(world.get(entity, Place.class).x);
                if (entity != spawned.get(2)) return;
                for (int index : new int[] {2, 0, 7}) world.destroy(spawned.get(index));
                mover(world, 11);
                mover(world, 12);
            };
            if (useForEach) world.forEach(MOVERS, system, LongConsumer::accept);
            else for (long at = world.first(MOVERS); at != NONE; at = world.next(MOVERS, at)) system.accept(at);

            assertThat(visited).containsExactly(1, 2, 3, 4, 5, 6, 7, 9, 10);
            assertThat(world.size()).isEqualTo(9);
            assertThat(Parts.all(world, MOVERS))
                    .map(entity -> world.get(entity, Place.class).x)
                    .containsExactly(11, 2, 12, 4, 5, 6, 7, 9, 10);
        }
    }

    @Test
    void staleIdNeverReachesTheSlotsLaterHolders() {
        long target = mover(entities, 1);
        entities.destroy(target);
        long last = NONE;
        for (int i = 0; i < 70_000; i++) {
            entities.destroy(last);
            last = mover(entities, 2);
            if (entities.isAlive(target) || entities.has(target, Place.class)) throw new AssertionError("spawn " + i);
        }
        assertThat(Entities.slot(last)).isEqualTo(Entities.slot(target));
        assertThat(entities.tryGet(target, Place.class)).isNull();
        assertThat(entities.remove(target, Place.class)).isFalse();
        assertThat(entities.destroy(target)).isFalse();
        assertThatThrownBy(() -> entities.get(target, Place.class)).hasMessageContaining("is dead");
        assertThatThrownBy(() -> entities.add(target, Bag.class)).hasMessageContaining("is dead");
        assertThatThrownBy(() -> entities.put(target, Team.RED)).hasMessageContaining("is dead");
        assertThat(entities.get(last, Place.class).x).isEqualTo(2);
    }

    @Test
    void reusedComponentIsLikeNewAndLeavesSharedObjectsAlone() {
        long first = entities.spawn();
        Bag bag = entities.add(first, Bag.class);
        List<String> shared = new ArrayList<>(List.of("key"));
        bag.coins[1] = 9;
        bag.items.add("oil");
        bag.items = shared;
        assertThat(entities.remove(first, Bag.class)).isTrue();
        assertThat(entities.remove(first, Bag.class)).isFalse();

        Bag again = entities.add(first, Bag.class);
        assertThat(again).isSameAs(bag).isNotSameAs(entities.add(entities.spawn(), Bag.class));
        assertThat(again.coins).containsOnly(0);
        assertThat(again.items).isEmpty();
        assertThat(shared).containsExactly("key");
    }

    @Test
    void objectsHandedInAreNeverReset() {
        long entity = mover(entities, 1);
        Place own = new Place();
        own.x = 7;
        entities.put(entity, own);
        entities.put(entity, Team.BLUE);
        entities.put(entity, new Name("Ada"));
        assertThat(entities.get(entity, Place.class)).isSameAs(own);
        assertThat(entities.get(entity, Team.class)).isEqualTo(Team.BLUE);
        assertThat(entities.getOrAdd(entity, Name.class).text()).isEqualTo("Ada");

        entities.clear();
        assertThat(entities.getOrAdd(entities.spawn(), Place.class)).isNotSameAs(own);
        assertThat(own.x).isEqualTo(7);
        assertThat(entities.isAlive(entity)).isFalse();
    }

    @Test
    void forEachEndsThoughEveryVisitSpawns() {
        for (int i = 0; i < 100; i++) mover(entities, i);
        entities.forEach(MOVERS, entities, (world, entity) -> mover(world, 0));
        entities.forEach(MOVERS, Place.class, Velocity.class, (place, velocity) -> mover(entities, 0));
        assertThat(entities.size()).isEqualTo(400);
    }

    @Test
    void aLoopOverOneTypeSeesChangesAheadOfItButNoSpawns() {
        long[] movers = new long[70];
        for (int i = 0; i < movers.length; i++) movers[i] = mover(entities, i);
        entities.remove(movers[3], Place.class);
        entities.remove(movers[68], Place.class);
        List<Integer> seen = new ArrayList<>();
        entities.forEach(Place.class, place -> {
            seen.add((int) place.x);
            if (place.x != 1) return;
            entities.add(movers[3], Place.class).x = 3;
            entities.remove(movers[2], Place.class);
            for (int i = 5; i < 67; i++) entities.destroy(movers[i]);
            for (int i = 0; i < 70; i++) mover(entities, -1);
        });
        assertThat(seen).containsExactly(0, 1, 3, 4, 67, 69);
        entities.forEach(Bag.class, bag -> seen.clear());
        assertThat(seen).isNotEmpty();
    }

    @Test
    void nestedLoopsMayStopEarly() {
        for (int i = 0; i < 70; i++) mover(entities, i);
        int pairs = 0;
        for (long a = entities.first(MOVERS); a != NONE; a = entities.next(MOVERS, a)) {
            for (long b = entities.first(Place.class); b != NONE; b = entities.next(Place.class, b)) {
                if (b == a) break;
                pairs++;
            }
            assertThat(entities.first(Query.ALL.without(Place.class))).isEqualTo(NONE);
        }
        assertThat(pairs).isEqualTo(70 * 69 / 2);
    }

    @Test
    void mistakesAreNamed() {
        long entity = mover(entities, 0);
        assertThatThrownBy(() -> entities.add(entity, Place.class)).hasMessageContaining("already has a Place");
        assertThatThrownBy(() -> entities.get(entity, Bag.class)).hasMessageEndingWith("(slot 0) has no Bag");
        assertThatThrownBy(() -> entities.get(NONE, Place.class)).hasMessage("Entities.NONE has no Place");
        assertThatThrownBy(() -> entities.add(entity, Name.class))
                .hasMessageEndingWith("cannot be reset, so hand one in with put");
        assertThatThrownBy(() -> entities.put(entity, "Ada")).hasMessageContaining("wrap it");
        assertThatThrownBy(() -> MOVERS.without(Place.class)).hasMessageContaining("require and exclude Place");
        assertThatThrownBy(() -> entities.forEach(MOVERS, Place.class, Bag.class, (place, bag) -> {}))
                .hasMessageContaining("must require both Place and Bag");
        assertThat(entities.has(entity, Name.class)).isFalse();
    }

    @Test
    void playAndRollbackMakeNoGarbage() {
        entities.reserve(300, Place.class, Velocity.class, Frozen.class, Bag.class, Team.class);
        States states = Parts.states();
        Snapshot snapshot = new Snapshot();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The JVM allocates now and then for itself, so the best round counts.
        for (int round = 0; round < 12; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            entities.clear();
            for (int i = 0; i < 200; i++) entities.put(mover(entities, i), Team.RED);
            states.save(entities, snapshot);
            entities.forEach(MOVERS, Place.class, Velocity.class, Place::moveBy);
            entities.forEach(MOVERS, entities, EntitiesTest::churn);
            states.restore(snapshot);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    private static void churn(Entities world, long entity) {
        world.add(entity, Bag.class).coins[0]++;
        world.add(entity, Frozen.class);
        world.destroy(world.first(Frozen.class));
        mover(world, world.count(MOVERS));
    }
}

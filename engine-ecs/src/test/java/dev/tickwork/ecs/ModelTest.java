package dev.tickwork.ecs;

import static dev.tickwork.ecs.Entities.NONE;
import static dev.tickwork.ecs.Parts.MOVERS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tickwork.ecs.Parts.Frozen;
import dev.tickwork.ecs.Parts.Place;
import dev.tickwork.ecs.Parts.Velocity;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.States;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Does random things to the real storage and to a sorted map of immutable rows, which must always agree. */
class ModelTest {
    private record Row(long id, @Nullable Integer place, boolean velocity, boolean frozen) {
        boolean moves() {
            return place != null && velocity && !frozen;
        }
    }

    private final States states = Parts.states();
    private Random random = new Random(0);
    private Entities entities = new Entities();
    private TreeMap<Integer, Row> model = new TreeMap<>();
    private final List<Long> everSpawned = new ArrayList<>();
    private int lastVisited;

    @Test
    void agreesWithANaiveModelThroughLoopsAndRestores() {
        for (int seed = 0; seed < 12; seed++) {
            random = new Random(seed);
            entities = new Entities();
            model = new TreeMap<>();
            everSpawned.clear();
            for (int i = 0; i < 200; i++) spawn();
            for (int round = 0; round < 25; round++) {
                Snapshot snapshot = new Snapshot();
                states.save(entities, snapshot);
                long hash = states.hash(entities);
                byte[] bytes = states.toBytes(entities);
                TreeMap<Integer, Row> saved = new TreeMap<>(model);
                loop(random.nextInt(3));
                compare();
                int restore = random.nextInt(4);
                if (restore > 1) continue;
                if (restore == 0) states.restore(snapshot);
                else entities = states.fromBytes(bytes, Entities.class);
                model = saved;
                assertEquals(hash, states.hash(entities));
                compare();
            }
        }
    }

    private void loop(int kind) {
        lastVisited = -1;
        long newest = kind == 0
                ? Long.MAX_VALUE
                : model.values().stream().mapToLong(Row::id).max().orElse(NONE);
        if (kind == 0) {
            for (long at = entities.first(MOVERS); at != NONE; at = entities.next(MOVERS, at)) {
                assertEquals(visit(newest), at);
                meddleDuringVisit(at);
            }
        } else if (kind == 1) {
            entities.forEach(MOVERS, this, (self, entity) -> {
                assertEquals(visit(newest), entity);
                meddleDuringVisit(entity);
            });
        } else {
            entities.forEach(MOVERS, Place.class, Velocity.class, (place, velocity) -> {
                assertThat(place).isSameAs(entities.get(visit(newest), Place.class));
                meddle();
            });
        }
        assertEquals(NONE, visit(newest));
    }

    /** Returns the entity that the model's loop reaches next. */
    private long visit(long newest) {
        for (Map.Entry<Integer, Row> entry : model.tailMap(lastVisited, false).entrySet()) {
            if (!entry.getValue().moves() || entry.getValue().id() > newest) continue;
            lastVisited = entry.getKey();
            return entry.getValue().id();
        }
        return NONE;
    }

    private void spawn() {
        int slot = 0;
        while (model.containsKey(slot)) slot++;
        int x = random.nextInt(100);
        long entity = Parts.mover(entities, x);
        assertEquals(slot, Entities.slot(entity));
        model.put(slot, new Row(entity, x, true, false));
        everSpawned.add(entity);
    }

    private void meddleDuringVisit(long visited) {
        if (random.nextInt(4) == 0) meddleWith(visited);
        else meddle();
        Row row = model.get(Entities.slot(visited));
        Place place = entities.tryGet(visited, Place.class);
        assertEquals(row == null || row.id() != visited ? null : row.place(), place == null ? null : place.x);
        assertEquals(entities.has(visited, Frozen.class), entities.tryGet(visited, Frozen.class) != null);
    }

    private void meddle() {
        meddleWith(everSpawned.get(random.nextInt(everSpawned.size())));
    }

    @Test
    void theVisitedEntityIsDeadAfterAClearOrAnEarlierStateIsRestored() {
        Snapshot empty = new Snapshot();
        states.save(entities, empty);
        for (Runnable ending : List.<Runnable>of(entities::clear, () -> states.restore(empty))) {
            long visited = Parts.mover(entities, 1);
            assertEquals(visited, entities.first(MOVERS));
            ending.run();
            assertThat(entities.tryGet(visited, Place.class)).isNull();
        }
    }

    private void meddleWith(long id) {
        int slot = Entities.slot(id);
        int action = random.nextInt(16);
        if (action == 0 && model.size() < 300) spawn();
        Row row = model.get(slot); // After a restore, the spawn may have issued this very id again.
        if (row == null || row.id() != id) {
            assertEquals(false, entities.has(id, Place.class) || entities.destroy(id));
        } else if (action == 1) {
            assertEquals(true, entities.destroy(id));
            model.remove(slot);
        } else if (action == 2) {
            assertEquals(row.place() != null, entities.remove(id, Place.class));
            model.put(slot, new Row(id, null, row.velocity(), row.frozen()));
        } else if (action == 3) {
            entities.getOrAdd(id, Place.class).x++;
            model.put(slot, new Row(id, row.place() == null ? 1 : row.place() + 1, row.velocity(), row.frozen()));
        } else if (action == 4) {
            entities.put(id, new Place()).x = 5;
            model.put(slot, new Row(id, 5, row.velocity(), row.frozen()));
        } else if (action == 5) {
            if (!entities.remove(id, Frozen.class)) entities.add(id, Frozen.class);
            model.put(slot, new Row(id, row.place(), row.velocity(), !row.frozen()));
        } else if (action == 6) {
            assertEquals(model.size(), entities.count(Query.ALL));
        }
    }

    private void compare() {
        List<Row> actual = new ArrayList<>();
        for (long id : Parts.all(entities, Query.ALL)) {
            Place place = entities.tryGet(id, Place.class);
            Integer x = place == null ? null : place.x;
            actual.add(new Row(id, x, entities.has(id, Velocity.class), entities.has(id, Frozen.class)));
        }
        assertEquals(List.copyOf(model.values()), actual);
        assertEquals(model.size(), entities.size());
        assertEquals(actual.stream().filter(Row::moves).count(), entities.count(MOVERS));
        assertEquals(actual.stream().filter(Row::frozen).count(), entities.count(Frozen.class));
    }
}

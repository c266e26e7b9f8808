package dev.tickwork.ecs;

import static dev.tickwork.ecs.Parts.MOVERS;
import static dev.tickwork.ecs.Parts.mover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.ecs.Parts.Bag;
import dev.tickwork.ecs.Parts.Frozen;
import dev.tickwork.ecs.Parts.Name;
import dev.tickwork.ecs.Parts.Place;
import dev.tickwork.ecs.Parts.Team;
import dev.tickwork.ecs.Parts.Velocity;
import dev.tickwork.memory.Container;
import dev.tickwork.memory.Difference;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateException;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.memory.States;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StateTest {
    private final States states = Parts.states();

    static final class Cave {
        final Entities entities = new Entities();
        final Query movers = Query.of(Place.class, Velocity.class).without(Frozen.class);
        long hero;
    }

    private static Cave cave() {
        Cave cave = new Cave();
        for (int i = 0; i < 5; i++) cave.hero = mover(cave.entities, i);
        cave.entities.destroy(cave.entities.first(MOVERS));
        cave.entities.put(cave.hero, Team.BLUE);
        cave.entities.put(cave.hero, new Name("Ada"));
        return cave;
    }

    @Test
    void undoneGuessLeavesNoTrace() {
        Cave sure = cave();
        Cave guessing = cave();
        Snapshot snapshot = new Snapshot();
        states.save(guessing, snapshot);
        guessing.entities.destroy(guessing.hero);
        for (int i = 0; i < 100; i++) guessing.entities.add(mover(guessing.entities, 9), Bag.class);
        states.restore(snapshot);

        assertThat(mover(guessing.entities, 30)).isEqualTo(mover(sure.entities, 30));
        assertThat(guessing.entities.get(guessing.hero, Place.class).x).isEqualTo(4);
        assertThat(Parts.all(guessing.entities, guessing.movers)).isEqualTo(Parts.all(sure.entities, sure.movers));
        assertThat(states.toBytes(guessing)).isEqualTo(states.toBytes(sure));
    }

    @Test
    void saveTakesQueriesInFieldsAlongAndSuitsAGameWithMoreTypes() {
        Cave loaded = states.fromBytes(states.toBytes(cave()), Cave.class);
        assertThat(loaded.entities.get(loaded.hero, Name.class).text()).isEqualTo("Ada");
        assertThat(loaded.entities.count(loaded.movers)).isEqualTo(4);

        loaded.entities.reserve(1000, Bag.class, Place.class, Name.class);
        assertThat(states.hash(loaded)).isEqualTo(states.hash(cave()));
        loaded.entities.add(loaded.hero, Frozen.class);
        assertThat(loaded.entities.count(loaded.movers)).isEqualTo(3);
    }

    @Test
    void differenceNamesTypeSlotAndField() {
        Cave changed = cave();
        changed.entities.get(changed.hero, Place.class).x++;
        assertThat(states.diff(cave(), changed, 9)).containsExactly(new Difference("entities.Place[4].x", "4", "5"));
        changed = cave();
        changed.entities.remove(changed.entities.first(MOVERS), Velocity.class);
        assertThat(states.diff(cave(), changed, 9))
                .map(Difference::path)
                .containsExactly("entities.Velocity.count", "entities.Velocity[1]");
    }

    @Test
    void hashOfVersionOneNeverChanges() {
        assertThat(Long.toHexString(states.hash(cave().entities))).isEqualTo("1f393ff3379fb306");
    }

    /** Writes whatever values it is given, and reads them back as entities. */
    static final class Forgery implements Container {
        final Entities entities = new Entities();
        List<Object> values = List.of();

        @Override
        public void writeState(StateWriter out) {
            for (Object value : values) {
                if (value instanceof Long number) out.writeLong("", number);
                else if (value instanceof Integer number) out.writeInt("", number);
                else out.writeObject("", value);
            }
        }

        @Override
        public void readState(StateReader in, int version) {
            entities.readState(in, version);
        }
    }

    private Entities forge(Object... values) {
        Forgery forgery = new Forgery();
        forgery.values = List.of(values);
        return states.fromBytes(states.toBytes(forgery), Forgery.class).entities;
    }

    static final class Scores {
        final int[] points = new int[4];
    }

    @Test
    void aRestoreGivesATypeBackTheKindOfColumnThatItHad() {
        Entities entities = new Entities();
        Query scored = Query.of(Scores.class);
        long hero = entities.spawn();
        Snapshot unused = new Snapshot();
        Snapshot plain = new Snapshot();
        Snapshot flat = new Snapshot();
        states.save(entities, unused);
        entities.add(hero, Scores.class).points[0] = 7;
        states.save(entities, plain);
        entities.remove(hero, Scores.class);
        entities.withColumns(new Scores()).addRow(hero, Scores.class);
        states.save(entities, flat);
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            int pick = random.nextInt(3);
            states.restore(List.of(unused, plain, flat).get(pick));
            assertThat(entities.first(scored)).isEqualTo(pick == 0 ? Entities.NONE : hero);
            if (pick == 1)
                assertThat(entities.get(hero, Scores.class).points[0]).isEqualTo(7);
            if (pick == 2) assertThat(entities.row(hero, Scores.class)).isZero();
            else assertThatThrownBy(() -> entities.row(hero, Scores.class)).hasMessageContaining("withColumns");
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {0, (1L << 31) - 40, (1L << 32) - 40, 1L << 40})
    void onlyTheVeryIdsOfLiveEntitiesAreAliveHoweverManyWereSpawned(long spawned) {
        Entities entities = forge(spawned, 0, 0);
        Random random = new Random(spawned);
        List<Long> seen = new ArrayList<>(List.of(Entities.NONE));
        Set<Long> live = new HashSet<>();
        Set<Long> liveWhenSaved = Set.of();
        Snapshot snapshot = new Snapshot();
        states.save(entities, snapshot);
        for (int step = 0; step < 400; step++) {
            int action = random.nextInt(60);
            if (action == 0) {
                entities.clear();
                live.clear();
            } else if (action < 3) {
                states.restore(snapshot);
                live = new HashSet<>(liveWhenSaved);
            } else if (action < 9) {
                states.save(entities, snapshot);
                liveWhenSaved = Set.copyOf(live);
            } else if (action < 30) {
                long any = seen.get(random.nextInt(seen.size()));
                assertThat(entities.destroy(any)).isEqualTo(live.remove(any));
            } else {
                seen.add(entities.spawn());
                live.add(seen.get(seen.size() - 1));
            }
            for (long id : seen) {
                for (long near :
                        new long[] {id, id ^ 1L << random.nextInt(Long.SIZE), Entities.slot(id), id | -1L << 22}) {
                    if (entities.isAlive(near) != live.contains(near))
                        throw new AssertionError(near + " in step " + step);
                }
            }
        }
    }

    @Test
    void forgedFormsAreRefused() {
        long id = new Entities().spawn();
        Place place = new Place();
        assertThat(forge(1L, 1, id, 1, Place.class, 1, 0, place).has(id, Place.class))
                .isTrue();
        Scores scores = new Scores();
        assertThat(forge(1L, 1, id, 0, 1, scores, 1, 1L).row(id, Scores.class)).isZero();
        for (Object[] values : new Object[][] {
            {-1L, 0, 0},
            {1L, Integer.MAX_VALUE, 0},
            {0L, 1, id, 0},
            {1L, 1, id + 1, 0},
            {1L, 1, -id, 0},
            {1L, 1, id, 1, Place.class, 1, 1 << 30, place},
            {1L, 1, id, 1, Place.class, 1, -1, place},
            {1L, 2, 0L, id + 1, 1, Place.class, 1, 0, place},
            {1L, 1, id, 1, Place.class, 2, 0, place, 0, place},
            {1L, 1, id, 1, Velocity.class, 1, 0, place},
            {1L, 1, id, 1, String.class, 1, 0, "text"},
            {1L, 1, id, 2, Place.class, 1, 0, place, Place.class, 1, 0, place},
            {1L, 1, id, 0, 1, scores, 1, 2L},
            {1L, 1, id, 0, 2, scores, 0, scores, 0},
            {1L, 1, id, 1, Scores.class, 1, 0, scores, 1, scores, 0}
        }) {
            assertThatThrownBy(() -> forge(values))
                    .isInstanceOf(StateException.class)
                    .hasMessageContaining("not valid");
        }
    }
}

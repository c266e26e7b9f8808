package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.joml.Vector2i;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** Sorted and hashed collections keep their saved order, whatever that depends on. */
class KeyOrderTest extends CompiledGames {
    private final States states = Zoo.states();

    /** Checks a loaded copy, and the state itself after a change is rolled back. */
    @SuppressWarnings("unchecked")
    private <T> void survives(T root, Consumer<T> change, Consumer<T> check) {
        long hash = states.hash(root);
        T loaded = (T) states.fromBytes(states.toBytes(root), Object.class);
        assertThat(states.hash(root)).as("after saving").isEqualTo(hash);
        Snapshot snapshot = new Snapshot();
        states.save(root, snapshot);
        change.accept(root);
        states.restore(snapshot);
        for (T state : List.of(root, loaded)) {
            assertThat(states.hash(state)).isEqualTo(hash);
            check.accept(state);
        }
    }

    private static void findsAll(Collection<?> keys, String inOrder) {
        assertThat(keys).hasToString(inOrder).allMatch(keys::contains);
    }

    /** Its collections come both before and after the scores by name, and all lead back to it. */
    static final class League {
        final Map<String, Integer> scores;
        final TreeSet<String> early = new TreeSet<>(new ByScore());
        final TreeMap<String, String> table = new TreeMap<>(new ByScore());
        final Set<Entry> entries = new LinkedHashSet<>();
        final Set<Entry> winners = new LinkedHashSet<>();

        final class ByScore implements Comparator<String> {
            @Override
            public int compare(String a, String b) {
                return scores.get(b) - scores.get(a);
            }
        }

        record Entry(League league, String name) {
            @Override
            public int hashCode() {
                return league.scores.get(name);
            }

            @Override
            public String toString() {
                return name;
            }
        }

        League() {
            this(false);
        }

        League(boolean accessOrder) {
            scores = new LinkedHashMap<>(4, 0.75f, accessOrder);
            start(Map.of("ann", 3, "bob", 2, "cy", 1));
        }

        void start(Map<String, Integer> points) {
            List.of(early, entries, winners, table.keySet(), scores.keySet()).forEach(Collection::clear);
            new TreeMap<>(points).forEach(scores::put);
            for (String name : new TreeSet<>(points.keySet())) {
                early.add(name);
                table.put(name, name);
                entries.add(new Entry(this, name));
                winners.add(new Entry(this, name));
            }
        }

        void check() {
            List.of(early, table.keySet(), entries, winners).forEach(keys -> findsAll(keys, "[ann, bob, cy]"));
        }
    }

    @Test
    void anOrderThatReadsAnotherMapComesBack() {
        for (boolean accessOrder : new boolean[] {false, true}) {
            survives(new League(accessOrder), it -> it.start(Map.of("ann", 3, "bob", 2, "cy", 9)), League::check);
            survives(new League(accessOrder), it -> it.start(Map.of("dee", 1)), League::check);
            survives(new League(accessOrder), it -> it.scores.put("cy", 9), League::check);
        }
    }

    @Test
    void aPoolResetsCollectionsThatDependOnEachOther() {
        Pool<League> pool = Pool.of(1, League.class);
        pool.acquire().start(Map.of("cy", 9, "dee", 4));
        pool.clear();
        pool.acquire().check();
    }

    /** Changes state of every kind as it compares. */
    static final class Counting implements Comparator<String> {
        int calls;
        final List<String> asked = new ArrayList<>();
        final Map<String, Integer> hashedMemo = new LinkedHashMap<>();
        final Map<String, Integer> sortedMemo = new TreeMap<>(new ByText());

        @Override
        public int compare(String a, String b) {
            asked.add(a);
            hashedMemo.put(a + calls, calls);
            sortedMemo.put(a + calls, calls++);
            return a.compareTo(b);
        }
    }

    record ByText() implements Comparator<String> {
        @Override
        public int compare(String a, String b) {
            return a.compareTo(b);
        }
    }

    @Test
    void aComparatorWithSideEffectsLeavesNoTraceOfSavingLoadingOrRestoring() {
        Set<String> set = new TreeSet<>(new Counting());
        Map<String, Integer> map = new TreeMap<>(new Counting());
        for (String name : List.of("b", "c", "a")) {
            set.add(name);
            map.put(name, 1);
        }
        survives(set, it -> it.add("d"), it -> findsAll(it, "[a, b, c]"));
        survives(map, it -> it.remove("a"), it -> findsAll(it.keySet(), "[a, b, c]"));
    }

    static final class CountingKey {
        int calls;

        @Override
        public int hashCode() {
            calls++;
            return 1;
        }

        @Override
        public boolean equals(Object other) {
            return other == this;
        }
    }

    @Test
    void savingLeavesKeysAsTheyWereAndTellsNoRestorable() {
        Box root = new Box(List.of(new LinkedHashMap<>(Map.of(new CountingKey(), 1)), new Topped()));
        long hash = states.hash(root);
        states.toBytes(root);
        assertThat(states.hash(root)).isEqualTo(hash);
    }

    static final class Ladder {
        final TreeSet<Zoo.Animal> animals = new TreeSet<>(new Zoo.ById());
    }

    @Test
    void aPoolResetsTheComparatorOfAnEmptySet() {
        Pool<Ladder> pool = Pool.of(1, Ladder.class);
        ((Zoo.ById) pool.acquire().animals.comparator()).sign = -1;
        pool.clear();
        survives(
                pool,
                Pool::acquire,
                it -> assertThat(((Zoo.ById) it.acquire().animals.comparator()).sign)
                        .isOne());
    }

    record ByX() implements Comparator<Vector2i> {
        @Override
        public int compare(Vector2i a, Vector2i b) {
            return a.x - b.x;
        }
    }

    @Test
    void keysThatChangedAfterTheyWentInKeepTheirPlaces() {
        List<Set<Vector2i>> sets = List.of(new TreeSet<>(new ByX()), new LinkedHashSet<>());
        Map<Vector2i, Integer> map = new LinkedHashMap<>();
        List<Vector2i> keys = List.of(new Vector2i(1, 0), new Vector2i(2, 0), new Vector2i(3, 0));
        for (Vector2i key : keys) map.put(key, key.x);
        sets.forEach(set -> set.addAll(keys));
        keys.get(0).x = 9;
        for (Set<Vector2i> set : sets) {
            survives(set, Set::clear, it -> {
                assertThat(it).map(key -> key.x).containsExactly(9, 2, 3);
                assertThat(it.contains(new Vector2i(3, 0))).isTrue();
            });
        }
        survives(map, Map::clear, it -> assertThat(it.values()).containsExactly(1, 2, 3));
        keys.get(0).x = 2;
        survives(sets.get(0), Set::clear, it -> assertThat(it).map(key -> key.x).containsExactly(2, 2, 3));
    }

    @Test
    void hashedKeysThatBecameEqualAreNamedByARollbackThatMustRefillThemAndByALoad() {
        Vector2i moved = new Vector2i(1, 0);
        Set<Vector2i> cells = new LinkedHashSet<>(List.of(moved, new Vector2i(2, 0)));
        moved.x = 2;
        Box root = new Box(cells);
        Snapshot snapshot = new Snapshot();
        states.save(root, snapshot);
        moved.x = 7;
        states.restore(snapshot);
        assertThat(cells).map(cell -> cell.x).containsExactly(2, 2);

        Logger logger = (Logger) LoggerFactory.getLogger(States.class);
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        logger.addAppender(log);
        try {
            assertThat(states.fromBytes(states.toBytes(root), Box.class).value).isEqualTo(Set.of(moved));
        } finally {
            logger.detachAppender(log);
        }
        assertThat(log.list).singleElement().asString().contains("WARN", "value: two of its keys are equal");

        cells.clear();
        assertThatThrownBy(() -> states.restore(snapshot)).hasMessageStartingWith("value: two of its keys are equal");
    }

    @Test
    void aNewVersionThatOrdersKeysDifferentlySortsThemAnew() throws Exception {
        String game = """
                enum E { %s }
                record By() implements Comparator<String> { public int compare(String a, String b) { return %s; } }
                static class Cache implements Restorable {
                  TreeSet<String> names = new TreeSet<>(new By());
                  public void afterRestore() { if (!names.containsAll(List.of("a", "b", "c"))) throw new IllegalStateException(); }
                }
                TreeSet<E> set = new TreeSet<>(List.of(E.values())); Cache cache = new Cache();
                { cache.names.addAll(List.of("a", "b", "c")); }
                public String toString() { return set + " " + cache.names; }""";
        Class<?> next = game(game.formatted("C, A, B", "b.compareTo(a)"));
        assertThat(states(next).fromBytes(bytes(game(game.formatted("A, B, C", "a.compareTo(b)"))), next))
                .hasToString("[C, A, B] [c, b, a]");
    }

    @Test
    void cachesAndHashedSetsThatReadEachOtherInTurnComeBack() {
        RandomState.Holder first = new RandomState.Holder();
        List<Set<Object>> sets = new ArrayList<>();
        for (Object source = first; sets.size() < 3; source = sets.get(sets.size() - 1)) {
            sets.add(new LinkedHashSet<>(
                    List.of(new RandomState.CachedProbe(source, 1), new RandomState.CachedProbe(source, 2))));
        }
        int hashCode = sets.hashCode();
        survives(
                sets,
                it -> {
                    first.count = 5;
                    it.forEach(set -> set.forEach(key -> ((Restorable) key).afterRestore()));
                    it.forEach(Set::clear);
                },
                it -> assertThat(it)
                        .allMatch(set -> set.containsAll(List.copyOf(set)))
                        .matches(all -> all.hashCode() == hashCode));
    }

    static final class Topped implements Restorable {
        final Set<Vector2i> cells = new LinkedHashSet<>(List.of(new Vector2i(1, 1)));

        @Override
        public void afterRestore() {
            cells.add(new Vector2i());
        }
    }

    @Test
    void whatAfterRestoreAddsIsKept() {
        assertThat(states.fromBytes(states.toBytes(new Topped()), Topped.class).cells)
                .hasSize(2);
    }

    @Test
    void restoringUnchangedKeysMakesNoGarbage() {
        Map<Vector2i, Integer> hashed = new LinkedHashMap<>(Map.of(new Vector2i(1, 2), 3));
        Map<Vector2i, Integer> sorted = new TreeMap<>(new ByX());
        sorted.putAll(hashed);
        Box root = new Box(List.of(hashed, sorted, new LinkedHashSet<>(hashed.keySet()), new StatesTest.Cached()));
        Snapshot snapshot = new Snapshot();
        states.save(root, snapshot);

        assertThat(Garbage.of(() -> states.restore(snapshot))).isZero();
    }
}

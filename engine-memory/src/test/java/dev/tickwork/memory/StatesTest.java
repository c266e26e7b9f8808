package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class StatesTest {
    private final States states = Zoo.states();

    private <T> T copy(T root, Class<T> type) {
        return states.fromBytes(states.toBytes(root), type);
    }

    @Test
    void restoredAndLoadedStatesPlayOnLikeTheOriginal() {
        Snapshot snapshot = new Snapshot();
        for (int seed = 0; seed < 40; seed++) {
            Zoo zoo = Zoo.played(seed, 0);
            for (int round = 0; round < 8; round++) {
                long before = states.hash(zoo);
                assertThat(Zoo.states().hash(zoo)).isEqualTo(before);
                states.save(zoo, snapshot);
                Zoo loaded = copy(zoo, Zoo.class);
                assertThat(states.diff(zoo, loaded, 5)).isEmpty();
                assertThat(states.hash(loaded)).isEqualTo(before);
                for (int wrong = 0; wrong < 2; wrong++) {
                    zoo.play(new Random(wrong), 30);
                    states.restore(snapshot);
                    assertThat(states.hash(zoo)).isEqualTo(before);
                }
                int steps = round * round;
                zoo.play(new Random(31L * seed + round), steps);
                loaded.play(new Random(31L * seed + round), steps);
                assertThat(states.hash(loaded)).isEqualTo(states.hash(zoo));
            }
        }
    }

    @Test
    void aWalkThatCarriesOnPastChangedObjectsFindsWhatAFreshWalkDoes() {
        for (int seed = 0; seed < 20; seed++) {
            Random random = new Random(seed);
            // As in a physics world: lists that change length, but mostly point at objects that were found before them.
            Box[] boxes = Stream.generate(() -> new Box(new Box(null))).limit(8).toArray(Box[]::new);
            List<List<Object>> lists =
                    Stream.<List<Object>>generate(ArrayList::new).limit(3).toList();
            Box root = new Box(new Object[] {boxes, lists});
            for (int round = 0; round < 60; round++) {
                for (int change = random.nextInt(4); change >= 0; change--) {
                    Object[] choices = {null, "text", boxes[random.nextInt(8)], boxes[random.nextInt(8)].value};
                    Object choice = choices[random.nextInt(round % 10 == 0 ? 4 : 3)];
                    List<Object> list = lists.get(random.nextInt(seed % 3 + 1));
                    switch (random.nextInt(4)) {
                        case 0 -> ((Box) boxes[random.nextInt(8)].value).value = choice;
                        case 1 -> list.subList(0, list.size() / 2).clear();
                        default -> list.addAll(Collections.nCopies(random.nextInt(6), choice));
                    }
                }
                assertThat(states.toBytes(root)).isEqualTo(Zoo.states().toBytes(root));
            }
        }
    }

    @Test
    void aWalkThatRetracesTheLastOneFindsWhatAFreshWalkDoes() {
        for (int seed = 0; seed < 10; seed++) {
            Random random = new Random(seed);
            List<List<Object>> lists =
                    Stream.<List<Object>>generate(ArrayList::new).limit(12).toList();
            Box root = new Box(new ArrayList<>(lists.subList(0, 6)));
            Snapshot snapshot = new Snapshot();
            for (int change = 0; change < 100; change++) {
                List<Object> list = lists.get(random.nextInt(lists.size()));
                Object[] choices = {lists.get(random.nextInt(lists.size())), new Box(root), change, "text"};
                if (!list.isEmpty() && random.nextInt(3) == 0) list.remove(random.nextInt(list.size()));
                else list.add(random.nextInt(list.size() + 1), choices[random.nextInt(choices.length)]);
                byte[] fresh = Zoo.states().toBytes(root);
                assertThat(states.toBytes(root)).isEqualTo(fresh);
                states.save(root, snapshot);
                ((List<?>) root.value).clear();
                states.restore(snapshot);
                assertThat(states.toBytes(root)).isEqualTo(fresh);
            }
        }
    }

    @Test
    void hashDiffersExactlyWhenDiffFindsSomething() {
        for (int seed = 0; seed < 300; seed++) {
            Zoo a = Zoo.played(seed, 40);
            Zoo b = Zoo.played(seed, 41);
            assertThat(states.hash(a) == states.hash(b))
                    .isEqualTo(states.diff(a, b, 1).isEmpty());
        }
    }

    @Test
    void hashOfAKnownStateNeverChanges() {
        assertThat(Long.toHexString(states.hash(Zoo.played(1, 300)))).isEqualTo("e89ecc0394e2fbd5");
    }

    @Test
    void bytesOfTheFirstFormatStillOpen() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("zoo-format-1.state")) {
            assertThat(states.diff(Zoo.played(1, 300), states.fromBytes(in.readAllBytes(), Zoo.class), 5))
                    .isEmpty();
        }
    }

    @Test
    void loadingKeepsValuesSharingAndCycles() {
        Zoo zoo = Zoo.played(1, 0);
        Zoo.Animal animal = new Zoo.Animal(7);
        animal.cage = new Zoo.Cage("den", animal, List.of(new Zoo.Cell(1, 2)));
        zoo.animals.add(animal);
        zoo.homes.put(animal, new Zoo.Cell(3, 4));
        zoo.score = 12;

        Zoo loaded = copy(zoo, Zoo.class);

        Zoo.Animal twin = loaded.animals.get(0);
        assertThat(twin).isNotSameAs(animal).isSameAs(twin.cage.animal());
        assertThat(loaded.homes.get(twin)).isEqualTo(new Zoo.Cell(3, 4));
        assertThat(loaded.keeper.score()).isEqualTo(12);
        assertThat(loaded.anything[14]).isSameAs(loaded);
        assertThat(Arrays.deepEquals(Arrays.copyOf(loaded.anything, 13), Arrays.copyOf(zoo.anything, 13)))
                .isTrue();
    }

    @Test
    void hashSeesSharingOfMutableObjectsOnly() {
        int[] one = {1};
        Box shared = new Box(new Object[] {one, one});
        Box apart = new Box(new Object[] {one, one.clone()});
        assertThat(states.hash(shared)).isNotEqualTo(states.hash(apart));
        assertThat(states.diff(shared, apart, 5).toString())
                .isEqualTo("[value[1]: the object at value[0] -> another int[]]");

        List<Object> value = List.of(new Zoo.Cell(1, 2), "a", 1000, one, new int[0]);
        List<Object> equal = List.of(new Zoo.Cell(1, 2), new String("a"), 1000, one, new int[0]);
        assertThat(states.hash(new Box(new Object[] {value, value})))
                .isEqualTo(states.hash(new Box(new Object[] {value, equal})));
    }

    @Test
    void allNansHashAlikeButTheTwoZerosDoNot() {
        float odd = Float.intBitsToFloat(0xFFC0_0001);
        assertThat(states.hash(new Box(List.of(odd, new float[] {odd}, new Vector2f(odd)))))
                .isEqualTo(states.hash(new Box(List.of(Float.NaN, new float[] {Float.NaN}, new Vector2f(Float.NaN)))));
        assertThat(states.hash(new Vector2f(0f))).isNotEqualTo(states.hash(new Vector2f(-0f)));
    }

    record Link(Object next, Object other) {}

    @Test
    void longChainsNeedNoStack() {
        Box boxes = new Box(null);
        Link links = new Link(null, null);
        for (int i = 0; i < 100_000; i++) {
            boxes = new Box(boxes);
            links = new Link(links, links);
        }
        Box root = new Box(List.of(boxes, links));
        Box loaded = copy(root, Box.class);
        assertThat(states.hash(loaded)).isEqualTo(states.hash(root));
        Snapshot snapshot = new Snapshot();
        states.save(root, snapshot);
        boxes.value = null;
        states.restore(snapshot);
        assertThat(states.diff(root, loaded, 1)).isEmpty();
    }

    @Test
    void saveRestoreAndHashMakeNoGarbage() {
        Zoo zoo = Zoo.played(3, 300);
        List<Object> free = List.of(
                zoo.animals, zoo.route, zoo.log, zoo.homes, zoo.visited, zoo.prices, zoo.bits, zoo.typed, zoo.drops);
        Box root = new Box(new Object[] {free, Arrays.copyOf(zoo.anything, 14), zoo.picture, zoo.kind, Zoo.Mood.ANGRY});
        Snapshot snapshot = new Snapshot();
        zoo.drops.clear();
        assertThat(Garbage.of(() -> {
                    states.save(root, snapshot);
                    zoo.drops.acquire();
                    states.hash(root);
                    states.check(root);
                    states.restore(snapshot);
                    if (zoo.drops.size() == 3) zoo.drops.release(zoo.drops.get(0));
                    else zoo.drops.acquire();
                }))
                .isZero();
    }

    static final class Cached implements Restorable {
        Box source = new Box(1);
        transient Object seen;
        transient int initialised = 5;

        @Override
        public void afterRestore() {
            seen = source.value;
        }
    }

    @Test
    void hookRunsOnceTheWholeGraphIsBack() {
        Cached cached = new Cached();
        cached.source.value = 2;
        cached.initialised = 9;
        Snapshot snapshot = new Snapshot();
        states.save(cached, snapshot);
        cached.source.value = 3;
        states.restore(snapshot);
        assertThat(cached.seen).isEqualTo(2);
        assertThat(cached.initialised).isEqualTo(9);
        Cached loaded = copy(cached, Cached.class);
        assertThat(loaded.seen).isEqualTo(2);
        assertThat(loaded.initialised).isEqualTo(5);
    }

    @Test
    void setFindsAnElementThatWasChangedAndPutBack() {
        Vector2f key = new Vector2f(1, 2);
        Set<Vector2f> set = new LinkedHashSet<>(List.of(key));
        Snapshot snapshot = new Snapshot();
        states.save(set, snapshot);
        set.remove(key);
        set.add(key.set(5, 6));
        states.restore(snapshot);
        assertThat(set.contains(new Vector2f(1, 2))).isTrue();
    }

    @Test
    @SuppressWarnings("unchecked")
    void mapInAccessOrderStaysSo() {
        Map<String, Integer> recent = new LinkedHashMap<>(4, 0.75f, true);
        recent.put("a", 1);
        recent.put("b", 2);
        var loaded = (Map<String, Integer>) copy(new Box(recent), Box.class).value;
        assertThat(loaded.get("a")).isEqualTo(1);
        assertThat(loaded.keySet()).containsExactly("b", "a");
    }

    record Hand(List<String> cards) {
        Hand {
            cards = new ArrayList<>(cards);
        }
    }

    @Test
    void recordMayCopyItsArgumentEvenIfThatIsShared() {
        Hand hand = new Hand(List.of("ace"));
        assertThat(copy(hand, Hand.class)).isEqualTo(hand);
        List<?> loaded = (List<?>) copy(new Box(List.of(hand, hand.cards())), Box.class).value;
        assertThat(((Hand) loaded.get(0)).cards()).containsExactly("ace").isSameAs(loaded.get(1));
    }

    @Test
    void diffNamesPathsAndValues() {
        Zoo a = Zoo.played(1, 0);
        Zoo b = Zoo.played(1, 0);
        a.drops.acquire().x = 12.5f;
        b.drops.acquire().x = 12.75f;
        b.mood = Zoo.Mood.ANGRY;
        a.prices.put("tea", 1);
        b.prices.put("tea", 2);
        b.log.add("hi");
        assertThat(states.diff(a, b, 10))
                .map(Difference::toString)
                .containsExactly(
                        "mood: null -> ANGRY",
                        "log.size: 0 -> 1",
                        "log[0]: (absent) -> \"hi\"",
                        "prices[\"tea\"]: 1 -> 2",
                        "drops[0].x: 12.5 -> 12.75");
        assertThat(states.diff(a, b, 2)).hasSize(2);
    }

    @Test
    void handlesAreListedOncePerName() {
        Box root = new Box(List.of(Zoo.Picture.of("a"), Zoo.Picture.of("b"), Zoo.Picture.of("a")));
        assertThat(states.handles(root)).map(Handle::name).containsExactly("a", "b");
    }

    @Test
    void whatCannotBeCopiedIsRefusedWithItsPathAndASubstitute() {
        Runnable lambda = () -> {};
        Handle unrevivable = new Handle() {
            @Override
            public String name() {
                return "x";
            }
        };
        Object[][] cases = {
            {new HashMap<>(), "LinkedHashMap"},
            {new HashSet<>(), "LinkedHashSet"},
            {Set.of(1, 2), "Set.of"},
            {Map.of(1, 2), "Map.of"},
            {lambda, "named class"},
            {Stream.empty(), "in a list"},
            {InputStream.nullInputStream(), "close the source"},
            {Thread.currentThread(), "threads"},
            {new Random(), "tick.random()"},
            {Arrays.asList(1), "ArrayList"},
            {new ArrayList<String>() {}, "extends java.util.ArrayList"},
            {unrevivable, "of(String name)"},
            {new org.joml.Random(1), "statePackages(...)"},
            {Test.class, "statePackages(...)"},
        };
        Snapshot snapshot = new Snapshot();
        for (Object[] refused : cases) {
            Box inner = new Box(null);
            Box root = new Box(List.of(new Box(1), inner));
            states.save(root, snapshot);
            inner.value = refused[0];
            assertThatThrownBy(() -> states.save(root, snapshot))
                    .isInstanceOf(StateException.class)
                    .hasMessageStartingWith("value[1].value: ")
                    .hasMessageContaining((String) refused[1]);
            assertThatThrownBy(() -> states.restore(snapshot)).hasMessageContaining("empty");
        }
    }
}

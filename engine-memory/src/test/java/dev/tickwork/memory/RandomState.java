package dev.tickwork.memory;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;

/**
 * A random graph of every kind of state. A thing's hash code and order read only things made before it, as Java
 * requires, but holders point anywhere and so make cycles. Like a careful game, it refiles keys after each change.
 */
final class RandomState {
    /** Comes first by name, so that the things are found in an order that is not the one they depend on each other in. */
    final List<Object> anyOrder = new ArrayList<>();

    final List<Object> things = new ArrayList<>();

    /** Hashed by identity. */
    static final class Holder {
        Object held;
        long count;
    }

    /** A key whose hash code, equality and order depend on the contents and look-ups of another thing. */
    static class Probe implements Comparable<Probe> {
        final Object source;
        int id;

        Probe(Object source, int id) {
            this.source = source;
            this.id = id;
        }

        int rank() {
            return id + fingerprint(source);
        }

        @Override
        public int hashCode() {
            return rank();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Probe probe && probe.rank() == rank();
        }

        @Override
        public int compareTo(Probe other) {
            return Integer.compare(rank() % 7 * 1000 + rank(), other.rank() % 7 * 1000 + other.rank());
        }
    }

    static final class CachedProbe extends Probe implements Restorable {
        private transient Integer rank;

        CachedProbe(Object source, int id) {
            super(source, id);
            afterRestore();
        }

        @Override
        int rank() {
            return rank;
        }

        @Override
        public void afterRestore() {
            rank = super.rank();
        }
    }

    record ByThing(Object source) implements Comparator<Integer> {
        @Override
        public int compare(Integer a, Integer b) {
            int shift = fingerprint(source);
            return Integer.compare(Math.floorMod(3 * a + shift, 11), Math.floorMod(3 * b + shift, 11));
        }
    }

    record Unit(float x, float y) {
        Unit {
            float length = (float) Math.sqrt(x * x + y * y);
            x /= length;
            y /= length;
        }
    }

    record Copying(List<Object> items, int doubled) {
        Copying {
            items = new ArrayList<>(items);
            doubled *= 2;
        }
    }

    record Wrapper(Object value) {}

    static final class Moods {
        final Map<Zoo.Mood, Object> map = new EnumMap<>(Zoo.Mood.class);
    }

    static int fingerprint(Object thing) {
        if (thing instanceof Holder holder) return (int) (holder.count & 15);
        if (thing instanceof Vector2f vector) return (int) vector.x;
        if (thing instanceof Probe probe) return probe.id;
        if (thing instanceof Moods moods) return moods.map.size();
        Collection<?> keys = keysOf(thing);
        if (keys == null) return 0;
        int sum = 0;
        for (Object key : keys)
            sum = (3 * sum + (key instanceof Integer n ? n : 1) + (keys.contains(key) ? 5 : 0)) % 97;
        if (thing instanceof Map<?, ?> map) {
            for (Object value : map.values()) sum += value instanceof Integer n ? n : 0;
        }
        return sum;
    }

    static Collection<?> keysOf(Object thing) {
        return thing instanceof Map<?, ?> map ? map.keySet() : thing instanceof Collection<?> all ? all : null;
    }

    static RandomState of(long seed) {
        Random random = new Random(seed);
        RandomState state = new RandomState();
        state.things.add(new Holder());
        for (int i = 0; i < 14; i++) {
            state.things.add(state.create(random));
            for (int fill = 0; fill < 3; fill++) state.change(state.things.size() - 1, random);
        }
        state.anyOrder.addAll(state.things);
        Collections.shuffle(state.anyOrder, random);
        state.play(random, 10);
        return state;
    }

    private Object create(Random random) {
        int all = things.size();
        Object some = value(all, random);
        Object source = things.get(random.nextInt(all));
        return switch (random.nextInt(32)) {
            case 0 -> new Holder();
            case 1 -> new ArrayList<>();
            case 2 -> new ArrayDeque<>();
            case 3 -> new LinkedList<>();
            case 4, 5, 6, 7 -> new LinkedHashSet<>();
            case 8, 9, 10 -> new LinkedHashMap<>();
            case 11 -> new LinkedHashMap<>(4, 0.75f, true);
            case 12, 13 -> new TreeSet<>(new ByThing(source));
            case 14 -> new TreeMap<>(new ByThing(source));
            case 15 -> random.nextBoolean() ? new TreeSet<>() : new TreeSet<>(Comparator.reverseOrder());
            case 16 -> new TreeMap<>();
            // Wrapped, because an EnumMap's equals throws at a sorted map with other keys.
            case 17 -> random.nextBoolean() ? new Moods() : EnumSet.noneOf(Zoo.Mood.class);
            case 18 -> random.nextBoolean() ? new BitSet() : new StringBuilder();
            case 19 -> random.nextBoolean() ? List.of() : List.of(source, 1, 2).subList(0, 1 + random.nextInt(3));
            case 20 -> random.nextBoolean() ? Collections.emptyList() : Collections.singletonList(some);
            case 21 -> Stream.of(some, source).limit(random.nextInt(3)).toList();
            case 22 -> List.copyOf(Collections.nCopies(random.nextInt(4), source));
            case 23 -> new Object[2];
            case 24 -> random.nextBoolean() ? new int[3] : new double[2];
            case 25 -> random.nextBoolean() ? new Vector2f() : new Matrix3x2f();
            case 26 -> new Copying(Arrays.asList(some, source), random.nextInt(9));
            case 27 -> new Wrapper(some);

            // One at most, since caches that read each other depend on where in the state they lie.
            case 28, 29 ->
                things.stream().anyMatch(CachedProbe.class::isInstance)
                        ? Pool.of(3, Holder.class)
                        : new CachedProbe(source, random.nextInt(9));
            default -> new Probe(source, random.nextInt(9));
        };
    }

    /** Returns null, a leaf, a new key or one of the first things. */
    private Object value(int below, Random random) {
        Object source = things.get(random.nextInt(below));
        return switch (random.nextInt(14)) {
            case 0 -> null;
            case 1, 2 -> random.nextInt(9);
            case 3 ->
                List.of("a", 1L, 'c', 2.5, true, int[].class, Zoo.Mood.ANGRY, Zoo.Picture.of("p"))
                        .get(random.nextInt(8));
            case 4 -> new Unit(1 + random.nextInt(3), 1 + random.nextInt(3));
            case 5, 6, 7 -> new Probe(source, random.nextInt(9));
            default -> source;
        };
    }

    private Object key(int index, Random random) {
        Object thing = things.get(index);
        if (thing instanceof EnumSet) return Zoo.Mood.values()[random.nextInt(2)];
        if (thing instanceof SortedSet || thing instanceof SortedMap) {
            Object order =
                    thing instanceof SortedSet<?> set ? set.comparator() : ((SortedMap<?, ?>) thing).comparator();
            Object source = things.get(random.nextInt(index));
            if (order instanceof ByThing) return random.nextInt(9);
            return source instanceof Probe ? source : new Probe(source, random.nextInt(9));
        }
        return thing instanceof ArrayDeque ? Objects.requireNonNullElse(value(index, random), 0) : value(index, random);
    }

    void play(Random random, int steps) {
        for (int step = 0; step < steps; step++) {
            int index = random.nextInt(things.size());
            change(index, random);
            for (int later = index; later < things.size(); later++) refile(things.get(later));
        }
    }

    @SuppressWarnings("unchecked")
    private void change(int index, Random random) {
        Object thing = things.get(index);
        Object any = things.get(random.nextInt(things.size()));
        int number = random.nextInt(9);
        if (thing instanceof Holder holder) {
            holder.held = number == 0 ? this : any;
            holder.count = random.nextLong();
        } else if (thing instanceof Probe probe) {
            probe.id = number;
            refile(probe);
        } else if (thing instanceof Moods moods) {
            moods.map.compute(Zoo.Mood.values()[number % 2], (mood, old) -> number < 3 ? null : any);
        } else if (thing instanceof Object[] array) {
            array[number % 2] = any;
        } else if (thing instanceof int[] ints) {
            ints[number % 3] = random.nextInt();
        } else if (thing instanceof double[] doubles) {
            doubles[number % 2] = -number;
        } else if (thing instanceof Vector2f vector) {
            vector.x = number;
        } else if (thing instanceof Matrix3x2f matrix) {
            matrix.translate(number, 1);
        } else if (thing instanceof BitSet bits) {
            bits.flip(9 * number);
        } else if (thing instanceof StringBuilder text) {
            text.append(number);
        } else if (thing instanceof Pool<?>) {
            Pool<Holder> pool = (Pool<Holder>) thing;
            if (pool.isFull()) pool.release(pool.get(number % 3));
            else pool.acquire().held = any;
        } else if (thing instanceof Map<?, ?> map) {
            Object old = map.isEmpty() ? null : map.keySet().iterator().next();
            if (map.size() > 2 && number < 5) map.remove(old);
            else if (!map.isEmpty() && (number < 2 || map.size() > 3)) ((Map<Object, Object>) map).put(old, number);
            else ((Map<Object, Object>) map).put(key(index, random), value(index, random));
        } else if (thing instanceof Collection<?> all && !Behaviour.isImmutable(all)) {
            if (all.size() > 3 || (all.size() > 1 && number < 3))
                all.remove(all.iterator().next());
            else ((Collection<Object>) all).add(key(index, random));
        }
    }

    @SuppressWarnings("unchecked")
    private static void refile(Object thing) {
        if (thing instanceof CachedProbe cached) {
            cached.afterRestore();
        } else if (thing instanceof Set<?> set) {
            List<Object> elements = new ArrayList<>(set);
            set.clear();
            ((Set<Object>) set).addAll(elements);
        } else if (thing instanceof Map<?, ?> map) {
            List<Object> keys = new ArrayList<>(map.keySet());
            List<Object> values = new ArrayList<>(map.values());
            map.clear();
            for (int i = 0; i < keys.size(); i++) ((Map<Object, Object>) map).put(keys.get(i), values.get(i));
        }
    }
}

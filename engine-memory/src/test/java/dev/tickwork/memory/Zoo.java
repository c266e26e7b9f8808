package dev.tickwork.memory;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.joml.Vector3i;

/** A state with one of everything that state may hold. */
final class Zoo {
    enum Mood {
        CALM,
        ANGRY {
            @Override
            public String toString() {
                return "grr";
            }
        }
    }

    record Cell(int x, int y) {}

    record Cage(String name, Animal animal, List<Cell> cells) {
        Cage {
            cells = List.copyOf(cells);
        }
    }

    record Picture(String name) implements Handle {
        public static Picture of(String name) {
            return new Picture(name);
        }
    }

    static class Creature {
        private int age = 3;
    }

    static final class Animal extends Creature {
        private int age = 4;
        final int id;
        Cage cage;

        Animal(int id) {
            this.id = id;
        }

        @Override
        public int hashCode() {
            return id;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Animal animal && animal.id == id;
        }
    }

    static final class Drop {
        float x;
        final Vector2f speed = new Vector2f(1, 2);
        int[] trail = new int[2];
    }

    final class Keeper {
        int score() {
            return score;
        }
    }

    static final class ById implements Comparator<Animal> {
        int sign = 1;

        @Override
        public int compare(Animal a, Animal b) {
            return sign * Integer.compare(a.id, b.id);
        }
    }

    boolean flag;
    byte tiny;
    short small;
    char letter;
    int score;
    long big;
    float single;
    double precise;
    String text;
    Mood mood;
    Class<?> kind;
    Picture picture;
    Keeper keeper;
    Object[] anything;
    Pool<Drop> drops;
    Drop followed;
    final Vector2f place = new Vector2f();
    final List<Animal> animals = new ArrayList<>();
    final Deque<Cell> route = new ArrayDeque<>();
    final List<String> log = new LinkedList<>();
    final Map<Animal, Cell> homes = new LinkedHashMap<>();
    final Set<Cell> visited = new LinkedHashSet<>();
    final Map<String, Integer> prices = new TreeMap<>(Comparator.reverseOrder());
    final Set<Animal> ranking = new TreeSet<>(new ById());
    final Map<Mood, Animal> byMood = new EnumMap<>(Mood.class);
    final Set<Mood> moods = EnumSet.noneOf(Mood.class);
    final BitSet bits = new BitSet();
    final StringBuilder typed = new StringBuilder();

    static States states() {
        return new States(StateTypes.of(Zoo.class));
    }

    static Zoo played(long seed, int steps) {
        Zoo zoo = new Zoo();
        zoo.keeper = zoo.new Keeper();
        zoo.drops = Pool.of(8, Drop.class);
        zoo.anything = new Object[] {
            new boolean[] {true, false, false, true, true},
            new byte[] {-1, 2, -128, 4, 5},
            new short[] {-7},
            new char[] {'\uffff'},
            new int[][] {{1, -2}, {}},
            new long[] {Long.MIN_VALUE, -1},
            new float[] {-0f, Float.NaN},
            new double[] {Math.PI},
            new Mood[] {Mood.ANGRY, null},
            List.of(true, (byte) 1, (short) 2, 'c', 4, Long.MIN_VALUE, 6f, 7.0, "\ud800"),
            Stream.of(1, null).toList(),
            new Vector3i(1, 2, 3),
            new Matrix3x2f().translate(4, 5),
            new Object(),
            zoo
        };
        zoo.play(new Random(seed), steps);
        return zoo;
    }

    void play(Random random, int steps) {
        for (int i = 0; i < steps; i++) step(random);
    }

    private void step(Random random) {
        Cell cell = new Cell(random.nextInt(4), random.nextInt(4));
        Animal animal = animals.isEmpty() ? new Animal(0) : animals.get(random.nextInt(animals.size()));
        Mood some = Mood.values()[random.nextInt(2)];
        switch (random.nextInt(20)) {
            case 0 -> {
                flag = !flag;
                tiny = (byte) random.nextInt();
                small = (short) random.nextInt();
                letter = (char) random.nextInt();
                big = random.nextLong();
                single = random.nextFloat();
                precise = random.nextDouble();
            }
            case 1 -> text = random.nextBoolean() ? null : "t" + score++;
            case 2 -> mood = random.nextBoolean() ? null : some;
            case 3 -> kind = random.nextBoolean() ? Cell[].class : int.class;
            case 4 -> picture = Picture.of("p" + random.nextInt(3));
            case 5 -> animals.add(new Animal(++score));
            case 6 -> animals.remove(animal);
            case 7 -> animal.cage = new Cage("c", animal, List.of(cell, cell));
            case 8 -> toggle(route, cell);
            case 9 -> toggle(log, "l" + cell.x());
            case 10 -> toggle(homes, animal, cell);
            case 11 -> toggle(visited, cell);
            case 12 -> prices.merge("k" + cell.x(), 1000, Integer::sum);
            case 13 -> toggle(ranking, animal);
            case 14 -> toggle(byMood, some, animal);
            case 15 -> toggle(moods, some);
            case 16 -> bits.flip(random.nextInt(100));
            case 17 -> typed.append(cell.x());
            case 18 -> {
                if (!drops.isFull()) followed = drops.acquire();
                if (followed != null) followed.speed.add(place.add(1, 0));
            }
            default -> {
                if (drops.size() > 0) drops.release(drops.get(random.nextInt(drops.size())));
            }
        }
    }

    private static <T> void toggle(Collection<T> collection, T element) {
        if (!collection.remove(element)) collection.add(element);
    }

    private static <K, V> void toggle(Map<K, V> map, K key, V value) {
        if (map.remove(key) == null) map.put(key, value);
    }
}

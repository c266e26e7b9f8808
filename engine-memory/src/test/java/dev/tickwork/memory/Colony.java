package dev.tickwork.memory;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A state that is large enough to span many pages, and changes in every way that moves things among them. */
final class Colony {
    final List<Unit> units = new ArrayList<>();
    final List<Object> log = new ArrayList<>();
    final Map<Integer, Unit> byId = new LinkedHashMap<>();
    final Object[] stores = new Object[6];
    final Column[] columns = {new Column(), new Column()};
    final Grid ground = new Grid(300, 200, 7);
    int nextId;

    static final class Unit {
        int id;
        double x;
        String name = "";
        Unit friend;
        Object load;

        @Added
        final List<Object> bag = new ArrayList<>();

        @Added
        Unit rival;
    }

    record Event(Object subject, int number) {}

    /** Counts how often it is read and written. */
    static final class Column implements Revised {
        float[] floats = {};
        long[] longs = {};
        Object owner;
        int size;
        int writes;
        int reads;
        private long revision;

        void resize(int newSize) {
            size = newSize;
            floats = Arrays.copyOf(floats, size);
            longs = Arrays.copyOf(longs, size);
            revision++;
        }

        void set(int index, float value, Object newOwner) {
            floats[index] = value;
            longs[index] = (long) (value * 1e15);
            owner = newOwner;
            revision++;
        }

        @Override
        public long stateRevision() {
            return revision;
        }

        @Override
        public void writeState(StateWriter out) {
            writes++;
            out.writeInt("size", size);
            out.writeFloats("floats", floats, size);
            out.writeObject("owner", owner);
            out.writeLongs("longs", longs, size);
        }

        @Override
        public void readState(StateReader in, int version) {
            reads++;
            resize(in.readCount());
            in.readFloats(floats, size);
            owner = in.readNullable(Object.class);
            in.readLongs(longs, size);
        }
    }

    static Colony of(long seed, int changes) {
        Colony colony = new Colony();
        Random random = new Random(seed);
        for (int i = 0; i < 40; i++) colony.units.add(colony.spawn());
        for (int i = 0; i < changes; i++) colony.change(random);
        return colony;
    }

    Unit spawn() {
        Unit unit = new Unit();
        unit.id = nextId++;
        return unit;
    }

    void change(Random random) {
        int index = random.nextInt(units.size());
        Unit unit = units.get(index);
        Unit other = units.get(random.nextInt(units.size()));
        Column column = columns[random.nextInt(2)];
        int store = random.nextInt(stores.length);
        switch (random.nextInt(22)) {
            case 0 -> unit.x = random.nextGaussian();
            case 1 -> unit.name = "n" + random.nextInt(3);
            case 2 -> unit.friend = other;
            case 3 -> unit.rival = random.nextBoolean() ? other : null;
            case 4 -> unit.load = thing(other, random);
            case 5 -> units.set(index, spawn());
            case 6 -> {
                for (int i = random.nextInt(8) == 0 ? 300 : 1; i > 0; i--) units.add(index, spawn());
            }
            case 7 ->
                units.subList(index, Math.min(units.size() - 1, index + 1 + random.nextInt(3) * random.nextInt(200)))
                        .clear();
            case 8 -> byId.put(random.nextInt(9), unit);
            case 9 -> byId.remove(random.nextInt(9));
            case 10 -> log.add(random.nextInt(log.size() + 1), thing(other, random));
            case 11 -> log.subList(0, random.nextInt(log.size() / 2 + 1)).clear();
            case 12 -> stores[store] = new int[random.nextInt(4) == 0 ? random.nextInt(40_000) : random.nextInt(600)];
            case 13, 14 -> {
                if (stores[store] instanceof int[] ints && ints.length > 0) ints[random.nextInt(ints.length)]--;
            }
            case 15 -> column.resize(random.nextInt(3) == 0 ? random.nextInt(1500) : random.nextInt(90));
            case 16 -> {
                if (column.size > 0) column.set(random.nextInt(column.size), random.nextFloat(), unit);
            }
            case 17 -> ground.set(random.nextInt(6) * 40, random.nextInt(2) * 100, 7 + random.nextInt(2));
            case 18 -> unit.bag.add(other);
            case 19 -> unit.bag.clear();
            case 20 -> stores[store] = unit.bag;
            default -> units.forEach(each -> each.x++);
        }
    }

    private Object thing(Unit unit, Random random) {
        return switch (random.nextInt(7)) {
            case 0 -> null;
            case 1 -> random.nextLong();
            case 2 -> new Event(unit, random.nextInt(3));
            case 3 -> new Event(new Event(spawn(), 1), 2);
            case 4 -> List.of(unit, "a");
            case 5 -> unit.load;
            default -> new ArrayList<>(List.of(unit, this));
        };
    }
}

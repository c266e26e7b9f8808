package dev.tickwork.samples.manual;

import dev.tickwork.memory.Added;
import dev.tickwork.memory.Grid;
import dev.tickwork.memory.Pool;
import dev.tickwork.memory.Revised;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateReader;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.StateWriter;
import dev.tickwork.memory.States;
import java.util.ArrayList;
import java.util.List;

/** The examples in docs/state.md, which are compiled and not run. */
abstract class StateExamples {
    static final class MyGame {}

    static final class Drop {
        boolean hasLanded() {
            return true;
        }

        void burst(Pool<Drop> drops) {}
    }

    void direct(MyGame game) {
        States states = new States(StateTypes.of(MyGame.class)); // one per simulation, not thread-safe
        Snapshot snapshot = new Snapshot();

        states.save(game, snapshot);
        states.restore(snapshot); // into the same objects, as often as you like

        MyGame copy = states.fromBytes(states.toBytes(game), MyGame.class);
        assert states.hash(copy) == states.hash(game);
        states.diff(game, copy, 10).forEach(System.out::println); // level.balls[3].x: 12.5 -> 12.75
    }

    void pools() {
        Pool<Drop> drops = Pool.of(64, Drop.class); // Drop needs a no-argument constructor

        Drop drop = drops.acquire(); // throws when full; tryAcquire() returns null
        long handle = drops.handle(drop); // never 0
        drops.release(drop); // throws if already released, or from another pool
        drops.resolve(handle); // null from now on, even once the object is reused

        for (int i = drops.size() - 1; i >= 0; i--) {
            if (drops.get(i).hasLanded()) drops.release(drops.get(i));
        }
        for (Drop d = drops.first(); d != null; d = drops.next(d)) d.burst(drops);
    }

    abstract void drawOre(int column, int row, int amount);

    void grids(int x, int y) {
        Grid ore = new Grid(100_000, 100_000); // every cell starts at 0
        ore.fill(500, 500, 40, 40, 9);
        if (ore.get(x, y) > 0) ore.add(x, y, -1);
        ore.forEach(x - 20, y - 12, 40, 24, (column, row, amount) -> drawOre(column, row, amount));
    }

    static final class Heights implements Revised {
        private final float[] values = new float[4096];
        private long revision;

        void set(int index, float value) {
            values[index] = value;
            revision++;
        }

        @Override
        public long stateRevision() {
            return revision;
        }

        @Override
        public void writeState(StateWriter out) {
            out.writeFloats("values", values, values.length);
        }

        @Override
        public void readState(StateReader in, int version) {
            in.readFloats(values, values.length);
            revision++;
        }
    }

    static final class Hero {
        float x;

        @Added
        int lives = 3;

        @Added
        final List<String> bag = new ArrayList<>();
    }

    record Loot(int gold, @Added("1.5") float weight) {}
}

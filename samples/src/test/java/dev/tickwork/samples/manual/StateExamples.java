package dev.tickwork.samples.manual;

import dev.tickwork.memory.Added;
import dev.tickwork.memory.Pool;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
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

    static final class Hero {
        float x;

        @Added
        int lives = 3;

        @Added
        final List<String> bag = new ArrayList<>();
    }

    record Loot(int gold, @Added("1.5") float weight) {}
}

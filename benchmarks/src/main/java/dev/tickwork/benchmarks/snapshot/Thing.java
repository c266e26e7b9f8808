package dev.tickwork.benchmarks.snapshot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** One object of the state. It is public, with public fields, so that the peers' generated code can reach them. */
public final class Thing {
    public int id;
    public int health;
    public float x;
    public float y;
    public float velocityX;
    public float velocityY;
    public long born;
    public boolean awake;
    public @Nullable Thing target;

    void move() {
        x += velocityX;
        y += velocityY;
    }

    /** Returns things with random values, each but the first pointing at an earlier one. */
    static Thing[] many(int count) {
        Thing[] things = new Thing[count];
        Arrays.setAll(things, i -> new Thing());
        randomize(things, 1);
        return things;
    }

    static void randomize(Thing[] things, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        for (int i = 0; i < things.length; i++) {
            Thing thing = things[i];
            thing.id = random.nextInt();
            thing.health = random.nextInt(100);
            thing.x = random.nextFloat(4000);
            thing.y = random.nextFloat(4000);
            thing.velocityX = random.nextFloat(-2, 2);
            thing.velocityY = random.nextFloat(-2, 2);
            thing.born = random.nextLong();
            thing.awake = random.nextBoolean();
            thing.target = i == 0 ? null : things[random.nextInt(i)];
        }
    }

    /** Returns every value, with each target as its place in the array, so that a copied target is told from a shared one. */
    static List<List<?>> describe(Thing[] things) {
        IdentityHashMap<Thing, Integer> places = new IdentityHashMap<>();
        for (Thing thing : things) places.put(thing, places.size());
        List<List<?>> values = new ArrayList<>();
        for (Thing t : things) {
            int target = t.target == null ? -1 : places.getOrDefault(t.target, -2);
            values.add(List.of(t.id, t.health, t.x, t.y, t.velocityX, t.velocityY, t.born, t.awake, target));
        }
        return values;
    }
}

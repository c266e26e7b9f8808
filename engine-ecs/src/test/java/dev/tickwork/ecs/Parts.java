package dev.tickwork.ecs;

import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.util.ArrayList;
import java.util.List;

/** The components and helpers that the tests share. */
final class Parts {
    static final Query MOVERS = Query.of(Place.class, Velocity.class).without(Frozen.class);

    static final class Place {
        int x;

        void moveBy(Velocity velocity) {
            x += velocity.x;
        }
    }

    static final class Velocity {
        int x = 1;
    }

    static final class Frozen {}

    static final class Bag {
        final int[] coins = new int[3];
        List<String> items = new ArrayList<>();
    }

    record Name(String text) {}

    enum Team {
        RED,
        BLUE {
            @Override
            public String toString() {
                return "blue";
            }
        }
    }

    private Parts() {}

    static States states() {
        return new States(StateTypes.of(Parts.class));
    }

    static long mover(Entities entities, int x) {
        long entity = entities.spawn();
        entities.add(entity, Place.class).x = x;
        entities.add(entity, Velocity.class);
        return entity;
    }

    static List<Long> all(Entities entities, Query query) {
        List<Long> found = new ArrayList<>();
        for (long entity = entities.first(query); entity != Entities.NONE; entity = entities.next(query, entity)) {
            found.add(entity);
        }
        return found;
    }
}

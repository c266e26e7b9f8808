package dev.tickwork.samples.manual;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.ecs.Entities;
import dev.tickwork.ecs.Query;

/** The examples in docs/ecs.md, which are compiled and not run. */
abstract class EcsExamples {
    static final class Cave implements Game {
        static final class Place {
            float x, y;
        }

        static final class Velocity {
            float x, y;
        }

        static final class Frozen {}

        static final Query MOVERS = Query.of(Place.class, Velocity.class).without(Frozen.class);

        private final Entities entities = new Entities().reserve(256, Place.class, Velocity.class, Frozen.class);

        public void step(Tick tick) {
            if (tick.every(60)) {
                long bat = entities.spawn();
                entities.add(bat, Place.class).y = 40;
                entities.add(bat, Velocity.class).x = 2;
            }
            entities.forEach(MOVERS, this, Cave::fly);
        }

        private void fly(long bat) {
            Place place = entities.get(bat, Place.class);
            place.x += entities.get(bat, Velocity.class).x;
            if (place.x > 320) entities.destroy(bat);
        }

        public void draw(Canvas canvas) {
            for (long bat = entities.first(MOVERS); bat != Entities.NONE; bat = entities.next(MOVERS, bat)) {
                Place place = entities.get(bat, Place.class);
                canvas.circle(place.x, place.y, 4);
            }
        }
    }

    static final class Colony {
        static final int MOST = 10_000;

        static final class Motion {
            final float[] x = new float[MOST];
            final float[] speed = new float[MOST];
        }

        static final class Asleep {}

        static final Query WALKERS = Query.of(Motion.class).without(Asleep.class);

        final Motion motion = new Motion();
        final Entities entities = new Entities().withColumns(motion);

        long hatch(float speed) {
            long ant = entities.spawn();
            motion.speed[entities.addRow(ant, Motion.class)] = speed;
            return ant;
        }

        void step() {
            entities.forEachRun(WALKERS, this, Colony::walk);
        }

        private void walk(int from, int to) {
            for (int i = from; i < to; i++) motion.x[i] += motion.speed[i];
        }
    }
}

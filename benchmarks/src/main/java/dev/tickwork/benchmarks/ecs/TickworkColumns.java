package dev.tickwork.benchmarks.ecs;

import dev.tickwork.ecs.Entities;
import dev.tickwork.ecs.Query;

/** The engine's entities, with their components in flat columns. */
final class TickworkColumns implements Store {
    private static final Query MOVERS = Query.of(Places.class, Velocities.class);
    private static final Query MARKED = Query.of(Marks.class);

    private static final class Places {
        final float[] x;
        final float[] y;

        Places(int rows) {
            x = new float[rows];
            y = new float[rows];
        }
    }

    private static final class Velocities {
        final float[] x;
        final float[] y;

        Velocities(int rows) {
            x = new float[rows];
            y = new float[rows];
        }
    }

    private static final class Marks {
        final int[] worth;

        Marks(int rows) {
            worth = new int[rows];
        }
    }

    private final Places places;
    private final Velocities velocities;
    private final Marks marks;
    private final Entities entities;
    private final long[] held;
    private long sum;

    TickworkColumns(int size) {
        held = new long[size];
        places = new Places(size);
        velocities = new Velocities(size);
        marks = new Marks(size);
        entities = new Entities().reserve(size).withColumns(places, velocities, marks);
    }

    @Override
    public void spawn(int holder, float x, float y, float velocityX, float velocityY) {
        held[holder] = entities.spawn();
        int row = entities.addRow(held[holder], Places.class);
        entities.addRow(held[holder], Velocities.class);
        places.x[row] = x;
        places.y[row] = y;
        velocities.x[row] = velocityX;
        velocities.y[row] = velocityY;
    }

    @Override
    public void destroy(int holder) {
        entities.destroy(held[holder]);
    }

    @Override
    public void move() {
        entities.forEachRun(MOVERS, this, TickworkColumns::move);
    }

    private void move(int from, int to) {
        for (int i = from; i < to; i++) {
            places.x[i] += velocities.x[i];
            places.y[i] += velocities.y[i];
        }
    }

    @Override
    public long markAndUnmark(int[] holders) {
        for (int holder : holders) marks.worth[entities.addRow(held[holder], Marks.class)] = holder;
        sum = 0;
        entities.forEachRun(MARKED, this, TickworkColumns::count);
        for (int holder : holders) entities.remove(held[holder], Marks.class);
        return sum;
    }

    private void count(int from, int to) {
        for (int i = from; i < to; i++) sum += marks.worth[i];
    }

    @Override
    public float x(int holder) {
        return places.x[entities.row(held[holder], Places.class)];
    }

    @Override
    public float y(int holder) {
        return places.y[entities.row(held[holder], Places.class)];
    }
}

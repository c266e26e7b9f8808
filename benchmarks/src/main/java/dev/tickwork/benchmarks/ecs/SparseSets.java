package dev.tickwork.benchmarks.ecs;

import dev.tickwork.benchmarks.ecs.Components.Mark;
import dev.tickwork.benchmarks.ecs.Components.Place;
import dev.tickwork.benchmarks.ecs.Components.Velocity;

/** The baseline: a sparse set of objects for each component, with no check of any kind. An entity is its holder's number. */
final class SparseSets implements Store {
    private final SparseSet<Place> places;
    private final SparseSet<Velocity> velocities;
    private final SparseSet<Mark> marks;
    private final Mark[] spares;

    SparseSets(int size) {
        places = new SparseSet<>(new Place[size]);
        velocities = new SparseSet<>(new Velocity[size]);
        marks = new SparseSet<>(new Mark[size]);
        spares = Mark.spares(size);
    }

    @Override
    public void spawn(int holder, float x, float y, float velocityX, float velocityY) {
        places.add(holder, new Place().set(x, y));
        velocities.add(holder, new Velocity().set(velocityX, velocityY));
    }

    @Override
    public void destroy(int holder) {
        places.remove(holder);
        velocities.remove(holder);
    }

    @Override
    public void move() {
        for (int i = 0; i < velocities.size; i++)
            places.get(velocities.entities[i]).moveBy(velocities.dense[i]);
    }

    @Override
    public long markAndUnmark(int[] holders) {
        for (int i = 0; i < holders.length; i++) marks.add(holders[i], spares[i].set(holders[i]));
        long sum = 0;
        for (int i = 0; i < marks.size; i++) sum += marks.dense[i].worth;
        for (int holder : holders) marks.remove(holder);
        return sum;
    }

    @Override
    public float x(int holder) {
        return places.get(holder).x;
    }

    @Override
    public float y(int holder) {
        return places.get(holder).y;
    }

    private static final class SparseSet<T> {
        final T[] dense;
        final int[] entities;
        final int[] indexes;
        int size;

        SparseSet(T[] dense) {
            this.dense = dense;
            entities = new int[dense.length];
            indexes = new int[dense.length];
        }

        T get(int entity) {
            return dense[indexes[entity]];
        }

        void add(int entity, T component) {
            indexes[entity] = size;
            entities[size] = entity;
            dense[size++] = component;
        }

        void remove(int entity) {
            int index = indexes[entity];
            size--;
            dense[index] = dense[size];
            entities[index] = entities[size];
            indexes[entities[index]] = index;
        }
    }
}

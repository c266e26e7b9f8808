package dev.tickwork.render.internal.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A list that keeps its objects when it is cleared, and hands them out again. */
final class Reused<T> {
    private final List<T> all = new ArrayList<>();
    private final Supplier<T> factory;
    private int size;

    Reused(Supplier<T> factory) {
        this.factory = factory;
    }

    /** Adds an object, which holds whatever it held before. */
    T add() {
        if (size == all.size()) {
            all.add(factory.get());
        }
        return all.get(size++);
    }

    T get(int index) {
        return all.get(index);
    }

    T last() {
        return all.get(size - 1);
    }

    int size() {
        return size;
    }

    void truncate(int size) {
        this.size = size;
    }
}

package dev.tickwork.memory.internal;

/** How objects of one class take part in state: as a {@link LeafShape} or as a {@link NodeShape}. */
abstract class Shape {
    final Class<?> type;

    Shape(Class<?> type) {
        this.type = type;
    }
}

package dev.tickwork.memory;

/** A root that holds anything. */
final class Box {
    Object value;

    Box(Object value) {
        this.value = value;
    }
}

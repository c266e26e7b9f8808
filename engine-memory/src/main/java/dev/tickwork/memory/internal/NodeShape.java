package dev.tickwork.memory.internal;

import dev.tickwork.memory.Restorable;
import dev.tickwork.memory.StateWriter;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import org.jspecify.annotations.Nullable;

/** How to take apart, refill and create the objects of a class that has contents. Shared between threads. */
abstract class NodeShape extends Shape {
    /** Whether this is a set or a map. */
    final boolean keyed;

    /** Whether refilling hashes the keys, which is therefore left to a {@link Refiller}. */
    final boolean hashed;

    final boolean restorable;

    /** Whether this is a {@link FieldShape} with added fields. */
    final boolean grown;

    NodeShape(Class<?> type, boolean keyed) {
        this(type, keyed, false);
    }

    NodeShape(Class<?> type, boolean keyed, boolean grown) {
        super(type);
        this.grown = grown;
        this.keyed = keyed;
        hashed = type == LinkedHashSet.class || type == LinkedHashMap.class;
        this.restorable = Restorable.class.isAssignableFrom(type);
    }

    /** Appends the object's contents. */
    abstract void capture(Object object, Tape out);

    /** Gives the object the selected contents. */
    abstract void restore(Object object, Tape in);

    /** Makes an object that {@link #restore} can give the selected contents; an immutable one gets them now. */
    abstract Object create(Tape in, @Nullable Object blueprint);

    /** Lists the contents by name, for paths and differences. */
    abstract void describe(Object object, StateWriter out);

    /** Whether the object is immutable, so that it cannot matter if it is shared or repeated. */
    boolean isValue(Object object) {
        return false;
    }

    /** Whether {@link #create} gives a mutable object all its contents, so that loading need not restore it too. */
    boolean isCreatedFull() {
        return false;
    }

    /** Returns how many of its first references must exist before {@link #create} is called. */
    int refsToCreate(int refCount) {
        return 0;
    }

    /** Whether bytes hold one more leaf, which {@link #create} needs but which is no part of the contents. */
    boolean hasBlueprint() {
        return false;
    }

    @Nullable
    Object blueprint(Object object, TypeTable table) {
        return null;
    }

    /** Returns a generous estimate of the heap that such an object takes, in bytes. */
    long footprint(int cellCount, int refCount) {
        return 24 + 4L * cellCount + 4L * refCount;
    }
}

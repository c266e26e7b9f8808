package dev.tickwork.memory.internal;

import dev.tickwork.memory.Revised;
import org.jspecify.annotations.Nullable;

/** What the objects in one of a {@link Mirror}'s runs have in common. */
final class Kind {
    final int index;
    final NodeShape shape;
    final long nameHash;

    /** The shape, if every object has the same number of cells and references. */
    final @Nullable FieldShape fields;

    /** Whether the objects are immutable, so that they are read once and never written. */
    final boolean isValue;

    final boolean revised;

    /** Whether a restore must come back to the objects once all others are filled. */
    final boolean late;

    /** No run before this one has a free place for the kind. */
    int firstOpenRun;

    Kind(int index, NodeShape shape, boolean isValue, long nameHash) {
        this.index = index;
        this.shape = shape;
        this.isValue = isValue;
        this.nameHash = nameHash;
        fields = shape instanceof FieldShape fixed ? fixed : null;
        revised = Revised.class.isAssignableFrom(shape.type);
        late = shape.keyed || shape.restorable;
    }
}

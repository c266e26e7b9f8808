package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code List.of}, {@code List.copyOf} and {@code Stream.toList} return, whichever class the JDK picks. */
final class ImmutableListShape extends NodeShape {
    static final Class<?> TYPE = List.of().getClass();

    ImmutableListShape() {
        super(TYPE, false);
    }

    static boolean covers(Class<?> type) {
        return type == TYPE
                || type == List.of(0).getClass()
                || type == List.of(0, 0).getClass()
                || type == List.of(0, 0, 0).getClass()
                || type == List.of(0, 0, 0).subList(0, 1).getClass()
                || type == Collections.emptyList().getClass()
                || type == Collections.singletonList(0).getClass();
    }

    @Override
    void capture(Object object, Tape out) {
        List<?> list = (List<?>) object;
        for (int i = 0; i < list.size(); i++) out.putRef(list.get(i));
    }

    @Override
    void restore(Object object, Tape in) {}

    @Override
    Object create(Tape in, @Nullable Object blueprint) {
        @Nullable Object[] elements = Arrays.copyOfRange(in.refs, in.refAt, in.refEnd);
        int trait = in.cellsLeft() > 0 ? in.readInt() : Traits.NONE;
        if (trait == Traits.COLLECTIONS_LIST && elements.length < 2) {
            return elements.length == 0 ? Collections.emptyList() : Collections.singletonList(elements[0]);
        }
        boolean takesNull =
                trait == Traits.STREAM_LIST || Arrays.asList(elements).contains(null);
        return takesNull ? Arrays.stream(elements).toList() : List.of(elements);
    }

    @SuppressWarnings({"ReferenceEquality", "ReturnValueIgnored"}) // How these calls answer is all that tells.
    static int traitOf(List<?> list) {
        Class<?> type = list.getClass();
        if (type == Collections.emptyList().getClass()
                || type == Collections.singletonList(0).getClass()) {
            return Traits.COLLECTIONS_LIST;
        }
        try {
            // A list from List.of is its own copy, which spares most lists the cost of an exception.
            if (!Arrays.asList(list.toArray()).contains(null) && List.copyOf(list) == list) return Traits.NONE;
            list.contains(null);
            return Traits.STREAM_LIST;
        } catch (NullPointerException refusesNull) {
            return Traits.NONE;
        }
    }

    @Override
    void describe(Object object, StateWriter out) {
        out.writeInt("size", ((List<?>) object).size());
        for (Object element : (List<?>) object) out.writeObject("", element);
    }

    @Override
    boolean isValue(Object object) {
        return true;
    }

    @Override
    int refsToCreate(int refCount) {
        return refCount;
    }
}

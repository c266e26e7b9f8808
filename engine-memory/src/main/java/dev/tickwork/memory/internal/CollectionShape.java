package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A mutable JDK list, deque or set. A sorted one has its comparator before its elements. */
final class CollectionShape extends NodeShape {
    private final boolean sorted;

    CollectionShape(Class<?> type) {
        super(type, Set.class.isAssignableFrom(type));
        sorted = type == TreeSet.class;
    }

    @SuppressWarnings("unchecked") // Elements go back only into the collection they came from.
    private static Collection<@Nullable Object> cast(Object collection) {
        return (Collection<@Nullable Object>) collection;
    }

    @SuppressWarnings("unchecked") // A comparator that does not fit its keys throws when they are added.
    static @Nullable Comparator<Object> readComparator(Tape in) {
        return (Comparator<Object>) in.takeRef();
    }

    @Override
    void capture(Object object, Tape out) {
        if (object instanceof ArrayList<?> list) {
            out.putElements(list);
            return;
        }
        if (object instanceof TreeSet<?> set) out.putRef(set.comparator());
        Collection<?> collection = cast(object);
        out.writeObjects("", out.borrowElements(collection), collection.size());
        out.returnElements(collection.size());
    }

    @Override
    void restore(Object object, Tape in) {
        Collection<@Nullable Object> collection = cast(object);
        if (collection instanceof ArrayList<@Nullable Object> list) {
            restoreList(list, in);
            return;
        }
        if (sorted) in.takeRef();
        // Refilling makes garbage, so it is worth a pass to find that there is no need.
        if (HashedKeys.holds(collection, in, false)) return;
        if (collection instanceof TreeSet<@Nullable Object> set) {
            SavedOrder.refill(set, in);
            return;
        }
        collection.clear();
        while (in.refsLeft() > 0) collection.add(in.takeRef());
    }

    private static void restoreList(List<@Nullable Object> list, Tape in) {
        int size = in.refsLeft();
        while (list.size() > size) list.remove(list.size() - 1);
        for (int i = 0; i < size; i++) {
            Object element = in.takeRef();
            if (i == list.size()) list.add(element);
            else if (list.get(i) != element) list.set(i, element);
        }
    }

    @Override
    @SuppressWarnings("JdkObsolete") // The game chose the LinkedList.
    Object create(Tape in, @Nullable Object blueprint) {
        if (type == ArrayList.class) return new ArrayList<>(in.refsLeft());
        if (type == ArrayDeque.class) return new ArrayDeque<>();
        if (type == LinkedList.class) return new LinkedList<>();
        if (type == LinkedHashSet.class) return new LinkedHashSet<>();
        return sorted ? new TreeSet<>(readComparator(in)) : EnumCollections.newSet(blueprint);
    }

    @Override
    void describe(Object object, StateWriter out) {
        if (object instanceof TreeSet<?> set) out.writeObject("comparator", set.comparator());
        out.writeInt("size", cast(object).size());
        for (Object element : cast(object)) out.writeObject("", element);
    }

    @Override
    int refsToCreate(int refCount) {
        return sorted ? Math.min(1, refCount) : 0;
    }

    @Override
    boolean hasBlueprint() {
        return type == EnumSet.class;
    }

    @Override
    @Nullable
    Object blueprint(Object object, TypeTable table) {
        return EnumCollections.elementType((EnumSet<?>) object);
    }

    @Override
    long footprint(int cellCount, int refCount) {
        return type == ArrayList.class ? 40 + 4L * refCount : 160 + 56L * refCount;
    }
}

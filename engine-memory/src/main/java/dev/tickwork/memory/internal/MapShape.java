package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateWriter;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An ordered JDK map, as alternating keys and values. A sorted one has its comparator before them. */
final class MapShape extends NodeShape {
    private final boolean sorted;

    MapShape(Class<?> type) {
        super(type, true);
        sorted = type == TreeMap.class;
    }

    @SuppressWarnings("unchecked") // Entries go back only into the map they came from.
    private static Map<@Nullable Object, @Nullable Object> cast(Object map) {
        return (Map<@Nullable Object, @Nullable Object>) map;
    }

    @Override
    void capture(Object object, Tape out) {
        if (object instanceof TreeMap<?, ?> map) out.putRef(map.comparator());
        cast(object).forEach(out);
    }

    @Override
    void restore(Object object, Tape in) {
        Map<@Nullable Object, @Nullable Object> map = cast(object);
        if (sorted) in.takeRef();
        if (type == EnumMap.class) {
            if (!HashedKeys.holds(map, in, false)) map.clear();
        } else if (HashedKeys.holds(map, in, false)) {
            // This makes no garbage, asks nothing of the keys, and does not count as access.
            map.replaceAll(in.nextValue);
        } else if (map instanceof TreeMap<@Nullable Object, @Nullable Object> tree) {
            SavedOrder.refill(tree, in);
        } else {
            map.clear();
        }
        while (in.refsLeft() > 0) map.put(in.takeRef(), in.takeRef());
    }

    @Override
    Object create(Tape in, @Nullable Object blueprint) {
        if (sorted) return new TreeMap<>(CollectionShape.readComparator(in));
        if (type == EnumMap.class) return EnumCollections.newMap(blueprint);
        return new LinkedHashMap<>(16, 0.75f, blueprint instanceof Boolean accessOrder && accessOrder);
    }

    @Override
    void describe(Object object, StateWriter out) {
        if (object instanceof TreeMap<?, ?> map) out.writeObject("comparator", map.comparator());
        out.writeInt("size", cast(object).size());
        int index = 0;
        for (Map.Entry<?, ?> entry : cast(object).entrySet()) {
            Object key = entry.getKey();
            out.writeObjects("keys", new @Nullable Object[] {key}, 1);
            out.writeObject("[" + (Paths.isLeaf(key) ? Paths.show(key) : "#" + index) + "]", entry.getValue());
            index++;
        }
    }

    @Override
    int refsToCreate(int refCount) {
        return sorted ? Math.min(1, refCount) : 0;
    }

    @Override
    boolean hasBlueprint() {
        return !sorted;
    }

    @Override
    @Nullable
    Object blueprint(Object object, TypeTable table) {
        if (object instanceof EnumMap<?, ?> map) return EnumCollections.keyType(map, table);
        // A LinkedHashMap does not tell whether it is in access order, but a copy of it shows.
        Map<@Nullable Object, @Nullable Object> probe = cast(((LinkedHashMap<?, ?>) object).clone());
        probe.clear();
        probe.put(true, null);
        probe.put(false, null);
        probe.put(true, "again");
        return Objects.equals(probe.keySet().iterator().next(), false);
    }

    @Override
    long footprint(int cellCount, int refCount) {
        return 160 + 28L * refCount;
    }
}

package dev.tickwork.memory.internal;

import dev.tickwork.memory.Handle;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Bounds what constructors allocate while loading. One stored byte can ask for an object whose field initialisers take
 * megabytes. Each class is measured once, as what its second object does not share with its first.
 */
final class ConstructorBudget {
    private static final long MAX_BYTES = 128 << 20;
    private static final int HEADER = 16;

    private final TypeTable table;
    private final IdentityHashMap<Class<?>, Object> firsts = new IdentityHashMap<>();
    private long bytes;

    ConstructorBudget(TypeTable table) {
        this.table = table;
    }

    /** Counts an object that was just constructed. The first of each class is free, as the game makes one anyway. */
    void charge(Object fresh) {
        Object first = firsts.putIfAbsent(fresh.getClass(), fresh);
        if (first == null) return;
        Long cost = table.constructorCosts.get(fresh.getClass());
        if (cost == null) {
            Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
            measure(first, seen);
            cost = measure(fresh, seen);
            table.constructorCosts.put(fresh.getClass(), cost);
        }
        bytes += cost;
        Format.checkLimit(bytes, MAX_BYTES, "bytes of objects made by constructors");
    }

    private static long measure(Object root, Set<Object> seen) {
        long size = 0;
        Map<Class<?>, List<Field>> fields = new HashMap<>();
        List<@Nullable Object> pending = new ArrayList<>(List.of(root));
        while (!pending.isEmpty()) {
            Object object = pending.remove(pending.size() - 1);
            if (object == null || !seen.add(object)) continue;
            size += HEADER;
            if (object instanceof Object[] elements) {
                size += 4L * elements.length;
                Collections.addAll(pending, elements);
            } else if (object.getClass().isArray()) {
                int width = object instanceof byte[] || object instanceof boolean[] ? 1 : 4;
                size += (long) Array.getLength(object)
                        * (object instanceof long[] || object instanceof double[] ? 8 : width);
            } else if (Reflection.isJdk(object.getClass())) {
                size += measureJdk(object, pending);
            } else if (!(object instanceof Handle) && !(object instanceof Enum)) {
                for (Field field : fields.computeIfAbsent(object.getClass(), ConstructorBudget::openFields)) {
                    size += 4;
                    if (!field.getType().isPrimitive()) pending.add(Reflection.read(field, object));
                }
            }
        }
        return size;
    }

    private static long measureJdk(Object object, List<@Nullable Object> pending) {
        if (object instanceof Collection<?> collection) {
            pending.addAll(collection);
            return 32 + 16L * collection.size();
        }
        if (object instanceof Map<?, ?> map) {
            pending.addAll(map.values());
            return 48 + 48L * map.size();
        }
        if (object instanceof BitSet bits) return bits.size() / Byte.SIZE;
        return object instanceof StringBuilder text ? text.capacity() : 0;
    }

    private static List<Field> openFields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != null && !Reflection.isJdk(owner); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) fields.add(field);
            }
        }
        return fields;
    }
}

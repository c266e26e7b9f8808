package dev.tickwork.web.internal.state;

import dev.tickwork.memory.StateException;
import dev.tickwork.memory.spi.FieldAccess;
import dev.tickwork.memory.spi.Introspector;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers from the accessors and tables that the site builder made. */
public final class BuiltIntrospector implements Introspector {
    @Override
    public FieldAccess access(Class<?> type, List<Field> fields) {
        if (type != Object.class && !StateFields.class.isAssignableFrom(type)) throw unprepared(type, null);
        List<Field> all = inOrderOfCalls(type);
        int[] offsets = new int[all.size()];
        Arrays.fill(offsets, FieldCursor.SKIPPED);
        int cells = 0;
        int refs = 0;
        for (Field field : fields) {
            Class<?> held = field.getType();
            offsets[all.indexOf(field)] = held.isPrimitive() ? cells : refs++;
            if (held.isPrimitive()) cells += held == long.class || held == double.class ? 2 : 1;
        }
        return new FieldCursor(offsets);
    }

    private static List<Field> inOrderOfCalls(Class<?> type) {
        List<Field> all = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            Field[] own = owner.getDeclaredFields();
            Arrays.sort(own, Comparator.comparing(Field::getName));
            for (Field field : own) {
                if (!Modifier.isStatic(field.getModifiers())) all.add(field);
            }
        }
        return all;
    }

    @Override
    public FieldAccess resetAccess(Class<?> type, List<Field> fields, int[] cells) {
        FieldAccess access = access(type, fields);
        return new FieldAccess() {
            @Override
            public int save(Object from, int[] into, int cellAt, @Nullable Object[] refs, int refAt) {
                return access.save(from, into, cellAt, refs, refAt);
            }

            @Override
            public void load(Object into, int[] unused, int cellAt, @Nullable Object[] refs, int refAt) {
                access.load(into, cells, 0, refs, refAt);
            }
        };
    }

    @Override
    public Supplier<Object> allocator(Class<?> type) {
        if (type == Object.class) return Object::new;
        try {
            Constructor<?> blank = type.getDeclaredConstructor(StateFields.Blank.class);
            return () -> construct(blank);
        } catch (NoSuchMethodException e) {
            throw unprepared(type, e);
        }
    }

    private static Object construct(Constructor<?> blank) {
        try {
            return blank.newInstance(new Object[1]);
        } catch (ReflectiveOperationException e) {
            throw unprepared(blank.getDeclaringClass(), e);
        }
    }

    @Override
    public void setComponent(Object record, Field component, @Nullable Object value) {
        try {
            component.set(record, value);
        } catch (IllegalAccessException e) {
            throw unprepared(record.getClass(), e);
        }
    }

    private static StateException unprepared(Class<?> type, @Nullable Throwable cause) {
        return new StateException(
                "",
                "a web build cannot copy a " + type.getName(),
                "keep the values that you need from it in a class of the game's own",
                cause);
    }

    @Override
    public Set<String> classNamesBeside(Class<?> anchor) {
        Set<String> names = new HashSet<>();
        for (String name : BuildTables.get(BuildTables.GAME_CLASSES).split("\n", -1)) {
            if (!name.isEmpty() && isBeside(anchor, name)) names.add(name);
        }
        return names;
    }

    @Override
    public boolean isBeside(Class<?> anchor, Class<?> type) {
        return isBeside(anchor, type.getName());
    }

    /** The default package has no subpackages, or it would take in every library. */
    private static boolean isBeside(Class<?> anchor, String name) {
        String own = anchor.getPackageName();
        return own.isEmpty() ? name.indexOf('.') < 0 : name.startsWith(own + ".");
    }

    @Override
    public Map<String, String> resources(ClassLoader loader, String name) {
        return Map.of(name, BuildTables.get(name));
    }
}

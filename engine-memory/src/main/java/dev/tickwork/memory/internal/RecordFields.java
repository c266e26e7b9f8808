package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Sets a component of a record that loading has just made and nothing has seen yet. A constructor that normalises or
 * copies its arguments cannot be made to give the saved values back, and reflection refuses to set a record's fields.
 * Only the JDK's own kind of lookup may, so one is made here, on first need, and used for nothing else.
 */
final class RecordFields {
    /** The value of {@code Lookup.TRUSTED}. */
    private static final int TRUSTED = -1;

    private static final ClassValue<Map<Field, MethodHandle>> SETTERS = new ClassValue<>() {
        @Override
        protected Map<Field, MethodHandle> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private RecordFields() {}

    static void set(Object record, Field field, @Nullable Object value) {
        MethodHandle setter = SETTERS.get(record.getClass()).computeIfAbsent(field, RecordFields::setter);
        try {
            setter.invoke(record, value);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("Setting a field threw a checked exception", e);
        }
    }

    private static MethodHandle setter(Field field) {
        try {
            Class<MethodHandles.Lookup> type = MethodHandles.Lookup.class;
            Object lookup = JvmIntrospector.forSerialization(
                            type, type.getDeclaredConstructor(Class.class, Class.class, int.class))
                    .newInstance(Object.class, null, TRUSTED);
            return type.cast(lookup).findSetter(field.getDeclaringClass(), field.getName(), field.getType());
        } catch (ReflectiveOperationException e) {
            throw new StateException(
                    field.getName(),
                    "the constructor of the record " + field.getDeclaringClass().getName()
                            + " changes this value, and this JVM cannot put it back",
                    "move the change into a static factory method",
                    e);
        }
    }
}

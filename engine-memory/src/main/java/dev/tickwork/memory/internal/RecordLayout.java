package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record's components in order, and its constructor, opened to the engine. */
public final class RecordLayout {
    final List<Field> fields = new ArrayList<>();
    private final Constructor<?> constructor;

    RecordLayout(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        Class<?>[] parameters = new Class<?>[components.length];
        try {
            for (int i = 0; i < parameters.length; i++) {
                parameters[i] = components[i].getType();
                fields.add(type.getDeclaredField(components[i].getName()));
                Reflection.open(fields.get(i), type);
            }
            constructor = type.getDeclaredConstructor(parameters);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(type.getName() + " lacks a member that every record has", e);
        }
        Reflection.open(constructor, type);
    }

    /** Returns a class's simple names, oldest first. */
    public static List<String> namesOf(Class<?> type) {
        List<String> names = Reflection.names(type, type.getSimpleName());
        names.replaceAll(name -> name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1));
        return names;
    }

    /** A constructor is how a game checks a stranger's values, so whatever it throws is a refusal. */
    Object construct(@Nullable Object[] components, String path) {
        try {
            return Reflection.construct(constructor, components);
        } catch (RuntimeException | AssertionError e) {
            Throwable cause = e instanceof StateException && e.getCause() != null ? e.getCause() : e;
            throw new IllegalArgumentException(path + ": its constructor threw " + cause, cause);
        }
    }
}

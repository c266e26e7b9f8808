package dev.tickwork.memory.internal;

import dev.tickwork.memory.RenamedFrom;
import dev.tickwork.memory.StateException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reflective calls, with their failures turned into advice. */
final class Reflection {
    private Reflection() {}

    static void open(AccessibleObject member, Class<?> owner) {
        if (member.trySetAccessible()) return;
        Module ours = Reflection.class.getModule();
        String line = "opens " + owner.getPackageName() + (ours.isNamed() ? " to " + ours.getName() : "") + ";";
        throw new StateException(
                "",
                "the fields of " + owner.getName() + " are closed to the engine",
                "add `" + line + "` to the module-info.java of "
                        + owner.getModule().getName());
    }

    /** Returns the names from {@link RenamedFrom}, then the current one. */
    static List<String> names(AnnotatedElement element, String current) {
        RenamedFrom renamed = element.getDeclaredAnnotation(RenamedFrom.class);
        List<String> names = new ArrayList<>();
        if (renamed != null) Collections.addAll(names, renamed.value());
        names.add(current);
        return names;
    }

    static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(field + " was opened, yet cannot be read", e);
        }
    }

    static @Nullable Constructor<?> noArgConstructor(Class<?> type) {
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0) {
                open(constructor, type);
                return constructor;
            }
        }
        return null;
    }

    /** Returns what makes objects with the no-argument constructor or, failing that, with none of the class's code. */
    static Supplier<Object> creator(Class<?> type) {
        Constructor<?> own = noArgConstructor(type);
        return own != null ? running(own) : SystemIntrospector.INSTANCE.allocator(type);
    }

    static Supplier<Object> running(Constructor<?> constructor) {
        // Not a lambda, which would cost milliseconds the first time that a state is loaded.
        return new Supplier<>() {
            @Override
            public Object get() {
                return construct(constructor);
            }
        };
    }

    static Object construct(Constructor<?> constructor, @Nullable Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException e) {
            Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
            throw new StateException("", "the constructor of " + constructor.getName() + " threw " + cause, "", cause);
        }
    }

    static boolean isJdk(Class<?> type) {
        ClassLoader loader = type.getClassLoader();
        return loader == null || loader == ClassLoader.getPlatformClassLoader();
    }
}

package dev.tickwork.web.internal.patch.java.lang;

import dev.tickwork.web.internal.standin.java.lang.TModule;
import dev.tickwork.web.internal.standin.java.lang.reflect.TRecordComponent;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the engine asks of a {@link Class} as it works out how to copy state. */
public final class TClass {
    private TClass() {}

    private Class<?> self() {
        return (Class<?>) (Object) this;
    }

    /** TeaVM knows an interface only by the classes that implement it, and there may be none. */
    public boolean isAssignableFrom(Class<?> other) {
        if (!other.isInterface()) return original$isAssignableFrom(other);
        if (self() == other || self() == Object.class) return true;
        for (Class<?> parent : other.getInterfaces()) {
            if (isAssignableFrom(parent)) return true;
        }
        return false;
    }

    private native boolean original$isAssignableFrom(Class<?> other);

    public boolean isRecord() {
        return self().getSuperclass() == Record.class;
    }

    /** Lambdas are the only hidden classes that a game meets. */
    public boolean isHidden() {
        return self().getName().contains("$lambda$_");
    }

    public boolean isAnonymousClass() {
        String name = self().getName();
        int last = name.lastIndexOf('$');
        return last > 0
                && last + 1 < name.length()
                && name.substring(last + 1).chars().allMatch(Character::isDigit);
    }

    public String getPackageName() {
        if (self().isArray()) return self().getComponentType().getPackageName();
        String name = self().getName();
        return self().isPrimitive() ? "java.lang" : name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    /** As on a JVM, the class library's own classes have no loader. */
    public @Nullable ClassLoader getClassLoader() {
        if (self().isArray()) return self().getComponentType().getClassLoader();
        if (self().isPrimitive()) return null;
        String name = self().getName();
        boolean library = name.startsWith("java.") || name.startsWith("org.teavm.");
        return library ? null : ClassLoader.getSystemClassLoader();
    }

    public TModule getModule() {
        return TModule.UNNAMED;
    }

    public Class<?> arrayType() {
        return Array.newInstance(self(), 0).getClass();
    }

    public @Nullable Class<?> componentType() {
        return self().getComponentType();
    }

    /** javac declares a record's fields in the order of its components. */
    public TRecordComponent @Nullable [] getRecordComponents() {
        if (!isRecord()) return null;
        List<TRecordComponent> components = new ArrayList<>();
        for (Field field : self().getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) components.add(new TRecordComponent(field));
        }
        return components.toArray(new TRecordComponent[0]);
    }
}

package dev.tickwork.ui.internal.data;

import dev.tickwork.ui.internal.sheet.Layout;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The columns that a record type asks for, and the means to make one. */
final class RecordLayout<R> implements Layout {
    private final List<Component> components = new ArrayList<>();
    private final Map<String, Component> byName = new HashMap<>();
    private final Constructor<R> constructor;

    RecordLayout(Class<R> type) {
        RecordComponent[] declared = type.getRecordComponents();
        Class<?>[] parameters = new Class<?>[declared.length];
        try {
            for (int i = 0; i < declared.length; i++) {
                parameters[i] = declared[i].getType();
                add(type, declared[i].getName(), parameters[i]);
            }
            constructor = type.getDeclaredConstructor(parameters);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(type.getName() + " is a record whose parts cannot be found", e);
        }
        if (components.isEmpty()) throw new IllegalArgumentException(type.getName() + " has no components to fill");
        if (!constructor.trySetAccessible()) {
            throw new IllegalArgumentException("A table cannot make a " + type.getName() + ": add `opens "
                    + type.getPackageName() + " to dev.tickwork.ui;` to its module-info.java");
        }
    }

    private void add(Class<R> owner, String name, Class<?> type) throws NoSuchFieldException {
        boolean isList = type == List.class;
        Class<?> held = type;
        if (isList
                && owner.getDeclaredField(name).getGenericType() instanceof ParameterizedType list
                && list.getActualTypeArguments()[0] instanceof Class<?> item) {
            held = item;
        }
        if (!Values.canRead(held)) {
            throw new IllegalArgumentException(owner.getName() + "." + name + ": a table cannot fill this type. Use "
                    + "String, a number, boolean, an enum, Image, Sprite, Sound or Music, or a List of one of those");
        }
        Component component = new Component(name, held, isList);
        components.add(component);
        if (byName.put(Values.folded(name), component) != null) {
            throw new IllegalArgumentException(
                    owner.getName() + "." + name + ": a column could not tell it from another component");
        }
    }

    /** Throws an {@link IllegalArgumentException} with the reason if the record's own constructor refuses the values. */
    R make(@Nullable Object[] values) {
        try {
            return constructor.newInstance(values);
        } catch (ReflectiveOperationException | RuntimeException e) {
            Throwable cause = e instanceof InvocationTargetException && e.getCause() != null ? e.getCause() : e;
            throw new IllegalArgumentException(cause.getMessage() == null ? cause.toString() : cause.getMessage(), e);
        }
    }

    @Override
    public @Nullable Component named(String cell) {
        return byName.get(Values.folded(cell));
    }

    @Override
    public List<Component> required() {
        return components;
    }

    @Override
    public int enoughForHeader() {
        return 1;
    }

    @Override
    public String wanted() {
        return "the columns " + components.stream().map(Component::header).collect(Collectors.joining(", "));
    }
}

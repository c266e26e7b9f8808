package dev.tickwork.web.internal.standin.java.lang;

import java.util.IdentityHashMap;

/** TeaVM's own searches a linked list, and the engine asks for each object that it copies. */
public abstract class TClassValue<T> {
    private final IdentityHashMap<Class<?>, T> values = new IdentityHashMap<>();

    protected TClassValue() {}

    protected abstract T computeValue(Class<?> type);

    public T get(Class<?> type) {
        T value = values.get(type);
        if (value == null) {
            value = computeValue(type);
            values.put(type, value);
        }
        return value;
    }

    public void remove(Class<?> type) {
        values.remove(type);
    }
}

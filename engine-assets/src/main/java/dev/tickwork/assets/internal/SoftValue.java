package dev.tickwork.assets.internal;

import java.lang.ref.SoftReference;
import java.util.function.Supplier;

/** An asset's parsed content: made on first use, and given up when it has lain unused and memory is wanted. */
public final class SoftValue<T> {
    private final Supplier<T> loader;
    private volatile SoftReference<T> cached = new SoftReference<>(null);

    public SoftValue(Supplier<T> loader) {
        this.loader = loader;
    }

    public T get() {
        T value = cached.get();
        return value != null ? value : load();
    }

    private synchronized T load() {
        T value = cached.get();
        if (value == null) {
            value = loader.get();
            cached = new SoftReference<>(value);
        }
        return value;
    }
}

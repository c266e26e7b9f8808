package dev.tickwork.memory;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Signatures only: the bodies follow in the next commit. */
public final class Pool<T> {
    public static <T> Pool<T> of(int capacity, Class<T> type) {
        throw new UnsupportedOperationException();
    }

    public T acquire() {
        throw new UnsupportedOperationException();
    }

    public @Nullable T tryAcquire() {
        throw new UnsupportedOperationException();
    }

    public void release(T object) {
        throw new UnsupportedOperationException();
    }

    public boolean isLive(T object) {
        throw new UnsupportedOperationException();
    }

    public int size() {
        throw new UnsupportedOperationException();
    }

    public T get(int index) {
        throw new UnsupportedOperationException();
    }

    public int capacity() {
        throw new UnsupportedOperationException();
    }

    public boolean isFull() {
        throw new UnsupportedOperationException();
    }

    public int peak() {
        throw new UnsupportedOperationException();
    }

    public void clear() {
        throw new UnsupportedOperationException();
    }

    public long handle(T object) {
        throw new UnsupportedOperationException();
    }

    public @Nullable T resolve(long handle) {
        throw new UnsupportedOperationException();
    }

    public boolean releaseHandle(long handle) {
        throw new UnsupportedOperationException();
    }

    public @Nullable T first() {
        throw new UnsupportedOperationException();
    }

    public @Nullable T next(T previous) {
        throw new UnsupportedOperationException();
    }

}

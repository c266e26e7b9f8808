package dev.tickwork.web.internal.patch.java.util;

import dev.tickwork.web.internal.standin.java.util.TImmutableCollections;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** Makes the lists of {@link List#of} one kind, apart from those of {@code Collections}. */
public final class TList {
    private TList() {}

    public static List<Object> of() {
        return TImmutableCollections.listOf();
    }

    public static List<Object> of(Object a) {
        return TImmutableCollections.listOf(a);
    }

    public static List<Object> of(Object a, Object b) {
        return TImmutableCollections.listOf(a, b);
    }

    public static List<Object> of(Object a, Object b, Object c) {
        return TImmutableCollections.listOf(a, b, c);
    }

    public static List<Object> of(Object a, Object b, Object c, Object d) {
        return TImmutableCollections.listOf(a, b, c, d);
    }

    public static List<Object> of(Object a, Object b, Object c, Object d, Object e) {
        return TImmutableCollections.listOf(a, b, c, d, e);
    }

    public static List<Object> of(Object a, Object b, Object c, Object d, Object e, Object f) {
        return TImmutableCollections.listOf(a, b, c, d, e, f);
    }

    public static List<Object> of(Object a, Object b, Object c, Object d, Object e, Object f, Object g) {
        return TImmutableCollections.listOf(a, b, c, d, e, f, g);
    }

    public static List<Object> of(Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h) {
        return TImmutableCollections.listOf(a, b, c, d, e, f, g, h);
    }

    public static List<Object> of(
            Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h, Object i) {
        return TImmutableCollections.listOf(a, b, c, d, e, f, g, h, i);
    }

    public static List<Object> of(
            Object a, Object b, Object c, Object d, Object e, Object f, Object g, Object h, Object i, Object j) {
        return TImmutableCollections.listOf(a, b, c, d, e, f, g, h, i, j);
    }

    public static List<Object> of(Object[] elements) {
        return TImmutableCollections.listOf(Arrays.copyOf(elements, elements.length));
    }

    public static List<Object> copyOf(Collection<?> elements) {
        return TImmutableCollections.copyOf(elements);
    }
}

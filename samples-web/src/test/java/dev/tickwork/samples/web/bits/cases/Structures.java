package dev.tickwork.samples.web.bits.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Operands that are collections, arrays and functions. Their elements are small numbers, or the constants of an enum. */
public final class Structures extends Operands {
    /** One constant has a body, and so a class of its own. */
    public enum Suit {
        A,
        B,
        C {},
        D,
        E,
        F,
        G,
        H
    }

    private boolean enums;

    Structures(int number) {
        super(number);
    }

    public Structures ofEnums() {
        enums = true;
        return this;
    }

    private Object rawElement() {
        return enums ? Suit.values()[below(8)] : (Object) below(12);
    }

    private static int rank(@Nullable Object element) {
        return element instanceof Suit suit ? suit.ordinal() : element instanceof Integer number ? number : 0;
    }

    /** Returns an element, a key or a value, which is sometimes null. */
    public @Nullable Object element() {
        return note(below(12) == 0 ? null : rawElement());
    }

    public Object key() {
        return note(rawElement());
    }

    public Object[] elements() {
        Object[] elements = new Object[below(8)];
        for (int i = 0; i < elements.length; i++) elements[i] = rawElement();
        return elements;
    }

    /** Fills a collection by adding and removing, so that a ring wraps round and a tree is rebalanced. */
    public <C extends Collection<Object>> C filled(C collection, boolean takesNull) {
        for (int steps = below(18); steps > 0; steps--) {
            Object element = takesNull && below(16) == 0 ? null : rawElement();
            if (collection instanceof Deque<Object> deque && below(2) == 0) {
                if (below(2) == 0) deque.addFirst(element);
                else deque.pollFirst();
            } else if (below(5) == 0) {
                collection.remove(element);
            } else {
                collection.add(element);
            }
        }
        return watch(collection);
    }

    public <M extends Map<Object, Object>> M filled(M map, boolean takesNull) {
        for (int steps = below(18); steps > 0; steps--) {
            Object key = takesNull && below(16) == 0 ? null : rawElement();
            if (below(5) == 0) map.remove(key);
            else map.put(key, below(12) == 0 ? null : rawElement());
        }
        return watch(map);
    }

    public <T> List<T> partOf(List<T> list) {
        int from = note(below(list.size() / 2 + 1));
        return watch(list.subList(from, note(from + below(list.size() - from + 1))));
    }

    public Object low() {
        return note(below(6));
    }

    public Object high() {
        return note(6 + below(6));
    }

    public Collection<Object> aCollection() {
        return below(2) == 0 ? aList() : watch(new LinkedHashSet<>(Arrays.asList(elements())));
    }

    public List<Object> aList() {
        return watch(new ArrayList<>(Arrays.asList(elements())));
    }

    public Map<Object, Object> aMap() {
        return filled(new LinkedHashMap<>(), false);
    }

    public BitSet aBitSet() {
        BitSet bits = new BitSet();
        for (int count = below(12), range = 1 + below(200); count > 0; count--) bits.set(below(range));
        if (below(4) == 0) for (int i = below(70), end = below(200); i < end; i++) bits.set(i);
        if (below(4) == 0 && !bits.isEmpty()) bits.clear(bits.length() - 1);
        return watch(bits);
    }

    /** Holds many ties, which show whether a sort is stable. */
    public Comparator<Object> aComparator() {
        int shift = note(below(3));
        return (a, b) -> (rank(b) >> shift) - (rank(a) >> shift);
    }

    public Predicate<Object> aPredicate() {
        int chosen = note(below(4096));
        List<Object> asked = watch(new ArrayList<>());
        return element -> asked.add(element) && (chosen >> rank(element) & 1) != 0;
    }

    public UnaryOperator<Object> aFunction() {
        Object result = element();
        return element -> rank(element) < 4 ? element : result;
    }

    public BiFunction<Object, Object, Object> aBiFunction() {
        Object result = element();
        return (a, b) -> Objects.equals(a, b) ? null : rank(a) < rank(b) ? b : result;
    }

    public Consumer<Object> aConsumer() {
        return watch(new ArrayList<>())::add;
    }

    /** Is sometimes long enough for a sort to change its method. */
    private int length() {
        return below(16) == 0 ? below(120) : below(10);
    }

    public Object[] objects() {
        Object[] array = new Object[length()];
        for (int i = 0; i < array.length; i++) array[i] = rawElement();
        return watch(array);
    }

    public int[] ints() {
        int[] array = new int[length()];
        for (int i = 0; i < array.length; i++) array[i] = rawInt();
        return watch(array);
    }

    public long[] longs() {
        long[] array = new long[length()];
        for (int i = 0; i < array.length; i++) array[i] = rawLong();
        return watch(array);
    }

    public float[] floats() {
        float[] array = new float[length()];
        for (int i = 0; i < array.length; i++) array[i] = rawFloat();
        return watch(array);
    }

    public double[] doubles() {
        double[] array = new double[length()];
        for (int i = 0; i < array.length; i++) array[i] = rawDouble();
        return watch(array);
    }

    public double[] ordinaryDoubles() {
        double[] array = new double[length()];
        for (int i = 0; i < array.length; i++) array[i] = below(64) == 0 ? rawDouble() : ordinary();
        return watch(array);
    }

    public byte[] bytes() {
        byte[] array = new byte[length()];
        for (int i = 0; i < array.length; i++) array[i] = (byte) rawInt();
        return watch(array);
    }

    public short[] shorts() {
        short[] array = new short[length()];
        for (int i = 0; i < array.length; i++) array[i] = (short) rawInt();
        return watch(array);
    }

    public boolean[] booleans() {
        boolean[] array = new boolean[length()];
        for (int i = 0; i < array.length; i++) array[i] = below(2) == 0;
        return watch(array);
    }

    public char[] chars() {
        return watch(rawString().toCharArray());
    }

    /** Returns a component of a vector or a matrix, which is noted with it. */
    public float component() {
        return below(8) == 0 ? rawFloat() : (float) ordinary();
    }
}

package dev.tickwork.web.internal.standin.java.util;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A {@link java.util.TreeSet} whose views are TreeSets too, so that they take new elements and state may hold them. */
@SuppressWarnings("this-escape")
public class TTreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable {
    private final NavigableMap<E, Boolean> map;

    private TTreeSet(NavigableMap<E, Boolean> map) {
        this.map = map;
    }

    public TTreeSet() {
        this(new TreeMap<E, Boolean>());
    }

    public TTreeSet(@Nullable Comparator<? super E> order) {
        this(new TreeMap<E, Boolean>(order));
    }

    public TTreeSet(Collection<? extends E> elements) {
        this();
        addAll(elements);
    }

    public TTreeSet(SortedSet<E> elements) {
        this(elements.comparator());
        addAll(elements);
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean isEmpty() {
        return map.isEmpty();
    }

    @Override
    public boolean contains(Object element) {
        return map.containsKey(element);
    }

    @Override
    public boolean add(E element) {
        return map.put(element, true) == null;
    }

    @Override
    public boolean remove(Object element) {
        return map.remove(element) != null;
    }

    @Override
    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    @Override
    public Iterator<E> descendingIterator() {
        return map.descendingKeySet().iterator();
    }

    @Override
    public @Nullable Comparator<? super E> comparator() {
        return map.comparator();
    }

    @Override
    public E first() {
        return map.firstKey();
    }

    @Override
    public E last() {
        return map.lastKey();
    }

    @Override
    public @Nullable E lower(E element) {
        return map.lowerKey(element);
    }

    @Override
    public @Nullable E floor(E element) {
        return map.floorKey(element);
    }

    @Override
    public @Nullable E ceiling(E element) {
        return map.ceilingKey(element);
    }

    @Override
    public @Nullable E higher(E element) {
        return map.higherKey(element);
    }

    @Override
    public @Nullable E pollFirst() {
        return map.navigableKeySet().pollFirst();
    }

    @Override
    public @Nullable E pollLast() {
        return map.navigableKeySet().pollLast();
    }

    @Override
    public NavigableSet<E> descendingSet() {
        return new TTreeSet<>(map.descendingMap());
    }

    @Override
    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return new TTreeSet<>(map.subMap(from, fromInclusive, to, toInclusive));
    }

    @Override
    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return new TTreeSet<>(map.headMap(to, inclusive));
    }

    @Override
    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return new TTreeSet<>(map.tailMap(from, inclusive));
    }

    @Override
    public SortedSet<E> subSet(E from, E to) {
        return subSet(from, true, to, false);
    }

    @Override
    public SortedSet<E> headSet(E to) {
        return headSet(to, false);
    }

    @Override
    public SortedSet<E> tailSet(E from) {
        return tailSet(from, true);
    }

    @Override
    public Object clone() {
        return new TTreeSet<>(this);
    }
}

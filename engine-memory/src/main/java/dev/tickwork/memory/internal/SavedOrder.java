package dev.tickwork.memory.internal;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Refills sorted collections without asking their comparators, which may read state that is not back yet. An empty tree
 * that is handed a sorted collection with its own comparator takes that order on trust, so a tape poses as one.
 */
@SuppressWarnings({"serial", "NonApiType"}) // The stand-ins live for one call, and only trees take them so.
final class SavedOrder {
    private SavedOrder() {}

    /** Gives a set the selected elements. */
    static void refill(TreeSet<@Nullable Object> set, Tape in) {
        set.clear();
        set.addAll(new TreeSet<@Nullable Object>(set.comparator()) {
            private final int size = in.refsLeft();

            @Override
            public int size() {
                return size;
            }

            @Override
            public Iterator<@Nullable Object> iterator() {
                return new Cursor<Object>(in) {
                    @Override
                    @Nullable
                    Object read() {
                        return in.takeRef();
                    }
                };
            }
        });
    }

    /** Gives a map the selected keys and values. */
    static void refill(TreeMap<@Nullable Object, @Nullable Object> map, Tape in) {
        int size = (in.refsLeft() + 1) / 2;
        map.clear();
        map.putAll(new TreeMap<@Nullable Object, @Nullable Object>(map.comparator()) {
            @Override
            public int size() {
                return size;
            }

            @Override
            public Set<Map.Entry<@Nullable Object, @Nullable Object>> entrySet() {
                return new AbstractSet<>() {
                    @Override
                    public int size() {
                        return size;
                    }

                    @Override
                    public Iterator<Map.Entry<@Nullable Object, @Nullable Object>> iterator() {
                        return new Cursor<>(in) {
                            @Override
                            Map.Entry<@Nullable Object, @Nullable Object> read() {
                                return new AbstractMap.SimpleEntry<>(in.takeRef(), in.takeRef());
                            }
                        };
                    }
                };
            }
        });
    }

    /** Returns whether each key of a sorted set or map comes strictly before the next. It asks the comparator. */
    @SuppressWarnings("unchecked") // A comparator that does not fit its keys throws.
    static boolean isSorted(Object sorted) {
        Comparator<?> own = comparatorOf(sorted);
        Comparator<@Nullable Object> order =
                (Comparator<@Nullable Object>) (own != null ? own : Comparator.<String>naturalOrder());
        Iterator<?> keys = (sorted instanceof Map<?, ?> map ? map.keySet() : (Set<?>) sorted).iterator();
        for (Object last = keys.hasNext() ? keys.next() : null; keys.hasNext(); ) {
            Object key = keys.next();
            // A comparator that never says "equal", so as to keep ties, may answer either way round.
            if (order.compare(key, last) <= 0 && order.compare(last, key) >= 0) return false;
            last = key;
        }
        return true;
    }

    /** Sorts a set or map anew, and returns whether it had to. It keeps its order if sorting would lose a key. */
    @SuppressWarnings("unchecked") // Keys go back only into the collection they came from.
    static boolean sort(Object sorted) {
        if (isSorted(sorted)) return false;
        if (sorted instanceof TreeMap<?, ?>) {
            TreeMap<Object, Object> map = (TreeMap<Object, Object>) sorted;
            TreeMap<Object, Object> anew = new TreeMap<>(map.comparator());
            map.forEach(anew::put);
            if (anew.size() < map.size()) return false;
            map.clear();
            map.putAll(anew);
        } else {
            TreeSet<Object> set = (TreeSet<Object>) sorted;
            TreeSet<Object> anew = new TreeSet<>(set.comparator());
            set.forEach(anew::add);
            if (anew.size() < set.size()) return false;
            set.clear();
            set.addAll(anew);
        }
        return true;
    }

    static @Nullable Comparator<?> comparatorOf(Object collection) {
        if (collection instanceof TreeSet<?> set) return set.comparator();
        return collection instanceof TreeMap<?, ?> map ? map.comparator() : null;
    }

    private abstract static class Cursor<T> implements Iterator<T> {
        private final Tape in;

        Cursor(Tape in) {
            this.in = in;
        }

        abstract @Nullable T read();

        @Override
        public boolean hasNext() {
            return in.refsLeft() > 0;
        }

        @Override
        @SuppressWarnings("NullAway") // A comparator may allow null elements.
        public T next() {
            if (!hasNext()) throw new NoSuchElementException();
            return read();
        }
    }
}

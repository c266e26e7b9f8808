package dev.tickwork.web.internal.patch.java.util;

import dev.tickwork.web.internal.bits.Keys;
import java.util.AbstractMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Mends {@link TreeMap}, above all its views. */
@SuppressWarnings("unchecked") // A patch is its class.
public class TTreeMap {
    Comparator<Object> comparator = (a, b) -> 0;

    @Nullable
    Comparator<Object> originalComparator;

    private TTreeMap() {}

    /** An entry's value may be null. */
    static Map.@Nullable Entry<Object, Object> clone(Map.@Nullable Entry<Object, Object> entry) {
        return entry == null ? null : new AbstractMap.SimpleImmutableEntry<>(entry);
    }

    /** Replacing a value is no change of structure, so a loop over the keys may do it. */
    public @Nullable Object put(Object key, Object value) {
        TreeNode node = findExact(key);
        return node == null ? original$put(key, value) : ((Map.Entry<Object, Object>) (Object) node).setValue(value);
    }

    public Set<Object> keySet() {
        return ((NavigableMap<Object, Object>) this).navigableKeySet();
    }

    @Override
    public Object clone() {
        TreeMap<Object, Object> copy = new TreeMap<>(originalComparator);
        copy.putAll((Map<Object, Object>) this);
        return copy;
    }

    private native @Nullable Object original$put(Object key, Object value);

    native @Nullable TreeNode findExact(Object key);

    native @Nullable TreeNode findExactOrNext(Object key, boolean downward);

    native @Nullable TreeNode findNext(Object key, boolean downward);

    native @Nullable TreeNode firstNode(boolean downward);

    static final class TreeNode {
        native Object getKey();
    }

    static final class EntrySet {
        TTreeMap owner = new TTreeMap();
        boolean fromChecked;
        boolean toChecked;

        public int size() {
            if (!fromChecked && !toChecked) return ((Map<?, ?>) owner).size();
            int size = 0;
            for (Iterator<?> entries = iterator(); entries.hasNext(); entries.next()) size++;
            return size;
        }

        public native Iterator<?> iterator();
    }

    static final class EntryIterator {
        public void remove() {
            original$remove();
            checkFinished();
        }

        private native void original$remove();

        private native void checkFinished();
    }

    static class NavigableKeySet {
        NavigableMap<Object, Object> map = new TreeMap<>();

        public Iterator<Object> iterator() {
            return new Keys(map.entrySet().iterator());
        }

        public boolean remove(Object key) {
            boolean present = map.containsKey(key);
            if (present) map.remove(key);
            return present;
        }
    }

    /** Its bounds are in the owner's order, whichever way the view runs. */
    static final class MapView {
        TTreeMap owner = new TTreeMap();
        Object from = "";
        Object to = "";
        boolean fromChecked;
        boolean fromIncluded;
        boolean toChecked;
        boolean toIncluded;
        boolean reverse;

        public @Nullable Comparator<Object> comparator() {
            return reverse ? Collections.reverseOrder(owner.originalComparator) : owner.originalComparator;
        }

        public Set<Object> keySet() {
            return navigableKeySet();
        }

        @Nullable
        TreeNode firstNode() {
            return inRange(!fromChecked ? owner.firstNode(false) : search(from, fromIncluded, false));
        }

        @Nullable
        TreeNode lastNode() {
            return inRange(!toChecked ? owner.firstNode(true) : search(to, toIncluded, true));
        }

        private @Nullable TreeNode search(Object key, boolean inclusive, boolean downward) {
            return inclusive ? owner.findExactOrNext(key, downward) : owner.findNext(key, downward);
        }

        private @Nullable TreeNode inRange(@Nullable TreeNode node) {
            return node != null && keyInRange(node.getKey()) ? node : null;
        }

        private Map.@Nullable Entry<Object, Object> nearest(Object key, boolean inclusive, boolean before) {
            boolean downward = before != reverse;
            boolean shortOfRange = downward
                    ? toChecked && owner.comparator.compare(key, to) >= (toIncluded ? 1 : 0)
                    : fromChecked && owner.comparator.compare(from, key) >= (fromIncluded ? 1 : 0);
            Object node =
                    !shortOfRange ? inRange(search(key, inclusive, downward)) : downward ? lastNode() : firstNode();
            return TTreeMap.clone((Map.Entry<Object, Object>) node);
        }

        private static @Nullable Object keyOf(Map.@Nullable Entry<Object, Object> entry) {
            return entry == null ? null : entry.getKey();
        }

        public Map.@Nullable Entry<Object, Object> lowerEntry(Object key) {
            return nearest(key, false, true);
        }

        public @Nullable Object lowerKey(Object key) {
            return keyOf(lowerEntry(key));
        }

        public Map.@Nullable Entry<Object, Object> floorEntry(Object key) {
            return nearest(key, true, true);
        }

        public @Nullable Object floorKey(Object key) {
            return keyOf(floorEntry(key));
        }

        public Map.@Nullable Entry<Object, Object> ceilingEntry(Object key) {
            return nearest(key, true, false);
        }

        public @Nullable Object ceilingKey(Object key) {
            return keyOf(ceilingEntry(key));
        }

        public Map.@Nullable Entry<Object, Object> higherEntry(Object key) {
            return nearest(key, false, false);
        }

        public @Nullable Object higherKey(Object key) {
            return keyOf(higherEntry(key));
        }

        public native NavigableSet<Object> navigableKeySet();

        private native boolean keyInRange(Object key);
    }
}

package dev.tickwork.web.internal.patch.java.util;

/** Mends {@link java.util.AbstractMap}. */
public class TAbstractMap {
    private TAbstractMap() {}

    final class KeySet {
        /** A key's value may be null. */
        public boolean remove(Object key) {
            boolean present = containsKey(key);
            TAbstractMap.this.remove(key);
            return present;
        }
    }

    public native boolean containsKey(Object key);

    public native Object remove(Object key);
}

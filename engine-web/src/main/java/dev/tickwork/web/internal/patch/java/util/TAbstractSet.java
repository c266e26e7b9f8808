package dev.tickwork.web.internal.patch.java.util;

import java.util.Collection;

/** Mends {@link java.util.AbstractSet}. */
public class TAbstractSet {
    private TAbstractSet() {}

    /** The sizes decide whose idea of equality counts, which a set with a comparator shows. */
    public boolean removeAll(Collection<?> unwanted) {
        Collection<?> set = (Collection<?>) this;
        return set.size() <= unwanted.size() ? set.removeIf(unwanted::contains) : original$removeAll(unwanted);
    }

    private native boolean original$removeAll(Collection<?> unwanted);
}

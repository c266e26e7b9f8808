package dev.tickwork.web.internal.bits;

import java.util.Iterator;
import java.util.Map;

/** Iterates over the keys of a map's entries. */
public final class Keys implements Iterator<Object> {
    private final Iterator<Map.Entry<Object, Object>> entries;

    public Keys(Iterator<Map.Entry<Object, Object>> entries) {
        this.entries = entries;
    }

    @Override
    public boolean hasNext() {
        return entries.hasNext();
    }

    @Override
    public Object next() {
        return entries.next().getKey();
    }

    @Override
    public void remove() {
        entries.remove();
    }
}

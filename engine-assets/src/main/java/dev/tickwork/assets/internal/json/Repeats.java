package dev.tickwork.assets.internal.json;

/** Lets a document's equal values share one object. It remembers only recent ones, so its own size is fixed. */
public final class Repeats {
    private final Object[] recent = new Object[1 << 12];

    /** Returns {@code value}, or an equal one that came before. It must be immutable. */
    public Object shared(Object value) {
        int slot = (value.hashCode() * 0x9E37_79B9) >>> 20;
        if (!value.equals(recent[slot])) recent[slot] = value;
        return recent[slot];
    }
}

package dev.tickwork.web.internal.patch.java.util.stream.impl;

import dev.tickwork.web.internal.bits.Streams;
import java.util.HashSet;
import java.util.stream.Stream;

/** Mends {@link Stream}. */
public class TSimpleStreamImpl {
    private TSimpleStreamImpl() {}

    /** What it has seen must outlast a pause, as between an iterator's calls. */
    @SuppressWarnings("unchecked") // A patch is its class.
    public Stream<Object> distinct() {
        return ((Stream<Object>) this).filter(new HashSet<Object>()::add);
    }

    public Stream<Object> limit(long count) {
        return original$limit(Streams.count(count));
    }

    public Stream<Object> skip(long count) {
        return original$skip(Streams.count(count));
    }

    private native Stream<Object> original$limit(long count);

    private native Stream<Object> original$skip(long count);
}

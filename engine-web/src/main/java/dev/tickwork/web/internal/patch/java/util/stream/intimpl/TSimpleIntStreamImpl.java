package dev.tickwork.web.internal.patch.java.util.stream.intimpl;

import dev.tickwork.web.internal.bits.Streams;
import java.util.HashSet;
import java.util.stream.IntStream;

/** Mends {@link IntStream}. */
public class TSimpleIntStreamImpl {
    private TSimpleIntStreamImpl() {}

    /** What it has seen must outlast a pause, as between an iterator's calls. */
    public IntStream distinct() {
        return ((IntStream) this).filter(new HashSet<Object>()::add);
    }

    public IntStream limit(long count) {
        return original$limit(Streams.count(count));
    }

    public IntStream skip(long count) {
        return original$skip(Streams.count(count));
    }

    private native IntStream original$limit(long count);

    private native IntStream original$skip(long count);
}

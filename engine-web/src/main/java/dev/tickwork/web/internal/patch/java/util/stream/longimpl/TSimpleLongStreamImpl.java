package dev.tickwork.web.internal.patch.java.util.stream.longimpl;

import dev.tickwork.web.internal.bits.Streams;
import java.util.HashSet;
import java.util.LongSummaryStatistics;
import java.util.OptionalDouble;
import java.util.stream.LongStream;

/** Mends {@link LongStream}. */
public class TSimpleLongStreamImpl {
    private TSimpleLongStreamImpl() {}

    /** What it has seen must outlast a pause, as between an iterator's calls. */
    public LongStream distinct() {
        return ((LongStream) this).filter(new HashSet<Object>()::add);
    }

    public LongStream limit(long count) {
        return original$limit(Streams.count(count));
    }

    public LongStream skip(long count) {
        return original$skip(Streams.count(count));
    }

    public OptionalDouble average() {
        LongSummaryStatistics all = ((LongStream) this).summaryStatistics();
        return all.getCount() > 0 ? OptionalDouble.of(all.getAverage()) : OptionalDouble.empty();
    }

    private native LongStream original$limit(long count);

    private native LongStream original$skip(long count);
}

package dev.tickwork.web.internal.patch.java.util.stream.doubleimpl;

import dev.tickwork.web.internal.bits.Streams;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** Mends {@link DoubleStream}, and makes it add as its statistics do. */
public class TSimpleDoubleStreamImpl {
    private TSimpleDoubleStreamImpl() {}

    public double sum() {
        return summaryStatistics().getSum();
    }

    public OptionalDouble average() {
        DoubleSummaryStatistics all = summaryStatistics();
        return all.getCount() > 0 ? OptionalDouble.of(all.getAverage()) : OptionalDouble.empty();
    }

    public native DoubleSummaryStatistics summaryStatistics();

    /** What it has seen must outlast a pause, as between an iterator's calls. */
    public DoubleStream distinct() {
        return ((DoubleStream) this).filter(new HashSet<Object>()::add);
    }

    public DoubleStream limit(long count) {
        return original$limit(Streams.count(count));
    }

    public DoubleStream skip(long count) {
        return original$skip(Streams.count(count));
    }

    private native DoubleStream original$limit(long count);

    private native DoubleStream original$skip(long count);
}

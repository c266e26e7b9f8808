package dev.tickwork.web.internal.patch.java.util;

/** Makes {@link java.util.DoubleSummaryStatistics} add by Kahan's method, as the JVM does. */
public class TDoubleSummaryStatistics {
    long count;
    double min;
    double max;

    /** The plain sum, which still tells an infinity when the other has become NaN. */
    double sum;

    double carefulSum;
    double excess;

    private TDoubleSummaryStatistics() {}

    public void accept(double value) {
        count++;
        min = Math.min(min, value);
        max = Math.max(max, value);
        sum += value;
        add(value);
    }

    public void combine(TDoubleSummaryStatistics other) {
        original$combine(other);
        add(other.carefulSum);
        add(-other.excess);
    }

    private void add(double value) {
        double corrected = value - excess;
        double total = carefulSum + corrected;
        excess = total - carefulSum - corrected;
        carefulSum = total;
    }

    public double getSum() {
        double total = carefulSum - excess;
        return Double.isNaN(total) && Double.isInfinite(sum) ? sum : total;
    }

    public double getAverage() {
        return count > 0 ? getSum() / count : 0;
    }

    private native void original$combine(TDoubleSummaryStatistics other);
}

package dev.tickwork.benchmarks.pools;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Operation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Frees a random tenth of the live objects, acquires as many, then moves and sums them all. Each object has a holder,
 * which is how it is named when it is freed, as a bullet is by what it hit.
 */
public class PoolsBenchmark extends Contest {
    @Param({OURS, "tickwork-references", BASELINE, "libgdx", "new", "commons-pool2", "linear-scan"})
    public String impl = OURS;

    @Param("10000")
    public int size;

    @Param(USUAL)
    public String scene = USUAL;

    @Setup
    public void setUp() {
        start(create(impl, size, scene));
    }

    @Override
    public Operation create(String impl, int size, String scene) {
        if (!scene.equals(USUAL)) throw unknown("scene", scene);
        Churn churn = switch (impl) {
            case OURS -> new TickworkHandles(size);
            case "tickwork-references" -> new TickworkReferences(size);
            case BASELINE -> new FlatArrays(size);
            case "libgdx" -> new GdxPool(size);
            case "new" -> new PlainNew(size);
            case "commons-pool2" -> new CommonsPool(size);
            case "linear-scan" -> new LinearScan(size);
            default -> throw unknown("impl", impl);
        };
        churn.fill();
        return churn;
    }
}

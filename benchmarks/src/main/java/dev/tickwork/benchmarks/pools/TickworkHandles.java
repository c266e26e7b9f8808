package dev.tickwork.benchmarks.pools;

import dev.tickwork.memory.Pool;
import java.util.function.Consumer;

/** The engine's pool, with holders that keep handles, as what outlives a tick should, and its quickest loop. */
final class TickworkHandles extends Churn {
    private final Pool<Particle> pool;
    private final long[] held;
    private int sum;

    @SuppressWarnings("UnnecessaryLambda") // It captures this, so making it anew in each operation could allocate.
    private final Consumer<Particle> move = particle -> sum += particle.move();

    TickworkHandles(int size) {
        super(size);
        pool = Pool.of(slotsFor(size), Particle.class);
        held = new long[size];
    }

    @Override
    void acquire(int holder, int serial) {
        Particle particle = pool.acquire();
        particle.launch(serial);
        held[holder] = pool.handle(particle);
    }

    @Override
    void free(int holder) {
        pool.releaseHandle(held[holder]);
    }

    @Override
    long moveAll() {
        sum = 0;
        pool.forEach(move);
        return sum;
    }
}

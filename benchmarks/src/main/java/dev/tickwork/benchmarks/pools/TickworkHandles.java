package dev.tickwork.benchmarks.pools;

import dev.tickwork.memory.Pool;

/** The engine's pool, with holders that keep handles, as what outlives a tick should. */
final class TickworkHandles extends Churn {
    private final Pool<Particle> pool;
    private final long[] held;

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
        int sum = 0;
        for (int i = 0, count = pool.size(); i < count; i++) sum += pool.get(i).move();
        return sum;
    }
}

package dev.tickwork.benchmarks.pools;

import dev.tickwork.memory.Pool;

/** The engine's pool, with holders that keep plain references, which the pool has to look up. */
final class TickworkReferences extends Churn {
    private final Pool<Particle> pool;
    private final Particle[] held;

    TickworkReferences(int size) {
        super(size);
        pool = Pool.of(slotsFor(size), Particle.class);
        held = new Particle[size];
    }

    @Override
    void acquire(int holder, int serial) {
        Particle particle = pool.acquire();
        particle.launch(serial);
        held[holder] = particle;
    }

    @Override
    void free(int holder) {
        pool.release(held[holder]);
    }

    @Override
    long moveAll() {
        int sum = 0;
        for (int i = 0, count = pool.size(); i < count; i++) sum += pool.get(i).move();
        return sum;
    }
}

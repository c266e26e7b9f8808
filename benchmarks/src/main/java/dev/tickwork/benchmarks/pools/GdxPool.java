package dev.tickwork.benchmarks.pools;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Pool;

/** libGDX's pool with an unordered array of the live objects. It is spared the reset that the engine's pool does. */
final class GdxPool extends Churn {
    private final Pool<Particle.Listed> pool;
    private final Array<Particle.Listed> live;
    private final Particle.Listed[] held;

    GdxPool(int size) {
        super(size);
        pool = new Pool<>(size) {
            @Override
            protected Particle.Listed newObject() {
                return new Particle.Listed();
            }

            @Override
            protected void reset(Particle.Listed particle) {}
        };
        pool.fill(size);
        live = new Array<>(false, size);
        held = new Particle.Listed[size];
    }

    @Override
    void acquire(int holder, int serial) {
        Particle.Listed particle = pool.obtain();
        particle.launch(serial);
        particle.index = live.size;
        live.add(particle);
        held[holder] = particle;
    }

    @Override
    void free(int holder) {
        Particle.Listed particle = held[holder];
        live.peek().index = particle.index;
        live.removeIndex(particle.index);
        pool.free(particle);
    }

    @Override
    long moveAll() {
        int sum = 0;
        for (int i = 0, count = live.size; i < count; i++) sum += live.get(i).move();
        return sum;
    }
}

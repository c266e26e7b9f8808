package dev.tickwork.benchmarks.pools;

import org.apache.commons.pool2.BasePooledObjectFactory;
import org.apache.commons.pool2.PooledObject;
import org.apache.commons.pool2.impl.DefaultPooledObject;
import org.apache.commons.pool2.impl.GenericObjectPool;
import org.apache.commons.pool2.impl.GenericObjectPoolConfig;

/** Apache's general pool, with monitoring off and room to keep every idle object. */
final class CommonsPool extends ListChurn {
    private final GenericObjectPool<Particle.Listed> pool;

    CommonsPool(int size) {
        super(size);
        GenericObjectPoolConfig<Particle.Listed> config = new GenericObjectPoolConfig<>();
        config.setMaxTotal(slotsFor(size));
        config.setMaxIdle(slotsFor(size));
        config.setJmxEnabled(false);
        config.setBlockWhenExhausted(false);
        config.setCollectDetailedStatistics(false);
        pool = new GenericObjectPool<>(new Factory(), config);
    }

    @Override
    Particle.Listed take() {
        try {
            return pool.borrowObject();
        } catch (Exception e) {
            throw new IllegalStateException("commons-pool2 gave no object", e);
        }
    }

    @Override
    void giveBack(Particle.Listed particle) {
        pool.returnObject(particle);
    }

    @Override
    public void close() {
        pool.close();
    }

    private static final class Factory extends BasePooledObjectFactory<Particle.Listed> {
        @Override
        public Particle.Listed create() {
            return new Particle.Listed();
        }

        @Override
        public PooledObject<Particle.Listed> wrap(Particle.Listed particle) {
            return new DefaultPooledObject<>(particle);
        }
    }
}

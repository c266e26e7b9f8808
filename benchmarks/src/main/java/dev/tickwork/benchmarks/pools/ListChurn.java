package dev.tickwork.benchmarks.pools;

import java.util.ArrayList;

/** Keeps the live objects in an {@link ArrayList}, wherever they come from. */
abstract class ListChurn extends Churn {
    private final ArrayList<Particle.Listed> live;
    private final Particle.Listed[] held;

    ListChurn(int size) {
        super(size);
        live = new ArrayList<>(size);
        held = new Particle.Listed[size];
    }

    abstract Particle.Listed take();

    abstract void giveBack(Particle.Listed particle);

    @Override
    final void acquire(int holder, int serial) {
        Particle.Listed particle = take();
        particle.launch(serial);
        particle.index = live.size();
        live.add(particle);
        held[holder] = particle;
    }

    @Override
    final void free(int holder) {
        Particle.Listed particle = held[holder];
        Particle.Listed last = live.remove(live.size() - 1);
        if (last != particle) {
            last.index = particle.index;
            live.set(last.index, last);
        }
        giveBack(particle);
    }

    @Override
    final long moveAll() {
        int sum = 0;
        for (int i = 0, count = live.size(); i < count; i++) sum += live.get(i).move();
        return sum;
    }
}

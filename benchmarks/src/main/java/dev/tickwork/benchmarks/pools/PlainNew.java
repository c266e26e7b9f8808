package dev.tickwork.benchmarks.pools;

/** No pool: the garbage collector does the work. */
final class PlainNew extends ListChurn {
    PlainNew(int size) {
        super(size);
    }

    @Override
    Particle.Listed take() {
        return new Particle.Listed();
    }

    @Override
    void giveBack(Particle.Listed particle) {}
}

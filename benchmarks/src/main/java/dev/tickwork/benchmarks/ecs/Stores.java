package dev.tickwork.benchmarks.ecs;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Picks;

/** Makes and fills the contestants of both ECS workloads. */
final class Stores {
    /** Enough to replace each entity ten times over. */
    private static final int CHURN_ROUNDS = 100;

    private Stores() {}

    /** In the {@code churned} scene a random tenth of the entities has been destroyed and replaced, many times. */
    static Store filled(String impl, int size, String scene) {
        if (!scene.equals(Contest.USUAL) && !scene.equals("churned")) throw Contest.unknown("scene", scene);
        Store store = switch (impl) {
            case Contest.OURS -> new TickworkColumns(size);
            case "tickwork-classes" -> new TickworkStore(size);
            case Contest.BASELINE -> new SparseSets(size);
            case "artemis" -> new ArtemisStore(size);
            case "dominion" -> new DominionStore(size);
            case "ashley" -> new AshleyStore(size);
            default -> throw Contest.unknown("impl", impl);
        };
        for (int holder = 0; holder < size; holder++) spawn(store, holder);
        store.settle();
        Picks picks = new Picks(size / 10, size);
        for (int round = 0; round < CHURN_ROUNDS && scene.equals("churned"); round++) {
            int[] holders = picks.next();
            for (int holder : holders) store.destroy(holder);
            store.settle();
            for (int holder : holders) spawn(store, holder);
            store.settle();
        }
        return store;
    }

    private static void spawn(Store store, int holder) {
        store.spawn(holder, (float) (holder % 1000), holder / 1000f, holder % 7 - 2.5f, holder % 5 - 1.5f);
    }
}

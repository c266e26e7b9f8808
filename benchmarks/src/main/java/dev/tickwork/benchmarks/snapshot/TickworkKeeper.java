package dev.tickwork.benchmarks.snapshot;

import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;

/** The engine's snapshots, which find the objects from the root and restore them in place. */
final class TickworkKeeper implements Keeper {
    private final States states = new States(StateTypes.of(Thing.class));
    private final Snapshot snapshot = new Snapshot();
    private Thing[] saved = {};

    @Override
    public void save(Thing[] things) {
        saved = things;
        states.save(things, snapshot);
    }

    @Override
    public Thing[] restore() {
        states.restore(snapshot);
        return saved;
    }
}

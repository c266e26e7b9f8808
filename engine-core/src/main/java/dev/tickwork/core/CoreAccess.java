package dev.tickwork.core;

import dev.tickwork.core.internal.Access;
import dev.tickwork.core.internal.Definition;
import dev.tickwork.core.internal.GarbageMeter;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.core.internal.SceneStack;
import dev.tickwork.memory.States;
import java.util.List;

/** Lets the engine's modules into this package. {@link Access} finds it by name. */
enum CoreAccess implements Access {
    INSTANCE;

    @Override
    public Definition definition(Tickwork game) {
        return game.definition();
    }

    @Override
    public Definition definition(Simulation simulation) {
        return simulation.definition;
    }

    @Override
    public Simulation simulate(Definition definition, Config config) {
        return Simulation.start(definition, config);
    }

    @Override
    public SceneStack root(Simulation simulation) {
        return simulation.world();
    }

    @Override
    public States states(Simulation simulation) {
        return simulation.states();
    }

    @Override
    public List<Playing> cues(Simulation simulation) {
        return simulation.context.cues;
    }

    @Override
    public void measure(Simulation simulation, GarbageMeter meter) {
        simulation.meter = meter;
    }

    @Override
    public int index(Image image) {
        return image.index;
    }
}

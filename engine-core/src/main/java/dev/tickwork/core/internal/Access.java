package dev.tickwork.core.internal;

import dev.tickwork.core.Config;
import dev.tickwork.core.Image;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.memory.States;
import java.util.List;

/** What the engine's modules need of core's public classes, and games must not come to depend on. */
public interface Access {
    Access CORE = implementedBy("dev.tickwork.core.CoreAccess", Access.class);

    /** Returns the one constant of an enum that is hidden in an exported package, where it can reach what is private. */
    static <A> A implementedBy(String hiddenEnum, Class<A> type) {
        try {
            return type.cast(
                    Class.forName(hiddenEnum, true, type.getClassLoader()).getEnumConstants()[0]);
        } catch (ClassNotFoundException e) {
            throw new LinkageError(hiddenEnum + " was removed from its jar", e);
        }
    }

    Definition definition(Tickwork game);

    Definition definition(Simulation simulation);

    Simulation simulate(Definition definition, Config config);

    /** Returns the root of the state, for tools that look through all of it. */
    SceneStack root(Simulation simulation);

    /** Returns what snapshots, hashes and walks a simulation's {@link #root}. */
    States states(Simulation simulation);

    /** Returns the effects that the last tick asked for. The list and its cues are reused by the next step. */
    List<Playing> cues(Simulation simulation);

    void measure(Simulation simulation, GarbageMeter meter);

    /** Returns a small number for a renderer to index its tables by. It differs from run to run. */
    int index(Image image);
}

package dev.tickwork.ui.internal.debug;

import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Simulation;
import dev.tickwork.math.Outlined;
import dev.tickwork.memory.Pool;
import dev.tickwork.memory.StateException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Finds the pools and the outlined objects in a state. A search walks all of it, so it is repeated only rarely. */
final class StateSearch {
    private static final int MAX_FOUND = 64;
    private static final int SECONDS_BETWEEN = 2;

    record NamedPool(String path, Pool<?> pool) {}

    final List<NamedPool> pools = new ArrayList<>();
    final List<Outlined> outlined = new ArrayList<>();

    /** Whether the state holds something that cannot be walked, which plain local play allows. */
    boolean refused;

    private @Nullable Game scene;
    private long tick;

    @SuppressWarnings("ReferenceEquality") // A loaded state has equal scenes but other pools.
    void refresh(Simulation simulation) {
        Game top = simulation.scene(Game.class);
        long interval = (long) SECONDS_BETWEEN * simulation.definition().ticksPerSecond();
        if (top == scene && simulation.tick() >= tick && simulation.tick() < tick + interval) {
            return;
        }
        scene = top;
        tick = simulation.tick();
        pools.clear();
        outlined.clear();
        try {
            simulation
                    .states()
                    .find(simulation.root(), Pool.class, MAX_FOUND)
                    .forEach((path, pool) -> pools.add(new NamedPool(path.replaceFirst("^game\\.", ""), pool)));
            // A scene that is covered must not have its shapes drawn over the one that covers it.
            Object shown = top instanceof Scene above && above.isOverlay() ? simulation.root() : top;
            outlined.addAll(
                    simulation.states().find(shown, Outlined.class, MAX_FOUND).values());
            refused = false;
        } catch (StateException e) {
            if (!refused) {
                LoggerFactory.getLogger(StateSearch.class)
                        .warn("The debug overlay cannot look for pools and bodies: {}", e.getMessage());
            }
            refused = true;
        }
    }
}

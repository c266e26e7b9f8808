package dev.tickwork.ui.internal;

import static dev.tickwork.ui.internal.UiAccess.UI;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.Playing;
import dev.tickwork.ui.Particles;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * The bursts that are in the air, oldest first, in reused records. A particle's place is a function of its
 * burst's age, so a tick costs nothing for it, and a run that never draws pays only for noting each cue.
 */
final class ParticlePool {
    private static final Particles UNUSED = Particles.burst(1);

    /** So many records are made ahead, so that a busy moment makes none. */
    private static final int USUAL_BURSTS = 256;

    private static final class Burst {
        Particles particles = UNUSED;
        final Playing cue = new Playing(UNUSED);
        long tick;
        long seed;
    }

    // Loops go round the queue by taking from its head and adding to its tail, which needs no iterator.
    private final ArrayDeque<Burst> bursts = new ArrayDeque<>(USUAL_BURSTS);
    private final ArrayDeque<Burst> spare = new ArrayDeque<>(USUAL_BURSTS);
    private final float ticksPerSecond;
    private int alive;
    private long tickOfLastCue = -1;
    private int cuesThisTick;
    private @Nullable Game backdrop;

    ParticlePool(int ticksPerSecond) {
        this.ticksPerSecond = ticksPerSecond;
        while (spare.size() < USUAL_BURSTS) {
            spare.add(new Burst());
        }
    }

    /** Returns how much of the capacity is taken. A burst holds its share until its longest life is over. */
    int alive() {
        return alive;
    }

    void add(Particles particles, Playing cue, long tick) {
        if (tick != tickOfLastCue) {
            tickOfLastCue = tick;
            cuesThisTick = 0;
            dropEnded(tick);
        }
        while (alive + UI.count(particles) > UiAccess.MAX_PARTICLES) {
            recycle(bursts.removeFirst());
        }
        Burst burst = spare.isEmpty() ? new Burst() : spare.removeLast();
        bursts.addLast(burst);
        alive += UI.count(particles);
        burst.particles = particles;
        burst.cue
                .at(cue.x(), cue.y())
                .color(cue.color())
                .strength(cue.strength())
                .angle(cue.angle());
        burst.tick = tick;
        // From the tick, so that a replay and a screenshot show what the player saw.
        burst.seed = (tick << 32) + (long) cuesThisTick++ * 2 * UiAccess.MAX_PARTICLES;
    }

    /** Drops the bursts of a scene that has gone. Those of this tick stay, since the new scene may have played them. */
    @SuppressWarnings("ReferenceEquality") // A scene that replaces an equal one is still a change.
    void follow(Simulation simulation) {
        Game top = simulation.scene(Game.class);
        if (top == backdrop || (top instanceof Scene scene && scene.isOverlay())) {
            return;
        }
        // Without a backdrop, the run began or jumped under an overlay, and this is the scene that showed behind it.
        while (backdrop != null && !bursts.isEmpty() && bursts.getFirst().tick < simulation.tick()) {
            recycle(bursts.removeFirst());
        }
        backdrop = top;
    }

    void clear() {
        while (!bursts.isEmpty()) {
            recycle(bursts.removeFirst());
        }
        tickOfLastCue = -1;
        backdrop = null;
    }

    void draw(Canvas canvas) {
        dropEnded(canvas.tick());
        for (int left = bursts.size(); left > 0; left--) {
            Burst burst = bursts.removeFirst();
            bursts.addLast(burst);
            float ticks = (float) (canvas.tick() - burst.tick) + canvas.view().alpha();
            UI.draw(burst.particles, canvas, burst.cue, burst.seed, ticks / ticksPerSecond);
        }
    }

    private void dropEnded(long tick) {
        for (int left = bursts.size(); left > 0; left--) {
            Burst burst = bursts.removeFirst();
            if ((float) (tick - burst.tick) >= UI.life(burst.particles) * ticksPerSecond) {
                recycle(burst);
            } else {
                bursts.addLast(burst);
            }
        }
    }

    private void recycle(Burst burst) {
        alive -= UI.count(burst.particles);
        spare.addLast(burst);
    }
}

package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.TickListener;
import java.util.ArrayDeque;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The bursts that are in the air, oldest first, in reused records. A particle's place is a function of its
 * burst's age, so a tick costs nothing for it, and a run that never draws pays only for noting each cue.
 */
final class ParticlePool implements EffectReceiver, RunListener, TickListener, Overlay {
    /** The most particles alive at once. Past that, the oldest bursts give way to new ones. */
    static final int CAPACITY = 8192;

    private static final Particles UNUSED = Particles.burst(1);

    /** So many records are made ahead, so that a busy moment makes none. */
    private static final int USUAL_BURSTS = 256;

    private static final class Burst {
        Particles particles = UNUSED;
        final PlayedEffect cue = new PlayedEffect(UNUSED);
        long tick;
        long seed;
    }

    // Loops go round the queue by taking from its head and adding to its tail, which needs no iterator.
    private final ArrayDeque<Burst> bursts = new ArrayDeque<>(USUAL_BURSTS);
    private final ArrayDeque<Burst> spare = new ArrayDeque<>(USUAL_BURSTS);
    private final float ticksPerSecond;
    private final LongSupplier shownTick;
    private int alive;
    private long tickOfLastCue = -1;
    private int cuesThisTick;
    private @Nullable Game backdrop;

    ParticlePool(int ticksPerSecond, LongSupplier shownTick) {
        this.shownTick = shownTick;
        this.ticksPerSecond = ticksPerSecond;
        while (spare.size() < USUAL_BURSTS) {
            spare.add(new Burst());
        }
    }

    /** Returns how much of the capacity is taken. A burst holds its share until its longest life is over. */
    int alive() {
        return alive;
    }

    @Override
    public void receive(PlayedEffect played) {
        if (played.effect() instanceof Particles particles) {
            add(particles, played, shownTick.getAsLong());
        }
    }

    void add(Particles particles, PlayedEffect cue, long tick) {
        if (tick != tickOfLastCue) {
            tickOfLastCue = tick;
            cuesThisTick = 0;
            dropEnded(tick);
        }
        while (alive + particles.count > CAPACITY) {
            recycle(bursts.removeFirst());
        }
        Burst burst = spare.isEmpty() ? new Burst() : spare.removeLast();
        bursts.addLast(burst);
        alive += particles.count;
        burst.particles = particles;
        burst.cue
                .at(cue.x(), cue.y())
                .color(cue.color())
                .strength(cue.strength())
                .angle(cue.angle());
        burst.tick = tick;
        // From the tick, so that a replay and a screenshot show what the player saw.
        burst.seed = (tick << 32) + (long) cuesThisTick++ * 2 * CAPACITY;
    }

    /** Drops the bursts of a scene that has gone. Those of this tick stay, since the new scene may have played them. */
    @Override
    @SuppressWarnings("ReferenceEquality") // A scene that replaces an equal one is still a change.
    public void shown(Simulation simulation) {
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

    @Override
    public void start(Simulation simulation) {
        clear();
    }

    @Override
    public void started(Simulation simulation) {
        shown(simulation);
    }

    @Override
    public void jumped(Simulation simulation) {
        clear();
        shown(simulation);
    }

    private void clear() {
        while (!bursts.isEmpty()) {
            recycle(bursts.removeFirst());
        }
        tickOfLastCue = -1;
        backdrop = null;
    }

    @Override
    public void drawOverlay(Canvas canvas) {}

    @Override
    public void drawInWorld(Canvas canvas) {
        dropEnded(canvas.tick());
        for (int left = bursts.size(); left > 0; left--) {
            Burst burst = bursts.removeFirst();
            bursts.addLast(burst);
            float ticks = (float) (canvas.tick() - burst.tick) + canvas.view().alpha();
            burst.particles.draw(canvas, burst.cue, burst.seed, ticks / ticksPerSecond);
        }
    }

    private void dropEnded(long tick) {
        for (int left = bursts.size(); left > 0; left--) {
            Burst burst = bursts.removeFirst();
            if ((float) (tick - burst.tick) >= burst.particles.maxLife * ticksPerSecond) {
                recycle(burst);
            } else {
                bursts.addLast(burst);
            }
        }
    }

    private void recycle(Burst burst) {
        alive -= burst.particles.count;
        spare.addLast(burst);
    }
}

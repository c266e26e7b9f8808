package dev.tickwork.ui.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Cue;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Host;
import dev.tickwork.core.spi.Plugin;
import dev.tickwork.ui.Particles;

/** The UI's part in one run. */
final class UiPlugin implements Plugin {
    private final Host host;
    private final ParticlePool particles;

    UiPlugin(Host host) {
        this.host = host;
        particles = new ParticlePool(host.definition().ticksPerSecond());
    }

    @Override
    public void started(Simulation simulation) {
        particles.follow(simulation);
    }

    @Override
    public void cue(Cue cue) {
        if (cue.effect() instanceof Particles burst) {
            particles.add(burst, cue, host.simulation().tick());
        }
    }

    @Override
    public void shown(Simulation simulation) {
        particles.follow(simulation);
    }

    @Override
    public void jumped(Simulation simulation) {
        particles.clear();
        particles.follow(simulation);
    }

    @Override
    public void draw(Canvas canvas) {
        particles.draw(canvas);
    }
}

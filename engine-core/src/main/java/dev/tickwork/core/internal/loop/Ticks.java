package dev.tickwork.core.internal.loop;

import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Effect;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.BuiltInEffects;
import dev.tickwork.core.internal.SimulationAccess;
import dev.tickwork.core.internal.StepProbe;
import dev.tickwork.core.internal.view.LocalView;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.EffectPlayer;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.core.spi.TickListener;
import java.util.List;

/** Runs ticks for the driver, and tells the parts and the view what became of each. */
final class Ticks implements Stepper, Steering, EffectPlayer {
    private final CurrentRun run;
    private final Parts parts;
    private final LocalView view;
    private final PlayedEffect outsideSteps = new PlayedEffect(BuiltInEffects.SHAKE);

    Ticks(CurrentRun run, Parts parts, LocalView view) {
        this.run = run;
        this.parts = parts;
        this.view = view;
    }

    /** Applies the probes and the sync test to the shown simulation. */
    void watch(Simulation shown) {
        SimulationAccess.get().probeWith(shown, parts.all(StepProbe.class));
        if (run.options().has(Options.SYNC_TEST)) {
            shown.withSyncTest();
        }
    }

    @Override
    public Driver setDriver(Driver driver) {
        Driver previous = run.driver();
        run.replace(driver);
        return previous;
    }

    @Override
    public Simulation setSimulation(Simulation simulation) {
        Simulation previous = run.simulation();
        run.replace(simulation);
        watch(simulation);
        return previous;
    }

    @Override
    public void jumped() {
        view.cut();
        for (TickListener listener : parts.tickListeners) listener.jumped(run.simulation());
    }

    @Override
    public void stepConfirmed() {
        Simulation shown = run.simulation();
        step(shown);
        playEffects(shown, false);
        shown();
        settle(shown);
    }

    @Override
    public void step(Simulation simulation) {
        long tick = simulation.tick() + 1;
        try {
            simulation.step();
        } catch (DesyncException e) {
            throw e;
        } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
            parts.crashed(simulation, tick, e);
            throw e;
        }
    }

    @Override
    public void shown() {
        view.camera().settle(1f / view.ticksPerSecond());
        for (TickListener listener : parts.tickListeners) listener.shown(run.simulation());
    }

    @Override
    public void settle(Simulation confirmed) {
        run.countTick();
        for (TickListener listener : parts.tickListeners) listener.settled(confirmed);
        playEffects(confirmed, true);
    }

    /** Plays what the first scene asked for as it entered. Of the effects that wait for a tick, only a change of run is. */
    void playOpeningEffects(Simulation built) {
        for (PlayedEffect played : built.effects()) {
            Effect effect = played.effect();
            if (!played.waitsForConfirmation()
                    || effect.equals(BuiltInEffects.END_RUN)
                    || effect instanceof BuiltInEffects.StartRun) {
                play(played);
            }
        }
    }

    private void playEffects(Simulation source, boolean thoseThatWait) {
        List<PlayedEffect> effects = source.effects();
        for (int i = 0; i < effects.size(); i++) {
            if (effects.get(i).waitsForConfirmation() == thoseThatWait) {
                play(effects.get(i));
            }
        }
    }

    @Override
    public void play(Effect effect) {
        play(outsideSteps.reset(effect));
    }

    @Override
    public void play(PlayedEffect played) {
        if (played.seat() != PlayedEffect.UNSET && !view.isLocal(played.seat())) {
            return;
        }
        Effect effect = played.effect();
        if (effect.equals(BuiltInEffects.SHAKE)) {
            view.camera().shake(played.strength());
        } else if (effect.equals(BuiltInEffects.QUIT)) {
            run.end(new Ending(run.driver().isPlayback() ? Ending.Reason.FINISHED : Ending.Reason.QUIT));
        } else if (effect.equals(BuiltInEffects.END_RUN)) {
            if (!run.driver().isPlayback()) run.endRun();
        } else if (effect instanceof BuiltInEffects.StartRun start) {
            if (run.driver().isServer()) run.endRun();
            else if (!run.driver().isPlayback()) run.startRun(start.options());
        } else {
            for (EffectReceiver receiver : parts.effectReceivers) receiver.receive(played);
        }
    }
}

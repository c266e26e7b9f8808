package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.EffectReceiver;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.TickListener;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Shows transitions. How far one has got follows from the tick, so it keeps to pause, slow motion and replays. */
@SuppressWarnings("ReferenceEquality") // A scene that replaces an equal one is still a change.
final class Curtain implements RunListener, TickListener, EffectReceiver, Overlay {
    /** A rollback builds a new scene afresh. One of the same class that comes this soon after is taken for that. */
    private static final int REBUILT_TICKS = 30;

    private final @Nullable Transition usual;
    private final LongSupplier now;
    private @Nullable Transition showing;

    /** The tick at which it covers everything. */
    private long closedAt;

    private boolean covers;
    private @Nullable Game scene;
    private int level;

    // The last change of scene.
    private @Nullable Game sceneBefore;
    private int levelBefore;
    private long changedAt;

    Curtain(@Nullable Transition usual, LongSupplier now) {
        this.usual = usual;
        this.now = now;
    }

    @Override
    public void started(Simulation simulation) {
        jumped(simulation);
    }

    @Override
    public void jumped(Simulation simulation) {
        showing = null;
        sceneBefore = null;
        level = simulation.lowestShowingLevel();
        scene = simulation.scenes().get(level);
    }

    @Override
    public void receive(PlayedEffect played) {
        if (played.effect() instanceof Transition transition) {
            showing = transition;
            closedAt = now.getAsLong() + transition.ticks();
            covers = true;
        }
    }

    @Override
    public void shown(Simulation simulation) {
        int nextLevel = simulation.lowestShowingLevel(); // Opening or closing an overlay is no change of scene.
        Game next = simulation.scenes().get(nextLevel);
        Game last = scene;
        if (next == last) return;
        long tick = simulation.tick();
        boolean soon = sceneBefore != null && tick - changedAt <= REBUILT_TICKS;
        if (soon && next == sceneBefore && nextLevel == levelBefore && nextLevel == level) {
            // The scene was replaced only in a wrong prediction.
            showing = null;
            sceneBefore = null;
        } else if (!soon || last == null || next.getClass() != last.getClass() || nextLevel != level) {
            boolean played = showing != null && covers && tick <= closedAt + showing.ticks();
            showing = played ? showing : usual;
            covers = false;
            closedAt = changedAt = tick;
            sceneBefore = last;
            levelBefore = level;
        }
        scene = next;
        level = nextLevel;
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (showing == null) return;
        float since = canvas.tick() - closedAt + canvas.view().alpha() - 1;
        float share = 1 - (covers ? Math.abs(since) : Math.max(0, since)) / showing.ticks();
        if (share > 0) showing.draw(canvas, share, covers && since < 0);
    }
}

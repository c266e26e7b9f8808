package dev.tickwork.core.internal.check;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.internal.view.BlankCanvas;
import dev.tickwork.core.internal.view.LocalView;
import dev.tickwork.core.internal.view.RunRequests;
import dev.tickwork.core.spi.Definition;
import java.util.List;

/** Draws a simulation as the machines of a match would, with no renderer, to find a drawing that changes it. */
final class DrawCheck {
    private static final float[] ALPHAS = {0, 0.5f, 1};
    private static final long FIRST_SEAT = 1;
    private static final long SPECTATOR = 0;

    private final LocalView view;
    private final Canvas canvas;

    DrawCheck(Definition game) {
        view = new LocalView(game, RunRequests.IGNORED, role -> role.isInstance(game) ? game : null);
        canvas = new BlankCanvas(view);
    }

    /** Draws one frame, and returns whether the state still has this hash. Positions glide from here in the next. */
    boolean oneFrameKeeps(Simulation game, long hash) {
        return keeps(game, hash, FIRST_SEAT, 1);
    }

    /** Returns whether the state has this hash after each frame. If not, it is left as the first such frame left it. */
    boolean everyFrameKeeps(Simulation game, long hash) {
        for (float alpha : ALPHAS) {
            if (!keeps(game, hash, FIRST_SEAT, alpha)) return false;
        }
        if (!view.takeSeatsAsked()) return true;
        // The other machines take the fractions in turn, since each frame costs a hash of the whole state.
        float alpha = ALPHAS[(int) (game.tick() % ALPHAS.length)];
        int seats = game.config().seats();
        for (int seat = 1; seat < seats; seat++) {
            if (!keeps(game, hash, 1L << seat, alpha)) return false;
        }
        long allAtOneMachine = -1L >>> (Long.SIZE - seats);
        return keeps(game, hash, SPECTATOR, alpha) && (seats == 1 || keeps(game, hash, allAtOneMachine, alpha));
    }

    private boolean keeps(Simulation game, long hash, long localSeats, float alpha) {
        view.setLocalSeats(localSeats);
        view.beginFrame(game.tick(), alpha, 1f / (view.ticksPerSecond() * ALPHAS.length));
        List<Game> scenes = game.scenes();
        int lowest = game.lowestShowingLevel();
        for (int level = 0; level < scenes.size(); level++) {
            Game scene = scenes.get(level);
            try {
                if (level >= lowest) scene.draw(canvas);
                scene.assets(asset -> {});
            } catch (RuntimeException ignored) {
                // A draw may need what only a real run has. What it changed until then still counts.
            }
        }
        view.dropRequests();
        return game.hash() == hash;
    }
}

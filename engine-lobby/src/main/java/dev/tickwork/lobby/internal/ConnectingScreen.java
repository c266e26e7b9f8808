package dev.tickwork.lobby.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.ui.Ui;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows while a match that the game started is being prepared, and lets the player give up. */
final class ConnectingScreen implements Overlay, RunListener {
    private final Run run;
    private @Nullable Preparation match;

    ConnectingScreen(Run run) {
        this.run = run;
    }

    /** The match's preparation is the last that was added before this module's turn. */
    void awaitRun(List<Preparation> preparations) {
        match = preparations.isEmpty() ? null : preparations.get(preparations.size() - 1);
    }

    @Override
    public void start(Simulation simulation) {
        match = null;
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (match == null) return;
        Ui ui = Ui.of(canvas);
        // This covers the engine's own banner, which says the same.
        canvas.rect(0, 0, canvas.width(), canvas.height()).color(Look.theme(ui).panel());
        canvas.flush();
        ui.verbatim().dialog(ui.view().texts().translate(match.status()));
        boolean cancels = ui.button("tickwork.online.cancel");
        if ((ui.back() || cancels) && !run.isOver()) ui.view().endRun();
        ui.end();
    }
}

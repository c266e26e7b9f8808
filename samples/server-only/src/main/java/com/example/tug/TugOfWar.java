package com.example.tug;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Pilot;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;

/** Two players hammer a key. Run it with {@code --serve PORT --players 2}. */
public final class TugOfWar implements Game {
    enum Action {
        PULL
    }

    private int rope;

    public static void main(String[] args) {
        Tickwork.game("Tug of war", TugOfWar::new)
                .seats(2)
                .bind(Action.PULL, Key.SPACE)
                .run(args);
    }

    @Override
    public void step(Tick tick) {
        if (tick.seat(0).pressed(Action.PULL)) rope--;
        if (tick.seat(1).pressed(Action.PULL)) rope++;
    }

    @Override
    public void draw(Canvas canvas) {
        canvas.circle(canvas.width() / 2f + 4 * rope, canvas.height() / 2f, 12);
    }

    @Override
    public void autopilot(Pilot pilot) {
        pilot.tapEvery(6 + pilot.seat(), Action.PULL);
    }
}

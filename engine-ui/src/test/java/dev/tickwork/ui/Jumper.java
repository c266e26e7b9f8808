package dev.tickwork.ui;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;

/** A game for two that counts the first player's jumps. */
public final class Jumper implements Game {
    public enum Action {
        MOVE_LEFT,
        JUMP,
        CONFIRM
    }

    int jumps;

    public static Tickwork game() {
        return Tickwork.game("Jumper", Jumper::new)
                .size(320, 180)
                .seats(2)
                .bind(Action.MOVE_LEFT, Key.LEFT, Key.A, Pad.LEFT)
                .bind(Action.JUMP, Key.SPACE, Pad.A)
                .bind(Action.CONFIRM, Key.ENTER, Key.SPACE)
                .bind(1, Action.JUMP, Key.I);
    }

    @Override
    public void step(Tick tick) {
        jumps += tick.seat(0).pressed(Action.JUMP) ? 1 : 0;
    }

    @Override
    public void draw(Canvas canvas) {}
}

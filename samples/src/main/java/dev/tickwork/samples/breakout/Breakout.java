package dev.tickwork.samples.breakout;

import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.lobby.Online;
import dev.tickwork.replay.Rewind;
import dev.tickwork.samples.common.EndScreen;

/** Breakout for one to four players. Start reading at {@link Level}, which holds the rules. */
public final class Breakout {
    static final int WIDTH = 480;
    static final int HEIGHT = 270;

    enum Action {
        LEFT,
        RIGHT,
        FIRE
    }

    private Breakout() {}

    public static void main(String[] args) {
        game().run(args);
    }

    public static Tickwork game() {
        return Tickwork.game("Breakout", Menu::new)
                .size(WIDTH, HEIGHT)
                .statePackages(EndScreen.class)
                .seats(4)
                .bind(Action.LEFT, Key.LEFT, Key.A, Pad.LEFT, Pad.STICK_LEFT)
                .bind(Action.RIGHT, Key.RIGHT, Key.D, Pad.RIGHT, Pad.STICK_RIGHT)
                .bind(Action.FIRE, Key.SPACE, Key.ENTER, Mouse.LEFT, Pad.A)
                .bind(1, Action.LEFT, Key.J)
                .bind(1, Action.RIGHT, Key.L)
                .bind(1, Action.FIRE, Key.I)
                .uses(Art.SHEET)
                .uses(Sounds.EFFECTS)
                .with(Online.screen())
                .with(Rewind.whileHeld(Key.R, Pad.Y))
                .timeKeys();
    }
}

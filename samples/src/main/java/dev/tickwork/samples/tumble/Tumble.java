package dev.tickwork.samples.tumble;

import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TouchScreen;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.lobby.Online;
import dev.tickwork.replay.Rewind;
import dev.tickwork.samples.common.EndScreen;

/** Tumble: one to four catapults against tin knights in their towers. Start reading at {@link Level}. */
public final class Tumble {
    static final int WIDTH = 640;
    static final int HEIGHT = 360;

    enum Action {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        THROW
    }

    private Tumble() {}

    public static void main(String[] args) {
        game().run(args);
    }

    public static Tickwork game() {
        return Tickwork.game("Tumble", Menu::new)
                .size(WIDTH, HEIGHT)
                .statePackages(EndScreen.class)
                .seats(4)
                .bind(Action.UP, Key.UP, Pad.UP, Pad.STICK_UP)
                .bind(Action.DOWN, Key.DOWN, Pad.DOWN, Pad.STICK_DOWN)
                .bind(Action.LEFT, Key.LEFT, Pad.LEFT, Pad.STICK_LEFT)
                .bind(Action.RIGHT, Key.RIGHT, Pad.RIGHT, Pad.STICK_RIGHT)
                .bind(Action.THROW, Key.SPACE, Key.ENTER, Mouse.LEFT, Pad.A)
                .bind(1, Action.UP, Key.W)
                .bind(1, Action.DOWN, Key.S)
                .bind(1, Action.LEFT, Key.A)
                .bind(1, Action.RIGHT, Key.D)
                .bind(1, Action.THROW, Key.Q)
                .bind(2, Action.UP, Key.I)
                .bind(2, Action.DOWN, Key.K)
                .bind(2, Action.LEFT, Key.J)
                .bind(2, Action.RIGHT, Key.L)
                .bind(2, Action.THROW, Key.U)
                .bind(3, Action.UP, Key.T)
                .bind(3, Action.DOWN, Key.G)
                .bind(3, Action.LEFT, Key.F)
                .bind(3, Action.RIGHT, Key.H)
                .bind(3, Action.THROW, Key.Y)
                .uses(Art.FILES)
                .uses(Sounds.EFFECTS)
                .with(Art.THEME)
                .with(TouchScreen.POINTER_ONLY)
                .with(Online.screen())
                .with(Rewind.whileHeld(Key.R, Pad.Y))
                .timeKeys();
    }
}

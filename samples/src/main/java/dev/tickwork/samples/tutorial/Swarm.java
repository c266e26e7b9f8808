package dev.tickwork.samples.tutorial;

import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.lobby.Online;
import dev.tickwork.replay.Rewind;

/** A twin-stick shooter for one to four players. */
public final class Swarm {
    static final int WIDTH = 1000; // of the arena, which is larger than the screen
    static final int HEIGHT = 640;

    enum Action {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        AIM_LEFT,
        AIM_RIGHT,
        AIM_UP,
        AIM_DOWN,
        FIRE,
        START
    }

    private Swarm() {}

    public static void main(String[] args) {
        game().run(args);
    }

    public static Tickwork game() {
        return Tickwork.game("Swarm", Arena::new)
                .size(640, 360)
                .seats(4)
                .bind(Action.LEFT, Key.A, Pad.STICK_LEFT)
                .bind(Action.RIGHT, Key.D, Pad.STICK_RIGHT)
                .bind(Action.UP, Key.W, Pad.STICK_UP)
                .bind(Action.DOWN, Key.S, Pad.STICK_DOWN)
                .bind(Action.AIM_LEFT, Key.LEFT, Pad.AIM_LEFT)
                .bind(Action.AIM_RIGHT, Key.RIGHT, Pad.AIM_RIGHT)
                .bind(Action.AIM_UP, Key.UP, Pad.AIM_UP)
                .bind(Action.AIM_DOWN, Key.DOWN, Pad.AIM_DOWN)
                .bind(Action.FIRE, Mouse.LEFT)
                .bind(Action.START, Key.ENTER, Pad.A)
                .with(Online.screen())
                .with(Rewind.whileHeld(Key.R));
    }
}

package dev.tickwork.samples.maze;

import dev.tickwork.assets.AsciiMap;
import dev.tickwork.core.Hints;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.lobby.Online;
import dev.tickwork.replay.Rewind;
import dev.tickwork.samples.common.EndScreen;

/** Burrow Blast: a maze chase with dynamite for one to four moles. Start reading at {@link Level}. */
public final class Maze {
    static final int WIDTH = 480;
    static final int HEIGHT = 270;

    enum Action {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        BOMB
    }

    private Maze() {}

    public static void main(String[] args) {
        game().run(args);
    }

    public static Tickwork game() {
        return Tickwork.game("Maze", Menu::of)
                .size(WIDTH, HEIGHT)
                .statePackages(EndScreen.class)
                .seats(4)
                .fileOption("--map", "play this text map: # wall, . coin, o power-up, + block, P player, E enemy")
                .bind(Action.UP, Key.UP, Pad.UP, Pad.STICK_UP)
                .bind(Action.DOWN, Key.DOWN, Pad.DOWN, Pad.STICK_DOWN)
                .bind(Action.LEFT, Key.LEFT, Pad.LEFT, Pad.STICK_LEFT)
                .bind(Action.RIGHT, Key.RIGHT, Pad.RIGHT, Pad.STICK_RIGHT)
                .bind(Action.BOMB, Key.SPACE, Key.ENTER, Pad.A)
                .bind(1, Action.UP, Key.W)
                .bind(1, Action.DOWN, Key.S)
                .bind(1, Action.LEFT, Key.A)
                .bind(1, Action.RIGHT, Key.D)
                .bind(1, Action.BOMB, Key.Q)
                .bind(2, Action.UP, Key.I)
                .bind(2, Action.DOWN, Key.K)
                .bind(2, Action.LEFT, Key.J)
                .bind(2, Action.RIGHT, Key.L)
                .bind(2, Action.BOMB, Key.U)
                .bind(3, Action.UP, Key.T)
                .bind(3, Action.DOWN, Key.G)
                .bind(3, Action.LEFT, Key.F)
                .bind(3, Action.RIGHT, Key.H)
                .bind(3, Action.BOMB, Key.Y)
                .uses(Level.MAPS.toArray(AsciiMap[]::new))
                .uses(Art.FILES)
                .uses(Sounds.EFFECTS)
                .with(Art.THEME)
                .with(Online.screen())
                .with(Rewind.whileHeld(Key.R, Pad.Y))
                .with(Hints.NONE.rule(Level.class, "lives are never fewer than none", level -> level.crew.lives >= 0))
                .timeKeys();
    }
}

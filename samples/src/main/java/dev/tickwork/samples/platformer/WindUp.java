package dev.tickwork.samples.platformer;

import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Asset;
import dev.tickwork.core.Config;
import dev.tickwork.core.Hints;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.input.Chord;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.lobby.Online;
import dev.tickwork.replay.Rewind;
import dev.tickwork.samples.common.EndScreen;
import java.util.List;

/** A platformer for one to four clockwork robots. Start reading at {@link Level}, which holds the rules. */
public final class WindUp {
    static final int WIDTH = 384;
    static final int HEIGHT = 216;
    static final int SEATS = 4;
    static final List<TileMap> MAPS = List.of(
            TileMap.of("platformer/meadow.tmx"),
            TileMap.of("platformer/cavern.tmx"),
            TileMap.of("platformer/works.tmx"));

    enum Action {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        JUMP,
        FIRE,
        HIGH_JUMP,
        ACCEPT
    }

    private WindUp() {}

    public static void main(String[] args) {
        game().run(args);
    }

    public static Tickwork game() {
        Tickwork game = Tickwork.game("Platformer", (Config config) -> new Menu(maps(config)))
                .size(WIDTH, HEIGHT)
                .statePackages(EndScreen.class)
                .seats(SEATS)
                .bind(Action.LEFT, Pad.LEFT, Pad.STICK_LEFT)
                .bind(Action.RIGHT, Pad.RIGHT, Pad.STICK_RIGHT)
                .bind(Action.UP, Pad.UP, Pad.STICK_UP)
                .bind(Action.DOWN, Pad.DOWN, Pad.STICK_DOWN)
                .bind(Action.JUMP, Key.Z, Pad.A)
                .bind(Action.FIRE, Pad.X, Pad.B)
                .bind(Action.HIGH_JUMP, Chord.of(Key.UP, Key.Z))
                .bind(Action.HIGH_JUMP, Chord.of(Pad.UP, Pad.A))
                .bind(Action.HIGH_JUMP, Chord.of(Pad.STICK_UP, Pad.A))
                .bind(Action.ACCEPT, Key.ENTER, Pad.A)
                .fileOption("--map", "play this Tiled map instead of the three levels")
                .uses(MAPS.toArray(new Asset[0]))
                .uses(Art.SHEETS)
                .uses(Sounds.EFFECTS)
                .with(Art.THEME)
                .with(Online.screen())
                .with(Rewind.whileHeld(Key.R, Pad.Y))
                .with(Hints.NONE
                        .progress(Level.class, level -> -Math.abs(level.course.goalX() - level.heroes.get(0).footingX))
                        .rule(
                                Level.class,
                                "nobody has too many hearts",
                                level -> level.heroes.stream().allMatch(hero -> hero.hearts <= Hero.HEARTS)))
                .timeKeys();
        bindKeys(game, 0, Key.LEFT, Key.RIGHT, Key.UP, Key.DOWN, Key.SPACE, Key.X);
        bindKeys(game, 1, Key.A, Key.D, Key.W, Key.S, Key.F, Key.G);
        bindKeys(game, 2, Key.J, Key.L, Key.I, Key.K, Key.O, Key.U);
        return game;
    }

    private static void bindKeys(Tickwork game, int player, Key left, Key right, Key up, Key down, Key jump, Key fire) {
        game.bind(player, Action.LEFT, left)
                .bind(player, Action.RIGHT, right)
                .bind(player, Action.UP, up)
                .bind(player, Action.DOWN, down)
                .bind(player, Action.JUMP, jump)
                .bind(player, Action.ACCEPT, jump)
                .bind(player, Action.FIRE, fire)
                .bind(player, Action.HIGH_JUMP, Chord.of(up, jump));
    }

    private static List<TileMap> maps(Config config) {
        String file = config.option("--map");
        if (file == null) return MAPS;
        List<TileMap> maps = List.of(TileMap.of(file));
        try {
            // Building the level finds what is wrong with the map now, and not after the menu.
            var unused = new Level(new Journey(maps), 0);
        } catch (IllegalArgumentException pastALimit) {
            throw new TickworkException(file + ": " + pastALimit.getMessage(), pastALimit);
        }
        return maps;
    }
}

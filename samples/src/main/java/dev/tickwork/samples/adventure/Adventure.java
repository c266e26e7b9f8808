package dev.tickwork.samples.adventure;

import dev.tickwork.assets.TileMap;
import dev.tickwork.core.Config;
import dev.tickwork.core.Font;
import dev.tickwork.core.Hints;
import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.lobby.Online;
import dev.tickwork.replay.Rewind;
import dev.tickwork.samples.common.EndScreen;
import dev.tickwork.ui.PauseMenu;
import dev.tickwork.ui.Translations;
import java.util.List;

/** The Lost Light, a top-down adventure for one to four players. Start reading at {@link Area}. */
public final class Adventure {
    static final int WIDTH = 320;
    static final int HEIGHT = 180;
    static final TileMap HARBOUR = TileMap.of("adventure/maps/harbour.tmx");

    private static final List<Quest.Goal> GOALS = List.of(Quest.Goal.values());

    enum Action {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        USE
    }

    private Adventure() {}

    public static void main(String[] args) {
        game().run(args);
    }

    public static Tickwork game() {
        return Tickwork.game("Adventure", Adventure::title)
                .size(WIDTH, HEIGHT)
                .statePackages(EndScreen.class)
                .seats(4)
                .bind(Action.LEFT, Key.LEFT, Key.A, Pad.LEFT, Pad.STICK_LEFT)
                .bind(Action.RIGHT, Key.RIGHT, Key.D, Pad.RIGHT, Pad.STICK_RIGHT)
                .bind(Action.UP, Key.UP, Key.W, Pad.UP, Pad.STICK_UP)
                .bind(Action.DOWN, Key.DOWN, Key.S, Pad.DOWN, Pad.STICK_DOWN)
                .bind(Action.USE, Key.SPACE, Key.ENTER, Mouse.LEFT, Pad.A)
                .bind(1, Action.LEFT, Key.J)
                .bind(1, Action.RIGHT, Key.L)
                .bind(1, Action.UP, Key.I)
                .bind(1, Action.DOWN, Key.K)
                .bind(1, Action.USE, Key.U)
                .fileOption("--map", "start on a Tiled map of your own")
                .uses(Art.EVERYWHERE)
                .uses(Sounds.EFFECTS)
                .with(PauseMenu.DEFAULT.withSaves())
                .with(Online.screen())
                .with(Rewind.whileHeld(Key.R, Pad.Y))
                .with(Translations.sheet("adventure/languages/texts.csv")
                        .font("ja", Font.of("adventure/languages/ja.otf"))
                        .font("ar", Font.of("adventure/languages/ar.ttf")))
                .with(Hints.NONE
                        .progress(Area.class, area -> GOALS.indexOf(area.quest.goal()) + area.quest.glowcaps())
                        .progress(Area.class, area -> area.quest.has(Quest.CHIMES) ? Things.NOTES : area.chimesRung)
                        .progress(Area.class, area -> -area.wayLeft() / 4000)
                        .rule(
                                Area.class,
                                "the party has no more hearts than it can hold",
                                area -> area.quest.hearts <= area.quest.maxHearts()))
                .timeKeys();
    }

    private static Menu title(Config config) {
        String map = config.option("--map");
        return new Menu(map == null ? HARBOUR : TileMap.of(map));
    }
}

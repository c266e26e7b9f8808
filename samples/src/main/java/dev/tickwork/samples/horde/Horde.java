package dev.tickwork.samples.horde;

import dev.tickwork.core.Tickwork;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.lobby.Online;
import dev.tickwork.samples.common.EndScreen;
import dev.tickwork.ui.PauseMenu;
import dev.tickwork.ui.Transition;
import dev.tickwork.ui.Translations;

/** Last Lantern: one to four keepers hold out against a horde until dawn. Start reading at {@link Night}. */
public final class Horde {
    static final int WIDTH = 480;
    static final int HEIGHT = 270;
    static final int SEATS = 4;
    static final int SECOND = 60; // In ticks.

    enum Action {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        DASH
    }

    /** Leaves the title screen. A blood moon is the harder night that a win unlocks. */
    record Start(boolean bloodMoon) {}

    /** Takes one of the keepers or cards on offer. */
    record Pick(int index) {}

    record Buy(Blessing blessing) {}

    record Say(String text) {}

    private Horde() {}

    public static void main(String[] args) {
        game().run(args);
    }

    public static Tickwork game() {
        return Tickwork.game("Horde", () -> new Menu(new Chat()))
                .size(WIDTH, HEIGHT)
                .statePackages(EndScreen.class)
                .seats(SEATS)
                .bind(Action.UP, Key.W, Key.UP, Pad.UP, Pad.STICK_UP)
                .bind(Action.DOWN, Key.S, Key.DOWN, Pad.DOWN, Pad.STICK_DOWN)
                .bind(Action.LEFT, Key.A, Key.LEFT, Pad.LEFT, Pad.STICK_LEFT)
                .bind(Action.RIGHT, Key.D, Key.RIGHT, Pad.RIGHT, Pad.STICK_RIGHT)
                .bind(Action.DASH, Key.SPACE, Key.ENTER, Pad.A)
                .bind(1, Action.UP, Key.I)
                .bind(1, Action.DOWN, Key.K)
                .bind(1, Action.LEFT, Key.J)
                .bind(1, Action.RIGHT, Key.L)
                .bind(1, Action.DASH, Key.U)
                .messages(Start.class, Pick.class, Buy.class, Say.class)
                .profile(Progress.NONE)
                .uses(Species.TABLE, Wave.TABLE, Weapon.TABLE, Keeper.TABLE)
                .uses(Art.FILES)
                .uses(Sounds.EFFECTS)
                .with(Translations.sheet("horde/texts.csv"))
                .with(Art.THEME)
                .with(Transition.IRIS)
                .with(PauseMenu.DEFAULT.withPage("recipes", Recipes::list))
                .with(Online.screen().withoutButton());
    }
}

package dev.tickwork.lobby;

import dev.tickwork.core.Ending;
import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.Texts;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.lobby.internal.OnlineScreen;
import dev.tickwork.lobby.internal.Reasons;
import dev.tickwork.match.MatchException;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.spi.HubAddress;
import dev.tickwork.ui.Ui;
import java.util.List;

/**
 * Gives a game its "Play online" screen, from which a player opens, joins or looks for a room:
 *
 * <pre>{@code
 * Tickwork.game("Maze", Menu::new).seats(4).with(Online.screen())
 * }</pre>
 *
 * The screen opens from the pause menu, and from a button on the first scene if that {@linkplain
 * dev.tickwork.core.Scene#isMenu is a menu}. It belongs to the view, so it changes no state and no replay.
 */
public final class Online implements Extension {
    private static final Option<String> USE_HUB = Option.of(
            "--use-hub",
            "ADDRESS",
            "Have the \"Play online\" screen use this hub.",
            text -> HubAddress.parse(text).toString());

    private final String hub;
    private final boolean hasButton;
    private final float buttonX;
    private final float buttonY;

    private Online(String hub, boolean hasButton, float buttonX, float buttonY) {
        this.hub = hub;
        this.hasButton = hasButton;
        this.buttonX = buttonX;
        this.buttonY = buttonY;
    }

    /** Returns a screen that asks the player for a hub's address when it first needs one, and remembers it. */
    public static Online screen() {
        return new Online("", true, 1, 0);
    }

    /**
     * Returns a screen that uses the game's own hub, unless the player enters another.
     *
     * @throws MatchException if that is not a hub's address
     */
    public static Online at(String hubAddress) {
        return new Online(HubAddress.parse(hubAddress).toString(), true, 1, 0);
    }

    /** Moves the button on the first scene, as {@link Ui#anchor} does. The default is (1, 0), the top right. */
    public Online buttonAt(float x, float y) {
        if (!(x >= 0 && x <= 1 && y >= 0 && y <= 1)) {
            throw new IllegalArgumentException("An anchor goes from 0 to 1, not (" + x + ", " + y + ")");
        }
        return new Online(hub, true, x, y);
    }

    /** Leaves the button off the first scene, for a game that calls {@link #page}. */
    public Online withoutButton() {
        return new Online(hub, false, buttonX, buttonY);
    }

    /** Adds "Play online" to a menu of the game's own. It adds nothing during a match or a playback. */
    public static void page(Ui ui) {
        OnlineScreen screen = ui.view().find(OnlineScreen.class);
        if (screen != null) screen.addRows(ui);
    }

    /** Returns why a match was refused or ended, in a sentence in the player's language. It is empty if they left. */
    public static String explain(Ending ending, Texts texts) {
        return Reasons.explain(ending, texts);
    }

    /** Ahead of matches and replays, so that it sees options that are refused, and a first scene that a save replaces. */
    @Override
    public int order() {
        return -32;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(USE_HUB);
    }

    /** A code alone, on the command line or in a link, means a room at the game's own hub. */
    @Override
    public Options complete(Options given) {
        String usual = given.get(USE_HUB, hub);
        boolean needsHub = given.has(MatchOptions.ROOM) || given.has(MatchOptions.QUICK_MATCH);
        return needsHub && !given.has(MatchOptions.HUB) && !usual.isEmpty()
                ? given.with(MatchOptions.HUB, usual)
                : given;
    }

    @Override
    public void open(Wiring wiring) {
        OnlineScreen screen = new OnlineScreen(wiring, hub, wiring.options().get(USE_HUB));
        if (hasButton) screen.showButtonAt(buttonX, buttonY);
        wiring.add(screen);
    }

    @Override
    public void openRun(Wiring wiring) {
        wiring.get(OnlineScreen.class).awaitRun(wiring.options());
    }
}

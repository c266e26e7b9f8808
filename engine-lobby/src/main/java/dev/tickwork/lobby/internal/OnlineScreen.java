package dev.tickwork.lobby.internal;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending;
import dev.tickwork.core.Game;
import dev.tickwork.core.Options;
import dev.tickwork.core.Scene;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.FrameListener;
import dev.tickwork.core.spi.Overlay;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.RunListener;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.DeviceKind;
import dev.tickwork.input.Devices;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.match.MatchOptions;
import dev.tickwork.match.MatchStatus;
import dev.tickwork.ui.PauseMenu;
import dev.tickwork.ui.Ui;
import org.jspecify.annotations.Nullable;

/** The ways into the {@link OnlineMenu}: a button on the title, a page in other menus, and coming back from a match. */
public final class OnlineScreen implements Overlay, FrameListener, RunListener, PauseMenu.Rows {
    private static final String TITLE = "tickwork.online.title";
    private static final Key HOTKEY = Key.F2;
    private static final Pad PAD_HOTKEY = Pad.Y;

    private final Wiring wiring;
    private final Run run;
    private final Devices devices;
    private final HubChoice hub;
    private @Nullable OnlineMenu menu;
    private float buttonX = -1;
    private float buttonY;
    private String titleScene = "";
    private boolean isLocal;
    private boolean isMatch;
    private boolean isOpen;
    private boolean wasShown;
    private boolean hasPlayed;

    /** {@code gameHub} is empty if the game has none, and {@code presetHub} is from the command line. */
    public OnlineScreen(Wiring wiring, String gameHub, @Nullable String presetHub) {
        this.wiring = wiring;
        run = wiring.get(Run.class);
        devices = wiring.get(Devices.class);
        hub = new HubChoice(wiring.get(Storage.class), gameHub, presetHub);
    }

    public void showButtonAt(float x, float y) {
        buttonX = x;
        buttonY = y;
    }

    /** Steps aside for a match. After one, it comes back if there is something to say, or if nobody got to play. */
    public void awaitRun(Options options) {
        Ending last = wiring.get(View.class).lastEnding();
        boolean wasOurs = isMatch && menu != null && last != null && menu.report(last);
        isMatch = LobbyExtension.isMatch(options)
                || options.has(MatchOptions.ROOM)
                || options.has(MatchOptions.QUICK_MATCH);
        if (isMatch && last != null) menu().adopt(options);
        isOpen = wasOurs && !isMatch && last != null && !(hasPlayed && last.reason() == Ending.Reason.LEFT);
        isLocal = false;
        hasPlayed = false;
    }

    @Override
    public void start(Simulation simulation) {
        titleScene = simulation.scene(Game.class).getClass().getName();
    }

    @Override
    public void started(Simulation simulation) {
        isLocal = !isMatch && !run.driver().isPlayback();
        isOpen &= isLocal;
    }

    @Override
    public void frame(float seconds) {
        MatchStatus match = wiring.find(MatchStatus.class);
        hasPlayed |= match != null && match.hasStarted() && match.isReady();
        if (menu != null) {
            if (match != null) menu.noteRoom(match);
            menu.rooms.frame(seconds);
            if (!wasShown && !isOpen) menu.close();
        }
        wasShown = false;
    }

    @Override
    public void drawOverlay(Canvas canvas) {
        if (!isLocal) return;
        if (isOpen) {
            Ui ui = Ui.of(canvas);
            ui.width(Look.WIDTH).dialog(TITLE);
            showMenu(ui, false);
            boolean goesBack = ui.button("tickwork.ui.back");
            isOpen = !(ui.back() || goesBack);
            ui.end();
        } else if (buttonX >= 0 && isOnTitle() && !wasShown) {
            showButton(Ui.of(canvas));
        }
    }

    @Override
    public void addRows(Ui ui) {
        if (isLocal && !isOpen && Look.page(ui, TITLE)) {
            showMenu(ui, !isOnTitle());
            Look.endPage(ui);
        }
    }

    private void showMenu(Ui ui, boolean interruptsPlay) {
        menu().show(ui, interruptsPlay);
        wasShown = true;
    }

    /** It is made on first use, when every transport has added its roles. */
    private OnlineMenu menu() {
        if (menu == null) menu = new OnlineMenu(wiring, hub);
        return menu;
    }

    private boolean isOnTitle() {
        return run.simulation().scene(Game.class) instanceof Scene top
                && top.isMenu()
                && top.getClass().getName().equals(titleScene);
    }

    /** The title's own keys must keep working, so this takes no focus, and only hotkeys that the game does not use. */
    private void showButton(Ui ui) {
        boolean hasKey = !ui.bindings().isBound(HOTKEY);
        boolean hasPadButton = !ui.bindings().isBound(PAD_HOTKEY);
        ui.anchor(buttonX, buttonY).hud();
        if (hasKey) ui.hotkey(HOTKEY);
        if (hasPadButton) ui.hotkey(PAD_HOTKEY);
        DeviceKind used = devices.lastUsed();
        if (used == DeviceKind.PAD) {
            if (hasPadButton) ui.detail(devices.nameOf(PAD_HOTKEY));
        } else if (hasKey && used != DeviceKind.TOUCH) {
            ui.detail(devices.nameOf(HOTKEY));
        }
        isOpen = ui.button(TITLE);
        ui.end();
    }
}

package dev.tickwork.ui;

import dev.tickwork.core.Option;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.FrameStats;
import dev.tickwork.core.spi.Hotkey;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Notices;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Devices;
import dev.tickwork.time.Timeline;
import dev.tickwork.ui.internal.debug.DebugPanel;
import dev.tickwork.ui.internal.debug.DebugSwitch;
import dev.tickwork.ui.internal.settings.Preferences;
import java.util.List;

/** Gives a window its screens, particles, transitions, debug overlay and pause menu. The desktop finds it without being told. */
public final class UiExtension implements Extension {
    private static final Option<Boolean> DEBUG = Option.flag("--debug", "Start with the debug overlay (F3) on.");

    public UiExtension() {}

    @Override
    public int order() {
        return 10;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(DEBUG);
    }

    @Override
    public void open(Wiring wiring) {
        Definition game = wiring.get(Definition.class);
        Run run = wiring.get(Run.class);
        Devices devices = wiring.get(Devices.class);
        Bindings bindings = wiring.get(Bindings.class);
        FrameStats stats = wiring.get(FrameStats.class);
        wiring.add(
                new ParticlePool(game.ticksPerSecond(), () -> run.simulation().tick()));
        wiring.add(new DebugSwitch(
                devices,
                bindings,
                run,
                () -> new DebugPanel(game, stats, wiring.clock()),
                () -> wiring.all(DebugOverlay.Section.class)));
        openScreens(wiring, game, run, devices, bindings);
    }

    private static void openScreens(Wiring wiring, Definition game, Run run, Devices devices, Bindings bindings) {
        Settings settings = wiring.get(Settings.class);
        InputFocus focus = wiring.get(InputFocus.class);
        UiHost host = new UiHost(wiring.get(View.class), run, devices, bindings, settings, focus);
        Ui ui = new Ui(host);
        PauseMenu wishes = PauseMenu.of(game);
        PauseScreen pause = new PauseScreen(
                ui, wishes, run, focus, wiring.get(Timeline.class), () -> wiring.all(PauseMenu.Rows.class));
        Curtain curtain = new Curtain(
                game.feature(Transition.class), () -> run.simulation().tick());
        host.screens.openers = wishes.openers;
        devices.intercept(host.screens);
        List.of(ui, host.screens, host, curtain, pause).forEach(wiring::add);
        if (wiring.get(Screen.class).isHeadless()) return;

        Preferences preferences =
                new Preferences(wiring.get(Storage.class), wiring.get(Notices.class), game, settings, bindings);
        preferences.load();
        wiring.add(preferences);
        pause.onClose = preferences::save;
        pause.available = true;
        wiring.add(new Hotkey("Menu", wishes.openers));
    }

    @Override
    public void openRun(Wiring wiring) {
        DebugSwitch debug = wiring.get(DebugSwitch.class);
        debug.awaitRun();
        if (wiring.options().has(DEBUG)) {
            debug.setShown(true);
        }
        wiring.get(PauseScreen.class).awaitRun();
    }
}

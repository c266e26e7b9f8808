package dev.tickwork.ui;

import dev.tickwork.core.Option;
import dev.tickwork.core.View;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.EffectPlayer;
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

/** Gives a window its particles, its debug overlay and its pause menu. The desktop finds it without being told. */
public final class UiExtension implements Extension {
    public static final Option<Boolean> DEBUG = Option.flag("--debug", "Start with the debug overlay (F3) on.");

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
        if (!wiring.get(Screen.class).isHeadless()) {
            openPauseMenu(wiring, game, bindings);
        }
    }

    private static void openPauseMenu(Wiring wiring, Definition game, Bindings bindings) {
        Settings settings = wiring.get(Settings.class);
        Preferences preferences =
                new Preferences(wiring.get(Storage.class), wiring.get(Notices.class), game, settings, bindings);
        preferences.load();
        MenuDevices menus = new MenuDevices(wiring.get(Devices.class), wiring.get(EffectPlayer.class), game);
        wiring.add(preferences);
        wiring.add(new Hotkey("Menu", PauseMenu.of(game).openers));
        wiring.add(new PauseScreen(
                new PausePage(game, settings, bindings),
                () -> new ControlsScreen(menus, game, bindings),
                menus,
                wiring.get(Run.class),
                wiring.get(View.class),
                wiring.get(InputFocus.class),
                wiring.get(Timeline.class),
                preferences::save));
    }

    @Override
    public void openRun(Wiring wiring) {
        DebugSwitch debug = wiring.get(DebugSwitch.class);
        debug.awaitRun();
        if (wiring.options().has(DEBUG)) {
            debug.setShown(true);
        }
        PauseScreen pause = wiring.find(PauseScreen.class);
        if (pause != null) {
            pause.awaitRun();
        }
    }
}

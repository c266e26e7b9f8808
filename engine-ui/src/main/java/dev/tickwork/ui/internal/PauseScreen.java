package dev.tickwork.ui.internal;

import static dev.tickwork.ui.internal.UiAccess.UI;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.internal.Host;
import dev.tickwork.core.internal.Settings;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.ui.Button;
import dev.tickwork.ui.Choice;
import dev.tickwork.ui.MenuBox;
import dev.tickwork.ui.MenuItem;
import dev.tickwork.ui.PauseMenu;
import dev.tickwork.ui.Slider;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.Toggle;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The pause menu: takes the devices and the clock while it is open, and gives them back as they were. */
final class PauseScreen {
    private static final int FULL_VOLUME = 100;
    private static final int VOLUME_STEP = 5;

    private final Host host;
    private final Runnable onClose;
    private final PauseMenu wishes;
    private final Theme theme;
    private final MenuBox menu;
    private final Button resume;
    private final @Nullable Button save;
    private final @Nullable Button load;
    private final Slider volume;
    private final Slider music;
    private final Slider effects;
    private final Choice scaling;
    private final Toggle fullscreen;
    private final @Nullable Button rebind;
    private final Button quit;
    private @Nullable ControlsScreen controls;
    private boolean open;
    private boolean stoppedTime;
    private boolean wasCaptured;

    PauseScreen(Host host, Runnable onClose) {
        this.host = host;
        this.onClose = onClose;
        wishes = Objects.requireNonNullElse(host.definition().feature(PauseMenu.class), PauseMenu.DEFAULT);
        theme = Objects.requireNonNullElse(host.definition().feature(Theme.class), Theme.DEFAULT);
        menu = new MenuBox(host.view().width(), host.view().height());
        resume = menu.backButton("Resume");
        save = UI.hasSaves(wishes) ? menu.button("Save") : null;
        load = UI.hasSaves(wishes) ? menu.button("Load") : null;
        volume = menu.slider("Volume", 0, FULL_VOLUME, 0).step(VOLUME_STEP);
        music = menu.slider("Music", 0, FULL_VOLUME, 0).step(VOLUME_STEP);
        effects = menu.slider("Effects", 0, FULL_VOLUME, 0).step(VOLUME_STEP);
        scaling = menu.choice("Scaling", "Fit window", "Whole pixels");
        fullscreen = menu.toggle("Fullscreen", false);
        rebind = host.bindings().actions().isEmpty() ? null : menu.button("Controls");
        quit = menu.button("Quit");
    }

    /** Returns the page that shows, or null while the menu is closed. */
    @Nullable
    MenuBox page() {
        return !open ? null : controls == null ? menu : controls.page();
    }

    void frame(float seconds) {
        Control opener = pressedOpener();
        if (!open) {
            // The Esc that closed another module's menu earlier in this frame must not open this one.
            if (opener != null && !host.isInputCaptured() && !wasCaptured) {
                open();
            }
        } else if (opener != null && opener != Key.ESCAPE && (controls == null || !controls.isListening())) {
            close();
        } else if (controls != null) {
            controls = controls.frame(seconds) ? controls : null;
        } else {
            answer(UI.step(menu, host, seconds, theme));
        }
        if (open) {
            showSettings();
            holdTime();
        }
        wasCaptured = host.isInputCaptured();
    }

    void draw(Canvas canvas) {
        MenuBox page = page();
        if (page != null) {
            canvas.flush();
            // A networked match goes on, so it stays easy to see.
            canvas.screen()
                    .rect(0, 0, canvas.width(), canvas.height())
                    .color(Colors.BLACK)
                    .alpha(host.driver().isNetworked() ? 0.2f : 0.55f);
            page.draw(canvas, theme);
        }
    }

    private @Nullable Control pressedOpener() {
        List<Control> openers = UI.openers(wishes);
        for (int i = 0; i < openers.size(); i++) {
            if (host.devices().wasPressed(openers.get(i))) {
                return openers.get(i);
            }
        }
        return null;
    }

    private void open() {
        boolean networked = host.driver().isNetworked();
        menu.title(networked ? "Menu" : "Paused").footer(networked ? "The match goes on" : "");
        menu.select(resume);
        if (load != null) {
            load.setEnabled(!networked);
        }
        host.captureInput(true);
        open = true;
    }

    private void holdTime() {
        if (!host.driver().isNetworked() && !host.timeline().isPaused()) {
            host.timeline().pause();
            stoppedTime = true;
        }
    }

    private void close() {
        if (stoppedTime) {
            host.timeline().resume();
        }
        stoppedTime = false;
        open = false;
        controls = null;
        host.captureInput(false);
        onClose.run();
    }

    private void answer(@Nullable MenuItem used) {
        Settings settings = host.settings();
        if (used == null) {
            return;
        } else if (used == volume) {
            settings.masterVolume = (float) volume.value() / FULL_VOLUME;
        } else if (used == music) {
            settings.musicVolume = (float) music.value() / FULL_VOLUME;
        } else if (used == effects) {
            settings.effectsVolume = (float) effects.value() / FULL_VOLUME;
        } else if (used == scaling) {
            settings.scaling = scaling.index() == 0 ? Scaling.LETTERBOX : Scaling.PIXEL;
        } else if (used == fullscreen) {
            settings.fullscreen = fullscreen.isOn();
        } else if (used == rebind) {
            controls = new ControlsScreen(host, theme, UI.openers(wishes));
        } else if (used == quit) {
            host.stop();
        } else if (used == resume) {
            close();
        } else {
            host.view().send(new ReplayEvent(used == save ? ReplayEvent.Kind.QUICK_SAVE : ReplayEvent.Kind.QUICK_LOAD));
            close();
        }
    }

    /** Runs in every frame, since the window's hotkeys change settings too. */
    private void showSettings() {
        Settings settings = host.settings();
        volume.set(Math.round(settings.masterVolume * FULL_VOLUME));
        music.set(Math.round(settings.musicVolume * FULL_VOLUME));
        effects.set(Math.round(settings.effectsVolume * FULL_VOLUME));
        scaling.set(settings.scaling == Scaling.LETTERBOX ? 0 : 1);
        fullscreen.set(settings.fullscreen);
    }
}

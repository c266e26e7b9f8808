package dev.tickwork.ui;

import dev.tickwork.core.Scaling;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.input.Bindings;
import org.jspecify.annotations.Nullable;

/** The pause menu's first page. Its sliders and switches change the settings, and its buttons are left to the caller. */
final class PausePage {
    private static final int FULL_VOLUME = 100;
    private static final int VOLUME_STEP = 5;

    final MenuBox menu;
    final Button resume;
    final @Nullable Button save;
    final @Nullable Button load;
    final @Nullable Button controls;
    final Button leave = new Button("Leave");
    final Button quit;
    private final Settings settings;
    private final Slider volume;
    private final Slider music;
    private final Slider effects;
    private final Choice scaling;
    private final Toggle fullscreen;

    PausePage(Definition game, Settings settings, Bindings bindings) {
        this.settings = settings;
        boolean saves = PauseMenu.of(game).saves;
        menu = new MenuBox(game.width(), game.height());
        resume = menu.backButton("Resume");
        save = saves ? menu.button("Save") : null;
        load = saves ? menu.button("Load") : null;
        volume = menu.slider("Volume", 0, FULL_VOLUME, 0).step(VOLUME_STEP);
        music = menu.slider("Music", 0, FULL_VOLUME, 0).step(VOLUME_STEP);
        effects = menu.slider("Effects", 0, FULL_VOLUME, 0).step(VOLUME_STEP);
        scaling = menu.choice("Scaling", "Fit window", "Whole pixels");
        fullscreen = menu.toggle("Fullscreen", false);
        controls = bindings.actions().isEmpty() ? null : menu.button("Controls");
        quit = menu.button("Quit");
    }

    /** Offers the rows that make sense in this run, and highlights the first. */
    void fit(Run run, boolean started) {
        boolean networked = run.driver().isNetworked();
        menu.items.remove(leave);
        if (run.hasSuccessor()) {
            menu.items.add(menu.indexOf(quit), leave);
        }
        menu.layout.count = menu.items.size();
        menu.select(resume);
        menu.title(started && !networked ? "Paused" : "Menu").footer(networked ? "The match goes on" : "");
        if (save != null && load != null) {
            save.setEnabled(started);
            load.setEnabled(started && !networked);
        }
    }

    /** Changes the setting that a row stands for. */
    void apply(MenuItem changed) {
        if (changed == volume) {
            settings.masterVolume = (float) volume.value() / FULL_VOLUME;
        } else if (changed == music) {
            settings.musicVolume = (float) music.value() / FULL_VOLUME;
        } else if (changed == effects) {
            settings.effectsVolume = (float) effects.value() / FULL_VOLUME;
        } else if (changed == scaling) {
            settings.scaling = scaling.index() == 0 ? Scaling.LETTERBOX : Scaling.PIXEL;
        } else if (changed == fullscreen) {
            settings.fullscreen = fullscreen.isOn();
        }
    }

    /** Runs in every frame, since the window's hotkeys change settings too. */
    void showSettings() {
        volume.set(Math.round(settings.masterVolume * FULL_VOLUME));
        music.set(Math.round(settings.musicVolume * FULL_VOLUME));
        effects.set(Math.round(settings.effectsVolume * FULL_VOLUME));
        scaling.set(settings.scaling == Scaling.LETTERBOX ? 0 : 1);
        fullscreen.set(settings.fullscreen);
    }
}

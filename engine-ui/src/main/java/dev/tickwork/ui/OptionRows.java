package dev.tickwork.ui;

import dev.tickwork.core.Language;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Texts;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.core.spi.Settings;
import java.util.List;

/** The pause menu's rows, for a game's own options screen. What the player changes takes effect at once, and lasts. */
public final class OptionRows {
    private static final int FULL_VOLUME = 100;
    private static final List<String> SCALINGS = List.of("tickwork.options.letterbox", "tickwork.options.pixel");

    private OptionRows() {}

    /** Adds every row below. */
    public static void all(Ui ui) {
        volumes(ui);
        display(ui);
        language(ui);
        controls(ui);
    }

    /** Adds sliders for the whole volume, the music and the effects. */
    public static void volumes(Ui ui) {
        Settings settings = ui.settings();
        settings.masterVolume = volume(ui, "tickwork.options.volume", settings.masterVolume);
        settings.musicVolume = volume(ui, "tickwork.options.music", settings.musicVolume);
        settings.effectsVolume = volume(ui, "tickwork.options.effects", settings.effectsVolume);
    }

    /** Adds the scaling and fullscreen. */
    public static void display(Ui ui) {
        Settings settings = ui.settings();
        int scaling = ui.choice("tickwork.options.scaling", settings.scaling == Scaling.LETTERBOX ? 0 : 1, SCALINGS);
        settings.scaling = scaling == 0 ? Scaling.LETTERBOX : Scaling.PIXEL;
        settings.fullscreen = ui.toggle("tickwork.options.fullscreen", settings.fullscreen);
    }

    /** Adds a choice of language, if the game has more than one. */
    public static void language(Ui ui) {
        Texts texts = ui.view().texts();
        List<Language> languages = texts.languages();
        if (languages.size() < 2) return;
        LanguageNames names = ui.local(LanguageNames.class, LanguageNames::new);
        int current = languages.indexOf(texts.language());
        String label = texts.get("tickwork.options.language");
        int chosen = ui.id(LanguageNames.ID).verbatim().choice(label, current, names.of(languages));
        if (chosen != current) texts.setLanguage(languages.get(chosen).tag());
    }

    /** Adds a button that opens the page for changing keys and pad buttons, if the game has any actions. */
    public static void controls(Ui ui) {
        Definition game = ui.view().find(Definition.class);
        if (game != null && !ui.bindings().actions().isEmpty())
            ui.local(ControlsPage.class, ControlsPage::new).show(ui, game);
    }

    private static float volume(Ui ui, String label, float volume) {
        int percent = Math.round(volume * FULL_VOLUME);
        int chosen = ui.slider(label, percent, 0, FULL_VOLUME);
        return chosen == percent ? volume : (float) chosen / FULL_VOLUME;
    }

    private static final class LanguageNames {
        /** The row's label changes with the language, and it must keep the focus. */
        static final long ID = "language".hashCode();

        private List<Language> languages = List.of();
        private List<String> names = List.of();

        @SuppressWarnings("ReferenceEquality") // Comparing the lists would make garbage.
        List<String> of(List<Language> offered) {
            if (offered != languages) {
                languages = offered;
                names = offered.stream().map(Language::name).toList();
            }
            return names;
        }
    }
}

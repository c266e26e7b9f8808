package dev.tickwork.ui;

import dev.tickwork.core.Feature;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Definition;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * What a game wants of its pause menu. Every game has the menu; to change it, hand one of these to the definition:
 * {@code Tickwork.game(...).with(PauseMenu.DEFAULT.withSaves())}.
 */
public final class PauseMenu implements Feature {
    /** Opens on Esc and the pad's Start, and has no rows for saves. */
    public static final PauseMenu DEFAULT = new PauseMenu(false, List.of(Key.ESCAPE, Pad.START), List.of());

    final boolean saves;
    final List<Control> openers;
    final List<Page<?>> pages;

    /** A role: a plug-in's part that adds widgets to the pause menu, under the game's own pages. */
    @FunctionalInterface
    public interface Rows {
        void addRows(Ui ui);
    }

    record Page<S>(String title, Class<S> type, BiConsumer<Ui, S> contents) {
        void show(Ui ui, Simulation simulation) {
            List<Game> scenes = simulation.scenes();
            int level = scenes.size() - 1;
            while (level >= 0 && !type.isInstance(scenes.get(level))) level--;
            if (level >= 0 && ui.page(title)) {
                contents.accept(ui, type.cast(scenes.get(level)));
                ui.end();
            }
        }
    }

    private PauseMenu(boolean saves, List<Control> openers, List<Page<?>> pages) {
        this.pages = pages;
        this.saves = saves;
        this.openers = openers;
    }

    static PauseMenu of(Definition game) {
        return Objects.requireNonNullElse(game.feature(PauseMenu.class), DEFAULT);
    }

    /** Adds rows that save and load the quick-save. The game must depend on {@code engine-replay}. */
    public PauseMenu withSaves() {
        return new PauseMenu(true, openers, pages);
    }

    /** Adds a button that opens a page of the game's own. In every frame, {@code contents} adds the page's widgets. */
    public PauseMenu withPage(String title, Consumer<Ui> contents) {
        return withPage(title, Game.class, (ui, scene) -> contents.accept(ui));
    }

    /** Adds a page that reads a scene, as {@code draw} does. It is offered while a scene of that type is on the stack. */
    public <S> PauseMenu withPage(String title, Class<S> scene, BiConsumer<Ui, S> contents) {
        List<Page<?>> more = new ArrayList<>(pages);
        more.add(new Page<>(title, scene, contents));
        return new PauseMenu(saves, openers, List.copyOf(more));
    }

    /** Replaces the controls that open the menu, which the game never sees. With none, only {@link Ui#openPauseMenu} does. */
    public PauseMenu openedBy(Control... controls) {
        return new PauseMenu(saves, List.of(controls), pages);
    }
}

package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Sound;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Assets;
import dev.tickwork.core.spi.PlayedEffect;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.math.Rng;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MenuBoxTest {
    enum Action {
        UP,
        DOWN,
        LEFT,
        RIGHT,
        ACCEPT,
        BACK
    }

    private static final MenuControls CONTROLS = MenuControls.of(Action.UP, Action.DOWN, Action.ACCEPT)
            .sideways(Action.LEFT, Action.RIGHT)
            .back(Action.BACK);

    static final class Title implements Game {
        final MenuBox menu;
        final Button play;
        final Button locked;
        final Slider lives;
        final Toggle hints;
        final Choice level;
        final Button back;

        @Nullable
        MenuItem used;

        Title(int width, int height, int extraRows) {
            menu = new MenuBox(width, height).title("Caves");
            play = menu.button("Play");
            locked = menu.button("Locked");
            locked.setEnabled(false);
            lives = menu.slider("Lives", 0, 100, 50).step(5);
            hints = menu.toggle("Hints", false);
            level = menu.choice("Level", "Easy", "Fair", "Hard");
            for (int i = 0; i < extraRows; i++) {
                menu.button("Ünïcode Λίστα список ".repeat(1 + i % 3)).detail(i % 2 == 0 ? "" : "long ".repeat(i));
            }
            back = menu.backButton("Back");
        }

        @Override
        public void step(Tick tick) {
            used = menu.step(tick, CONTROLS);
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.camera().centerOn(5000, 5000).zoom(2);
            menu.draw(canvas);
        }
    }

    private static Tickwork game(int width, int height, int extraRows) {
        return Tickwork.game("Title", () -> new Title(width, height, extraRows))
                .size(width, height)
                .seats(2)
                .bind(Action.DOWN, Key.DOWN)
                .bind(Action.ACCEPT, Key.ENTER, Mouse.LEFT);
    }

    private Simulation game = game(320, 180, 0).simulate(1);

    private Title title() {
        return game.scene(Title.class);
    }

    private @Nullable MenuItem tap(Action action) {
        game.pilot(0).hold(action);
        game.step();
        MenuItem used = title().used;
        game.pilot(0).release(action);
        game.step();
        return used;
    }

    private void point(float x, int row) {
        MenuLayout layout = title().menu.layout;
        game.step();
        game.pilot(0).point(x, layout.rowsTop() + (row + 0.5f) * layout.rowHeight());
        game.step();
    }

    @Test
    void movingSkipsDisabledRowsAndGoesRoundTheEnds() {
        tap(Action.DOWN);
        assertThat(title().menu.selected()).isSameAs(title().lives);
        tap(Action.UP);
        tap(Action.UP);
        assertThat(title().menu.selected()).isSameAs(title().back);
    }

    @Test
    void eachKindOfRowReportsWhenItIsUsedOrChanged() {
        assertThat(tap(Action.ACCEPT)).isSameAs(title().play);
        assertThat(tap(Action.RIGHT)).isNull();
        tap(Action.DOWN);
        assertThat(tap(Action.LEFT)).isSameAs(title().lives);
        assertThat(title().lives.value()).isEqualTo(45);
        tap(Action.DOWN);
        assertThat(tap(Action.ACCEPT)).isSameAs(title().hints);
        assertThat(tap(Action.RIGHT)).isNull();
        assertThat(title().hints.isOn()).isTrue();
        tap(Action.DOWN);
        assertThat(tap(Action.LEFT)).isSameAs(title().level);
        assertThat(title().level.option()).isEqualTo("Hard");
        assertThat(tap(Action.BACK)).isSameAs(title().back);
    }

    @Test
    void aHeldKeyRepeatsAfterAWaitAndStopsAtTheEnd() {
        game.pilot(0).hold(Action.DOWN);
        game.step(20);
        assertThat(title().menu.selected()).isSameAs(title().lives);
        game.step(4);
        assertThat(title().menu.selected()).isSameAs(title().hints);
        game.step(101);
        assertThat(title().menu.selected()).isSameAs(title().back);
    }

    @Test
    void anySeatWorksTheMenu() {
        game.pilot(1).hold(Action.ACCEPT);
        game.step();
        assertThat(title().used).isSameAs(title().play);
    }

    @Test
    void thePointerHighlightsClicksAndDrags() {
        MenuLayout layout = title().menu.layout;
        point(layout.valueLeft() + 1, 4);
        assertThat(title().menu.selected()).isSameAs(title().level);
        tap(Action.ACCEPT);
        assertThat(title().level.option()).isEqualTo("Hard");

        point(160, 1);
        assertThat(tap(Action.ACCEPT)).as("a click on a disabled row").isNull();

        point(layout.valueLeft(), 2);
        game.pilot(0).hold(Action.ACCEPT);
        game.step();
        assertThat(title().lives.value()).isZero();
        point(319, 0);
        assertThat(title().lives.value()).isEqualTo(100);
        assertThat(title().menu.selected()).isSameAs(title().lives);
    }

    @Test
    void aRestingPointerDoesNotFightTheKeys() {
        point(160, 0);
        tap(Action.UP);
        assertThat(tap(Action.ACCEPT)).isSameAs(title().back);
    }

    @Test
    void usingARowPlaysASoundThatExists() {
        for (Action action : new Action[] {Action.ACCEPT, Action.DOWN, Action.BACK}) {
            game.pilot(0).hold(action);
            game.step();
            assertThat(game.effects())
                    .extracting(PlayedEffect::effect)
                    .singleElement()
                    .satisfies(effect -> assertThat(Assets.current().exists(((Sound) effect).name()))
                            .isTrue());
        }
    }

    @Test
    void randomInputPassesTheSyncTestAndKeepsTheHighlightInSight() {
        game = game(320, 180, 20).simulate(1).withSyncTest();
        Rng rng = new Rng(7);
        int deepest = 0;
        for (int i = 0; i < 1500; i++) {
            Action action = rng.pick(Action.values());
            int seat = rng.nextInt(2);
            if (rng.chance(0.4f)) {
                game.pilot(seat).hold(action);
            } else {
                game.pilot(seat).release(action);
            }
            if (rng.chance(0.2f)) {
                game.pilot(seat).point(rng.nextFloat(50, 270), rng.nextFloat(-20, 200));
            }
            game.step();
            MenuBox menu = title().menu;
            assertThat(menu.indexOf(menu.selected())).isBetween(menu.firstRow, menu.firstRow + menu.layout.rows() - 1);
            deepest = Math.max(deepest, menu.firstRow);
        }
        assertThat(deepest).isEqualTo(26 - title().menu.layout.rows());
    }

    @Test
    void anEmptyMenuDoesNothing() {
        title().menu.clear();
        point(160, 0);
        for (Action action : Action.values()) {
            assertThat(tap(action)).isNull();
        }
        assertThat(title().menu.selected()).isNull();
    }

    @Test
    void aSaveWhoseMenuIsDamagedIsRefused() {
        title().menu.firstRow = 99;
        byte[] damaged = game.toBytes();
        assertThatThrownBy(() -> game.load(damaged)).hasMessageContaining("does not fit its rows");
    }

    @Test
    void draggingTheScrollBarScrolls() {
        game = game(320, 180, 30).simulate(1);
        point(title().menu.layout.rowsRight() + 3, 2);
        game.pilot(0).hold(Action.ACCEPT);
        game.step();
        game.pilot(0).point(0, 179);
        game.step();
        assertThat(title().used).isNull();
        assertThat(title().menu.firstRow).isEqualTo(36 - title().menu.layout.rows());
    }

    @Test
    void senselessRowsAreRefused() {
        MenuBox menu = title().menu;
        assertThatIllegalArgumentException().isThrownBy(() -> menu.slider("Lives", 3, 3, 3));
        assertThatIllegalArgumentException().isThrownBy(() -> menu.choice("Level"));
        assertThatIllegalArgumentException().isThrownBy(() -> menu.maxRows(0));
    }

    @Test
    void aLongMenuStaysOnEveryScreenAndIsDrawnWhereThePointerFindsIt(@TempDir Path folder) {
        for (int[] size : new int[][] {{320, 180}, {640, 360}, {1280, 720}}) {
            Rig rig = new Rig(game(size[0], size[1], 30), folder).run(1);
            MenuLayout layout = rig.engine.simulation().scene(Title.class).menu.layout;
            Rig.Shot shot = rig.shot();
            Rectangle ink = shot.ink();
            assertThat(ink).isEqualTo(new Rectangle(layout.left(), layout.top(), layout.width(), layout.height()));
            assertThat(new Rectangle(size[0], size[1]).contains(ink)).isTrue();
            int x = layout.rowsLeft() + 3 * layout.unit;
            assertThat(shot.rgb(x, layout.rowsTop())).isEqualTo(Theme.DEFAULT.accent());
            assertThat(shot.rgb(x, layout.rowsTop() + layout.rowHeight())).isNotEqualTo(Theme.DEFAULT.accent());
            assertThat(shot.around(rgb -> rgb == Theme.DEFAULT.text()).getMaxX())
                    .isLessThan(layout.rowsRight());
        }
    }

    @Test
    void theMouseFindsARowWhereverTheCameraIs(@TempDir Path folder) {
        try (Rig rig = new Rig(game(320, 180, 0), folder).run(2)) {
            Title title = rig.engine.simulation().scene(Title.class);
            Rig.render(rig.engine);
            rig.engine.devices().pointer(160, title.menu.layout.rowsTop() + 3.5f * MenuLayout.ROW);
            rig.engine.devices().button(Mouse.LEFT, true, 0);
            rig.run(1);
            assertThat(title.hints.isOn()).isTrue();
        }
    }

    @Test
    void steppingAndDrawingMakeNoGarbage(@TempDir Path folder) {
        try (Rig rig = new Rig(game(320, 180, 12), folder)) {
            Simulation shown = rig.engine.simulation();
            long bytes = Rig.garbageOf(() -> {
                shown.pilot(0).tapEvery(2, Action.DOWN).tapEvery(3, Action.RIGHT);
                shown.step();
                Rig.render(rig.engine);
            });
            assertThat(bytes).isZero();
            assertThat(Objects.requireNonNull(shown.scene(Title.class).lives).value())
                    .isGreaterThan(50);
        }
    }
}

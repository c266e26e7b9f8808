package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Sprite;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Mouse;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.internal.screen.Screens;
import dev.tickwork.ui.internal.screen.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WidgetsTest extends Stagehand {
    private static final Sprite GEM = Sprite.of("gem.png");

    private boolean on;
    private int number = 50;
    private Gallery.Level level = Gallery.Level.EASY;

    private void form(Ui ui) {
        ui.menu("Form");
        button(ui, "Go");
        on = ui.toggle("Hints", on);
        ui.enabled(false);
        button(ui, "Locked");
        number = ui.slider("Speed", number, 0, 100);
        level = ui.choice("Level", level);
        ui.end();
    }

    private void bag(Ui ui, int first) {
        ui.grid(3);
        for (int i = first; i < first + 6; i++) {
            int from = ui.slot(i, i == 0 ? GEM : null, 2);
            if (from >= 0) did.add(from + ">" + i);
        }
        ui.end();
    }

    private void bagAndChest(Ui ui) {
        ui.anchor(0, 0.5f).menu("Bag");
        bag(ui, 0);
        ui.end();
        ui.anchor(1, 0.5f).menu("Chest");
        bag(ui, 10);
        ui.end();
    }

    private void longList(Ui ui) {
        ui.menu("");
        ui.list();
        for (int i = 0; i < 40; i++) button(ui, "Row " + i);
        ui.end();
        button(ui, "Below");
        ui.end();
    }

    @Test
    void keysAndPadsWorkEveryRowAndSkipADisabledOne() {
        for (Control[] keys : new Control[][] {
            {Key.ENTER, Key.DOWN, Key.RIGHT}, {Pad.A, Pad.DOWN, Pad.RIGHT}, {Pad.A, Pad.STICK_DOWN, Pad.STICK_RIGHT}
        }) {
            did.clear();
            on = false;
            number = 50;
            level = Gallery.Level.EASY;
            show(this::form).press(keys[0], keys[1], keys[0], keys[1], keys[2], keys[2], keys[1], keys[2], keys[1]);
            assertThat(List.of(did, on, number, level))
                    .containsExactly(List.of("Go"), true, 60, Gallery.Level.VERY_HARD);
            assertThat(player.focused()).isEqualTo("Go");
            assertThat(reached).isEmpty();
        }
    }

    @Test
    void theMouseAndAFingerWorkEveryRow() {
        for (boolean finger : new boolean[] {false, true}) {
            did.clear();
            on = false;
            level = Gallery.Level.EASY;
            show(this::form).engine().devices().touching(finger);
            player.click("Go").click("Hints").click("Locked").click("Level");
            assertThat(List.of(did, on, level)).containsExactly(List.of("Go"), true, Gallery.Level.VERY_HARD);
            Widget slider = widget("Speed");
            point(slider.x + slider.width * 0.7f, slider.y + 5);
            hold(true);
            point(319, slider.y);
            assertThat(number).isEqualTo(100);
            point(0, 0);
            hold(false);
            assertThat(number).isZero();
            assertThat(reached).isEmpty();
        }
    }

    @Test
    void aPressThatSlidesOffAButtonIsNoClick() {
        show(this::form).pointAt("Go");
        hold(true);
        point(1, 1);
        hold(false);
        assertThat(did).isEmpty();
    }

    @Test
    void aHeldDirectionRepeatsAndStopsAtTheEnd() {
        show(this::longList).engine().devices().button(Key.DOWN, true, 0);
        assertThat(player.frames(15).focused()).isEqualTo("Row 1");
        assertThat(player.frames(300).focused()).isEqualTo("Below");
        assertThat(widget("Row 39").y).isEqualTo(widget("Below").y - 14);
    }

    @Test
    void aListScrollsByWheelFingerAndBarWithoutPressingAnything() {
        show(this::longList).pointAt("Row 3");
        float top = widget("Row 0").y;
        player.press(Mouse.WHEEL_DOWN);
        assertThat(widget("Row 0").y).isEqualTo(top - 20);
        player.engine().devices().touching(true);
        point(160, top + 60);
        hold(true);
        point(160, top + 10);
        hold(false);
        assertThat(widget("Row 0").y).isEqualTo(top - 70);
        point(widget("Below").x + widget("Below").width - 1, top + 81);
        player.press(Mouse.LEFT);
        assertThat(widget("Row 39").y).isEqualTo(top + 70);
        assertThat(did).isEmpty();
        player.click("Below").click("Row 20");
        assertThat(did).containsExactly("Below", "Row 20");
    }

    @Test
    void aPadScrollsThroughLongText() {
        show(ui -> {
            ui.menu("Credits");
            for (int i = 0; i < 60; i++) ui.text("Name ").append(i);
            button(ui, "Close");
            ui.end();
        });
        float top = widget("Name 0").y;
        assertThat(top).isBetween(0f, 40f);
        player.press(Pad.DOWN, Pad.DOWN);
        assertThat(widget("Name 0").y).isEqualTo(top - 48);
    }

    @Test
    void aLogFollowsItsEndUnlessThePlayerHasScrolledAway() {
        number = 20;
        show(ui -> {
            ui.width(100).panel("");
            ui.log();
            for (int i = 0; i < number; i++) ui.text("Line ").append(i);
            ui.end();
            ui.end();
        });
        float bottom = widget("Line 19").y;
        number = 25;
        player.frames(1);
        assertThat(widget("Line 24").y).isEqualTo(bottom);
        player.pointAt("Line 24").press(Mouse.WHEEL_UP);
        number = 30;
        player.frames(1);
        assertThat(widget("Line 24").y).isEqualTo(bottom + 20);
    }

    @Test
    void itemsAreDraggedWithinAndBetweenScreens() {
        show(this::bagAndChest).drag(0, 4).drag(0, 12).drag(1, 2).drag(0, 0);
        assertThat(did).containsExactly("0>4", "0>12", "0>0");
    }

    @Test
    void aPadCarriesAnItemToAnotherScreenOrPutsItDown() {
        show(this::bagAndChest).press(Pad.A, Pad.DOWN, Pad.B, Pad.A, Pad.UP);
        assertThat(did).isEmpty();
        player.press(Pad.A, Pad.RIGHT, Pad.RIGHT, Pad.RIGHT, Pad.DOWN, Pad.A);
        assertThat(did).containsExactly("0>13");
    }

    @Test
    void focusMovesByDirectionThroughRowsAndGridsAndByTabInOrder() {
        show(ui -> {
            ui.menu("");
            ui.grid(3);
            for (char c = 'a'; c <= 'h'; c++) button(ui, "" + c);
            ui.end();
            button(ui, "wide");
            ui.end();
        });
        List<String> path = new ArrayList<>();
        for (Key key :
                List.of(Key.RIGHT, Key.DOWN, Key.RIGHT, Key.RIGHT, Key.DOWN, Key.DOWN, Key.UP, Key.TAB, Key.TAB)) {
            path.add(player.press(key).focused());
        }
        assertThat(path).containsExactly("b", "e", "f", "d", "g", "wide", "h", "wide", "a");
        player.engine().devices().button(Key.LEFT_SHIFT, true, 0);
        assertThat(player.press(Key.TAB).focused()).isEqualTo("wide");
    }

    @Test
    void theFocusStaysNearbyWhenItsWidgetGoes() {
        List<String> items = new ArrayList<>(List.of("a", "b", "c", "d"));
        show(ui -> {
            ui.anchor(0, 0).menu("");
            items.removeIf(ui::button);
            ui.end();
        });
        assertThat(player.press(Key.DOWN, Key.ENTER).focused()).isEqualTo("c");
        items.add(0, "new");
        assertThat(player.frames(1).focused()).isEqualTo("c");
    }

    @Test
    void tabsTurnByClickAndByBumper() {
        show(ui -> {
            ui.menu("");
            if (ui.tab("Bag")) ui.label("gems");
            if (ui.enabled(false).tab("Spells")) ui.label("none");
            if (ui.tab("Map")) ui.label("roads");
            ui.end();
        });
        assertThat(player.texts()).containsExactly("Bag", "Spells", "Map", "gems");
        assertThat(player.press(Pad.RIGHT_BUMPER).texts()).containsExactly("Bag", "Spells", "Map", "roads");
        assertThat(player.click("Bag").texts()).endsWith("gems");
    }

    @Test
    void aPageReplacesItsMenuAndGivesTheFocusBack() {
        show(ui -> {
            ui.menu("Title");
            button(ui, "Play");
            if (ui.page("Options")) {
                button(ui, "Inner");
                ui.end();
            }
            ui.end();
        });
        assertThat(player.press(Key.DOWN, Key.ENTER).texts()).containsExactly("Options", "Inner", "Back");
        assertThat(player.press(Key.ESCAPE).texts()).containsExactly("Title", "Play", "Options");
        assertThat(player.focused()).isEqualTo("Options");
        assertThat(player.press(Key.ESCAPE).texts()).contains("Paused");
        assertThat(did).isEmpty();
    }

    @Test
    void aDialogKeepsEverythingFromWhatIsBehindIt() {
        on = true;
        show(ui -> {
            if (on) {
                ui.anchor(0, 0).dialog("Sure?");
                button(ui, "Yes");
                on = !ui.back();
                ui.end();
            }
            ui.anchor(1, 1).menu("");
            button(ui, "Behind");
            ui.end();
        });
        point(widget("Behind").x + 5, widget("Behind").y + 5);
        player.press(Mouse.LEFT, Key.F, Key.DOWN, Key.ENTER, Pad.B, Key.ENTER);
        assertThat(did).containsExactly("Yes", "Behind");
        assertThat(reached).isEmpty();
    }

    @Test
    void whatNoWidgetTakesReachesTheGame() {
        show(ui -> {
            ui.anchor(0, 0).hud();
            ui.label("Score");
            ui.hotkey(Key.T);
            button(ui, "Map");
            ui.end();
        });
        player.click("Map").press(Key.T, Key.SPACE).click("Score");
        assertThat(did).containsExactly("Map", "Map");
        assertThat(reached).containsExactly("0 JUMP", "0 FIRE");
        reached.clear();
        show(this::form).press(Key.SPACE, Key.LEFT, Key.F, Pad.X);
        assertThat(reached).containsExactly("0 FIRE", "0 FIRE");
    }

    @Test
    void eachPlayerOnACouchWorksOnlyTheirOwnScreen() {
        show(
                ui -> {
                    for (int seat = 0; seat < 2; seat++) {
                        ui.seat(seat).anchor(seat, 0.5f).menu("");
                        ui.row();
                        for (int card = 0; card < 3; card++) {
                            if (ui.card()) did.add(seat + ":" + card);
                            ui.text("Card ").append(seat).append(card);
                            ui.end();
                        }
                        ui.end();
                        ui.end();
                    }
                },
                "--players",
                "2");
        player.press(1, Pad.RIGHT, Pad.A).press(0, Pad.A).press(Key.L, Key.I, Key.RIGHT, Key.SPACE);
        player.click("Card 12").click("Card 02");
        assertThat(did).containsExactly("1:1", "0:0", "1:2", "0:1", "0:2");
    }

    @Test
    void onePlayersScreenLeavesTheOtherPlaying() {
        show(
                ui -> {
                    ui.seat(1).dialog("");
                    button(ui, "Pick");
                    ui.end();
                },
                "--players",
                "2");
        player.press(0, Pad.A, Key.LEFT).press(1, Pad.X, Key.J, Pad.A);
        assertThat(reached).containsExactly("0 JUMP", "0 LEFT");
        assertThat(did).containsExactly("Pick");
    }

    @Test
    void aSceneThatIsFrozenUnderAnOverlayDoesNotAnswer() {
        start(Rig.game(
                tick -> tick.push(new Rig.Script(above -> {}, canvas -> {}).asOverlay()),
                canvas -> form(Ui.of(canvas))));
        assertThat(player.press(Key.ENTER).texts()).contains("Go");
        assertThat(did).isEmpty();
    }

    @Test
    void onlyTheTopOfSeveralScenesAnswersAndItCoversTheDialogsBelow() {
        Rig.Script top = new Rig.Script(tick -> {}, canvas -> {
            Ui ui = Ui.of(canvas);
            ui.menu("Top");
            button(ui, "Buy");
            ui.end();
        });
        Rig.Script middle = new Rig.Script(tick -> tick.push(top.asOverlay()), canvas -> {
            Ui ui = Ui.of(canvas);
            ui.dialog("Middle");
            button(ui, "Leave");
            ui.end();
        });
        start(Rig.game(tick -> tick.push(middle.asOverlay()), canvas -> {})).frames(2);
        assertThat(player.press(Key.ENTER).texts()).containsExactly("Middle", "Leave", "Top", "Buy");
        assertThat(did).containsExactly("Buy");
    }

    @Test
    void aDrawingThatThrewInMidScreenDoesNotSpoilTheNext() {
        show(ui -> {
            ui.menu("");
            if (on) throw new IllegalArgumentException("no such picture");
            button(ui, "Go");
            ui.end();
        });
        on = true;
        assertThatThrownBy(() -> player.frames(1)).hasMessage("no such picture");
        on = false;
        player.frames(1).click("Go");
        assertThat(did).containsExactly("Go");
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> show(ui -> ui.menu("Shop"))).hasMessageContaining("\"Shop\" was still open");
        assertThatThrownBy(() -> show(ui -> ui.button("Lost"))).hasMessageContaining("No screen is open");
    }

    @Test
    void aSliderOrAChoiceThatTheStateLeavesNothingToChooseFromStillShows() {
        number = 1;
        show(ui -> {
            ui.menu("");
            number = ui.slider("Sell", number, 1, 1);
            number = ui.choice("Give to", number, List.of());
            button(ui, "Go");
            ui.end();
        });
        player.press(Key.RIGHT, Key.LEFT).click("Sell").click("Give to");
        assertThat(number).isEqualTo(1);
        assertThat(widget("Sell").share).isEqualTo(1);
        assertThat(player.press(Key.DOWN).focused()).isEqualTo("Go");
    }

    @Test
    void aSliderOverTheWholeRangeOfIntNeverOverflows() {
        number = Integer.MAX_VALUE - 1;
        show(ui -> {
            ui.menu("");
            number = ui.slider("Seed", number, Integer.MIN_VALUE, Integer.MAX_VALUE);
            ui.end();
        });
        player.press(Key.RIGHT);
        assertThat(number).isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    void randomInputNeverBreaksAScreenOfAnySizeNorPutsItOffScreen() {
        Control[] controls = {
            Key.UP,
            Key.DOWN,
            Key.LEFT,
            Key.RIGHT,
            Key.ENTER,
            Key.TAB,
            Key.BACKSPACE,
            Key.ESCAPE,
            Key.HOME,
            Mouse.LEFT,
            Mouse.LEFT,
            Mouse.RIGHT,
            Mouse.WHEEL_DOWN,
            Pad.A,
            Pad.B,
            Pad.X,
            Pad.DOWN,
            Pad.RIGHT,
            Pad.RIGHT_BUMPER
        };
        for (int[] size : new int[][] {{40, 30}, {320, 180}, {270, 600}, {1280, 720}}) {
            Random random = new Random(size[0]);
            start(Rig.game(tick -> {}, new Gallery()::draw)
                    .size(size[0], size[1])
                    .bind(Move.JUMP, Key.SPACE)
                    .with(PauseMenu.DEFAULT.openedBy()));
            for (int i = 0; i < 1500; i++) {
                Control control = controls[random.nextInt(controls.length)];
                var devices = player.engine().devices();
                if (control instanceof Pad part) {
                    devices.padButton(0, part, random.nextBoolean(), 0);
                } else {
                    devices.button(control, random.nextBoolean(), 0);
                    if (control instanceof Key key) devices.typing().key(key, random.nextInt(4));
                }
                if (random.nextInt(3) == 0) devices.pointer(random.nextInt(size[0]), random.nextInt(size[1]));
                if (random.nextInt(5) == 0) devices.typing().type("a\u0301 \uD83D\uDE00");
                player.frames(random.nextInt(2));
                assertThat(Rig.role(player.engine(), Screens.class).showing)
                        .allMatch(panel -> panel.x >= 0
                                && panel.y >= 0
                                && panel.x + panel.width <= size[0]
                                && panel.y + panel.height <= size[1]);
            }
        }
    }
}

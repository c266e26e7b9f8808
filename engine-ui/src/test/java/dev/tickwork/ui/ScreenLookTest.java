package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Font;
import dev.tickwork.core.Image;
import dev.tickwork.core.Language;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Catalog;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Edit;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.internal.screen.Screens;
import dev.tickwork.ui.internal.screen.Widget;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScreenLookTest extends Stagehand {
    private static final int RED = 0xFF0000;
    private static final int BLUE = 0x0000FF;
    private static final int ACCENT = Theme.DEFAULT.accent();

    @TempDir
    Path folder;

    private Rig rig;
    private int number = 50;

    private record Tongue(String tag, String name, boolean isRightToLeft) implements Language {}

    /** Offers English, and a language that reads from the right and has one word. */
    private static final class TwoLanguages implements Extension, Catalog {
        private final List<Language> languages =
                List.of(new Tongue("en", "English", false), new Tongue("ar", "Other", true));

        @Override
        public void open(Wiring wiring) {
            wiring.add(this);
        }

        @Override
        public List<Language> languages() {
            return languages;
        }

        @Override
        public Language closest(String tag) {
            return languages.get(tag.equals("ar") ? 1 : 0);
        }

        @Override
        public Map<String, String> texts(Language language) {
            return language.isRightToLeft()
                    ? Map.of("Play", "Yalp", "tickwork.options.language", "Egaugnal")
                    : Map.of();
        }

        @Override
        public String pluralOf(Language language, long count) {
            return "other";
        }

        @Override
        public Font font(Language current) {
            return Font.BUILT_IN;
        }
    }

    private ScreenTester draw(Tickwork game) {
        close();
        rig = new Rig(game, folder);
        player = new ScreenTester(rig.engine).frames(1);
        return player;
    }

    private static Rectangle boundsOf(Widget widget) {
        return new Rectangle((int) widget.x, (int) widget.y, (int) widget.width, (int) widget.height);
    }

    @Test
    void theHighlightCoversTheFocusedButtonAtEverySize() {
        for (int unit : new int[] {1, 3}) {
            Consumer<Ui> screen = ui -> {
                ui.menu("");
                ui.button("One");
                ui.button("Two");
                ui.end();
            };
            draw(game(screen).size(unit == 1 ? 320 : 1280, unit == 1 ? 180 : 720))
                    .press(Key.DOWN);
            Rectangle two = boundsOf(widget("Two"));
            assertThat(two.height).isEqualTo(12 * unit);
            assertThat(rig.shot().around(rgb -> rgb == ACCENT)).isEqualTo(two);
        }
    }

    @Test
    void nineSliceArtKeepsItsBorderAndGrowsWithTheUnit() {
        Image skin = Image.of("test skin");
        Theme theme = Theme.DEFAULT.opacity(1).art(Theme.Part.PANEL, skin.region(0, 0, 8, 8), 2);
        draw(Rig.game(tick -> {}, canvas -> {
                    canvas.beginImage(skin, 8, 8).clear(RED);
                    canvas.screen().rect(2, 2, 4, 4).color(BLUE);
                    canvas.endImage();
                    Ui.of(canvas).anchor(0, 0).width(50).height(30).panel("");
                    Ui.of(canvas).end();
                })
                .size(640, 360)
                .with(theme));
        Rig.Shot shot = rig.shot();
        assertThat(shot.around(rgb -> rgb == RED)).isEqualTo(new Rectangle(8, 8, 100, 60));
        assertThat(shot.around(rgb -> rgb == BLUE)).isEqualTo(new Rectangle(12, 12, 92, 52));
    }

    @Test
    void aListCutsOffWhatScrollsOutOfItEvenWhereTheGameDraws() {
        draw(game(ui -> {
            ui.anchor(0, 0).width(60).panel("");
            ui.height(25).list();
            for (int i = 0; i < 9; i++) {
                ui.custom(
                        10,
                        10,
                        RED,
                        (canvas, color, x, y, width, height) ->
                                canvas.rect(x, y, width, height).color(color));
            }
            ui.end();
            ui.end();
        }));
        Rectangle red = rig.shot().around(rgb -> rgb == RED);
        assertThat(List.of(red.y, red.width, red.height)).containsExactly(10, 10, 25);
    }

    @Test
    void aTooltipComesAfterAWhileAndStaysOnTheScreen() {
        for (int frames : new int[] {5, 40}) {
            draw(game(ui -> {
                        ui.anchor(1, 1).hud();
                        ui.tooltip("A note that is much wider than its button").button("?");
                        ui.end();
                    }))
                    .pointAt("?")
                    .frames(frames);
            Rectangle button = boundsOf(widget("?"));
            Rectangle ink = rig.shot().ink();
            assertThat(ink.y < button.y - 10).isEqualTo(frames == 40);
            assertThat(ink.getMaxX()).isLessThan(320);
        }
    }

    @Test
    void aCompositionShowsInPlaceWithALineUnderIt() {
        draw(game(ui -> {
                    ui.menu("");
                    ui.textField("", "", 20);
                    ui.end();
                }))
                .frames(1)
                .type("ab")
                .press(Key.LEFT);
        player.engine().devices().typing().compose("nnn", 3);
        player.frames(1);
        Rectangle field =
                boundsOf(Rig.role(player.engine(), Screens.class).showing.get(0).focus);
        Rig.Shot shot = rig.shot();
        Rectangle letters = shot.around(rgb -> rgb == Theme.DEFAULT.text());
        List<Integer> underlined = IntStream.range(0, 320)
                .filter(x -> shot.rgb(x, field.y + field.height - 2) == Theme.DEFAULT.text())
                .boxed()
                .toList();
        assertThat(underlined).hasSizeBetween(12, 18).allMatch(x -> x > letters.x + 3 && x < letters.getMaxX() - 3);
    }

    @Test
    void aLanguageThatReadsFromTheRightMirrorsRowsAndSliders() {
        draw(game(ui -> {
                    ui.menu("");
                    OptionRows.language(ui);
                    number = ui.slider("Speed", number, 0, 100);
                    ui.row();
                    ui.button("Play");
                    ui.button("Stop");
                    ui.end();
                    ui.end();
                })
                .with(new TwoLanguages()));
        assertThat(widget("Play").x).isLessThan(widget("Stop").x);
        assertThat(player.press(Key.RIGHT).focused()).isEqualTo("Egaugnal");
        assertThat(widget("Yalp").x).isGreaterThan(widget("Stop").x);
        player.press(Key.DOWN, Key.LEFT);
        assertThat(number).isEqualTo(55);
        Widget slider = widget("Speed");
        point(slider.x + 2, slider.y + 4);
        hold(true);
        assertThat(number).isEqualTo(100);
    }

    @Test
    void aPlayersTextIsNeverLookedUp() {
        start(game(ui -> {
                    ui.menu("");
                    ui.label("Play");
                    ui.text("Play");
                    ui.verbatim().button("Play");
                    ui.button(new StringBuilder("Play"));
                    ui.end();
                })
                .with(new TwoLanguages()));
        player.engine().view().texts().setLanguage("ar");
        assertThat(player.frames(1).texts()).containsExactly("Yalp", "Play", "Play", "Play");
    }

    @Test
    void everyWidgetIsDrawnWithoutGarbage() {
        draw(Rig.game(tick -> {}, new Gallery()::draw).bind(Move.JUMP, Key.SPACE));
        player.engine().devices().typing().press(Edit.SELECT_ALL, false);
        assertThat(Rig.garbageOf(() -> player.frames(1))).as("typing").isZero();
        player.press(Pad.A);
        assertThat(player.texts()).contains("Shift");
        assertThat(Rig.garbageOf(() -> player.frames(1)))
                .as("the pad's keyboard")
                .isZero();
        player.press(Pad.B).click("Shop").click("Options").frames(40);
        assertThat(Rig.garbageOf(() -> player.frames(1)))
                .as("a page and a list")
                .isZero();
    }

    @Test
    void aFieldForThePlayersNameMakesNoGarbage() {
        start(Rig.game(tick -> {}, canvas -> {
            Ui ui = Ui.of(canvas);
            ui.menu("");
            ui.view().setPlayerName(ui.textField("Name", ui.view().playerName(), 16));
            ui.end();
        }));
        player.type("Ann Lee");
        assertThat(player.engine().view().playerName()).isEqualTo("Ann Lee");
        assertThat(Rig.garbageOf(() -> player.frames(1))).isZero();
    }
}

package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Engine;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.RequestListener;
import dev.tickwork.core.spi.Settings;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Storage;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Bindings;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.time.Timeline;
import dev.tickwork.ui.Jumper.Action;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PauseScreenTest {
    private static final String DATA = "tickwork.data";

    private final String usualData = System.getProperty(DATA, "target/data");
    private Engine engine;
    private PauseScreen pause;
    private ScreenTester player;

    @BeforeEach
    void open(@TempDir Path data) {
        System.setProperty(DATA, data.toString());
        start(Jumper.game());
    }

    private void start(Tickwork game) {
        engine = game.with(new PretendWindow()).start("--headless");
        pause = role(PauseScreen.class);
        player = new ScreenTester(engine);
    }

    private <R> R role(Class<R> role) {
        return Rig.role(engine, role);
    }

    private void restart(Tickwork game) {
        engine.close();
        start(game);
    }

    @AfterEach
    void close() {
        engine.close();
        System.setProperty(DATA, usualData);
    }

    private void press(Control... controls) {
        player.press(controls);
    }

    private String highlighted() {
        return player.focused();
    }

    private void goTo(String label) {
        for (int i = 0; i < 12 && !highlighted().equals(label); i++) {
            press(Key.DOWN);
        }
        assertThat(highlighted()).isEqualTo(label);
    }

    private void choose(String... labels) {
        for (String label : labels) {
            goTo(label);
            press(Key.ENTER);
        }
    }

    private int jumps() {
        return engine.simulation().scene(Jumper.class).jumps;
    }

    @Test
    void itPausesAndTheKeyThatClosesItDoesNotReachTheGame() {
        press(Key.ESCAPE);
        assertThat(role(Timeline.class).isPaused()).isTrue();
        press(Key.SPACE);
        assertThat(pause.isOpen()).isFalse();
        assertThat(role(Timeline.class).isPaused()).isFalse();
        assertThat(jumps()).isZero();
        press(Key.SPACE);
        assertThat(jumps()).isOne();
    }

    @Test
    void aGameThatWasPausedStaysPaused() {
        role(Timeline.class).pause();
        press(Pad.START);
        assertThat(role(InputFocus.class).isCaptured()).isTrue();
        press(Pad.START);
        assertThat(role(InputFocus.class).isCaptured()).isFalse();
        assertThat(role(Timeline.class).isPaused()).isTrue();
    }

    @Test
    void inANetworkedMatchItOnlyTakesTheInputAndCannotLoad() {
        restart(Jumper.game().with(PauseMenu.DEFAULT.withSaves()));
        role(Steering.class).setDriver(new Driver() {
            @Override
            public void advance(int ticksDue) {}

            @Override
            public boolean isNetworked() {
                return true;
            }
        });
        press(Key.ESCAPE, Key.DOWN, Key.DOWN);
        assertThat(role(InputFocus.class).isCaptured()).isTrue();
        assertThat(role(Timeline.class).isPaused()).isFalse();
        assertThat(highlighted()).isEqualTo("Volume");
    }

    @Test
    void itLeavesEscToAnotherMenuThatHasTheDevices() {
        role(InputFocus.class).setCaptured(true);
        press(Key.ESCAPE);
        role(InputFocus.class).setCaptured(false);
        press(Key.ESCAPE);
        assertThat(pause.isOpen()).isFalse();
        press(Key.ESCAPE);
        assertThat(pause.isOpen()).isTrue();
    }

    @Test
    void aGameCanChooseOtherKeysForIt() {
        restart(Jumper.game().with(PauseMenu.DEFAULT.openedBy(Key.TAB)));
        press(Key.ESCAPE);
        assertThat(pause.isOpen()).isFalse();
        press(Key.TAB);
        assertThat(pause.isOpen()).isTrue();
    }

    @Test
    void laterSettingsReplaceEarlierOnes() {
        restart(Jumper.game().with(PauseMenu.DEFAULT).with(PauseMenu.DEFAULT.openedBy(Key.TAB)));
        press(Key.TAB);
        assertThat(pause.isOpen()).isTrue();
    }

    @Test
    void saveAndLoadSendTheirEvents() {
        restart(Jumper.game().with(PauseMenu.DEFAULT.withSaves()));
        List<ReplayEvent.Kind> sent = new ArrayList<>();
        role(Wiring.class).add((RequestListener) event -> sent.add(event.kind()));
        for (String row : new String[] {"Save", "Load"}) {
            press(Key.ESCAPE);
            choose(row);
        }
        assertThat(sent).containsExactly(ReplayEvent.Kind.QUICK_SAVE, ReplayEvent.Kind.QUICK_LOAD);
    }

    @Test
    void quitEndsTheRun() {
        press(Pad.START, Pad.UP, Pad.A);
        assertThat(engine.frame()).isFalse();
    }

    @Test
    void changesTakeEffectAtOnceAndAreThereInTheNextRun() {
        press(Key.ESCAPE);
        goTo("Music");
        press(Key.LEFT, Key.LEFT);
        choose("Scaling", "Fullscreen", "Controls", "Jump", "Space");
        press(Key.K);
        for (int run = 0; run < 2; run++) {
            assertThat(role(Settings.class).musicVolume).isEqualTo(0.9f);
            assertThat(role(Settings.class).masterVolume).isEqualTo(1);
            assertThat(role(Settings.class).scaling).isEqualTo(Scaling.PIXEL);
            assertThat(role(Settings.class).fullscreen).isTrue();
            assertThat(role(Bindings.class).controls(0, Action.JUMP)).containsExactlyInAnyOrder(Key.K, Pad.A);
            restart(Jumper.game());
        }
        press(Key.K);
        assertThat(jumps()).isOne();
    }

    @Test
    void whatAHotkeyChangesIsStoredWhileTheGameRuns() throws IOException {
        Path file = Objects.requireNonNull(role(Storage.class).fileOf("settings.txt"));
        role(Settings.class).scaling = Scaling.PIXEL;
        engine.frame();
        assertThat(Files.readAllLines(file)).contains("scaling = pixel");
        role(Settings.class).fullscreen = true;
        engine.frame();
        assertThat(Files.readAllLines(file)).contains("fullscreen = yes");
    }

    @Test
    void settingsAreWrittenWhenThePauseMenuClosesAndNotWhenAGamesScreenDoes() throws IOException {
        restart(Rig.game(tick -> {}, canvas -> {
            Ui ui = Ui.of(canvas);
            ui.panel("Tick " + canvas.tick());
            ui.end();
        }));
        Path file = Objects.requireNonNull(role(Storage.class).fileOf("settings.txt"));
        role(Settings.class).musicVolume = 0.5f;
        player.frames(3);
        assertThat(file).doesNotExist();
        press(Key.ESCAPE, Key.ESCAPE);
        assertThat(Files.readAllLines(file)).contains("music_volume = 50");
    }

    @Test
    void aHeadlessRunNeitherReadsNorWritesSettings() throws IOException {
        Path file = Objects.requireNonNull(role(Storage.class).fileOf("settings.txt"));
        Files.createDirectories(file.getParent());
        Files.writeString(file, "volume = 10");
        try (Engine headless = Jumper.game().start("--headless")) {
            assertThat(Rig.role(headless, Settings.class).masterVolume).isEqualTo(1);
            Rig.role(headless, Settings.class).musicVolume = 0;
        }
        assertThat(file).hasContent("volume = 10");
    }

    @Test
    void aKeyThatAnotherPlayerHasIsSwapped() {
        press(Key.ESCAPE);
        choose("Controls", "Move left", "A");
        press(Key.I);
        assertThat(role(Bindings.class).controls(0, Action.MOVE_LEFT))
                .containsExactlyInAnyOrder(Key.LEFT, Key.I, Pad.LEFT);
        assertThat(role(Bindings.class).controls(1, Action.JUMP)).containsExactlyInAnyOrder(Key.A, Pad.A);
        assertThat(player.texts()).contains("Jump (player 2) is now on A");
    }

    @Test
    void anAddedButtonIsTakenFromItsOldActionAndResetUndoesIt() {
        press(Key.ESCAPE);
        choose("Controls");
        press(Key.LEFT);
        choose("Confirm", "Add a button");
        press(Key.K, Pad.A);
        assertThat(role(Bindings.class).controls(1, Action.CONFIRM)).containsExactly(Pad.A);
        assertThat(role(Bindings.class).controls(0, Action.JUMP)).containsExactly(Key.SPACE);
        assertThat(player.texts()).contains("Jump lost A and has nothing");
        choose("Reset all to defaults");
        assertThat(role(Bindings.class).controls(0, Action.JUMP)).containsExactly(Key.SPACE, Pad.A);
    }

    @Test
    void actionsThatShareAKeyByDefaultMayShareAnother() {
        press(Key.ESCAPE);
        choose("Controls", "Jump", "Add a key");
        press(Key.ENTER);
        assertThat(role(Bindings.class).controls(0, Action.JUMP)).contains(Key.ENTER);
        assertThat(role(Bindings.class).controls(0, Action.CONFIRM)).contains(Key.ENTER);
    }

    @Test
    void escOrWaitingCancelsARebinding() {
        press(Key.ESCAPE);
        choose("Controls", "Jump", "Space");
        press(Key.ESCAPE);
        choose("Space");
        player.frames(361);
        press(Key.K);
        assertThat(highlighted()).isEqualTo("Space");
        assertThat(role(Bindings.class).controls(0, Action.JUMP)).containsExactly(Key.SPACE, Pad.A);
    }

    @Test
    void anOpenMenuMakesNoGarbage() {
        press(Key.ESCAPE);
        for (String page : List.of("Paused", "Controls")) {
            assertThat(player.texts()).startsWith(page);
            assertThat(Rig.garbageOf(() -> {
                        engine.devices().button(Key.DOWN, true, 0);
                        engine.devices().button(Key.DOWN, false, 0);
                        player.frames(1);
                    }))
                    .isZero();
            if (page.equals("Paused")) choose("Controls");
        }
    }

    @Test
    void aGameAddsAPageThatReadsItsScene() {
        restart(Jumper.game()
                .with(PauseMenu.DEFAULT
                        .withPage(
                                "Record",
                                Jumper.class,
                                (ui, game) -> ui.text("Jumps: ").append(game.jumps))
                        .withPage("Elsewhere", Rig.Script.class, (ui, game) -> ui.label("never"))));
        press(Key.SPACE, Key.ESCAPE);
        assertThat(player.texts()).doesNotContain("Elsewhere");
        choose("Record");
        assertThat(player.texts()).containsExactly("Record", "Jumps: 1", "Back");
        press(Key.ESCAPE);
        assertThat(highlighted()).isEqualTo("Record");
    }

    @Test
    void aGameOpensItAndItsOwnScreensWaitMeanwhile() {
        restart(Rig.game(tick -> {}, canvas -> {
                    Ui ui = Ui.of(canvas);
                    ui.anchor(0, 0).hud();
                    if (ui.button("II")) ui.openPauseMenu();
                    ui.end();
                })
                .with(PauseMenu.DEFAULT.openedBy()));
        player.frames(1).click("II");
        assertThat(role(Timeline.class).isPaused()).isTrue();
        assertThatThrownBy(() -> player.click("II")).hasMessageContaining("cannot get at");
        player.click("Resume");
        assertThat(role(Timeline.class).isPaused()).isFalse();
    }

    @Test
    void whatTheGameSetsItselfIsStoredWhileItRuns() throws IOException {
        Path file = Objects.requireNonNull(role(Storage.class).fileOf("settings.txt"));
        role(Ui.class).settings().musicVolume = 0.25f;
        role(Ui.class).bindings().rebind(0, Action.JUMP, Key.J, Pad.A);
        player.frames(65);
        assertThat(Files.readAllLines(file)).contains("music_volume = 25", "player1.jump = key.j");
    }

    @Test
    void keysAreNamedAsTheLayoutPrintsThem() {
        engine.devices().keyName(Key.A, "q");
        press(Key.ESCAPE);
        choose("Controls", "Move left");
        assertThat(player.texts()).contains("Left Arrow", "Q").doesNotContain("A");
    }
}

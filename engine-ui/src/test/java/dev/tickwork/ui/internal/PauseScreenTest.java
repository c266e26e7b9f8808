package dev.tickwork.ui.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Engine;
import dev.tickwork.core.ReplayEvent;
import dev.tickwork.core.Scaling;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.internal.DataFolder;
import dev.tickwork.core.internal.Driver;
import dev.tickwork.core.internal.Host;
import dev.tickwork.input.Control;
import dev.tickwork.input.Key;
import dev.tickwork.input.Pad;
import dev.tickwork.ui.MenuBox;
import dev.tickwork.ui.PauseMenu;
import dev.tickwork.ui.Rig;
import dev.tickwork.ui.internal.Jumper.Action;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PauseScreenTest {
    private static final String DATA = "tickwork.data";

    private final String usualData = System.getProperty(DATA, "target/data");
    private Engine engine;
    private Host host;
    private UiPlugin ui;

    @BeforeEach
    void open(@TempDir Path data) {
        System.setProperty(DATA, data.toString());
        start(Jumper.game());
    }

    /** Runs a second copy of the UI that takes the headless run for one with a window. */
    private void start(Tickwork game) {
        engine = game.start("--headless");
        host = Host.of(engine);
        Host real = host;
        ui = new UiPlugin(
                (Host) Proxy.newProxyInstance(
                        Host.class.getClassLoader(),
                        new Class<?>[] {Host.class},
                        (proxy, method, args) ->
                                method.getName().equals("isHeadless") ? false : method.invoke(real, args)),
                false);
        ui.start();
    }

    private void restart(Tickwork game) {
        ui.close();
        engine.close();
        start(game);
    }

    @AfterEach
    void close() {
        engine.close();
        System.setProperty(DATA, usualData);
    }

    private void press(Control... controls) {
        for (Control control : controls) {
            for (boolean down : new boolean[] {true, false}) {
                if (control instanceof Pad button) {
                    host.devices().padButton(0, button, down, 0);
                } else {
                    host.devices().button(control, down, 0);
                }
                ui.frame(1 / 60f);
                engine.frame();
                host.devices().endFrame(); // The copy runs outside the loop, where the last frame's presses still show.
            }
        }
    }

    private MenuBox page() {
        return Objects.requireNonNull(ui.pause.page());
    }

    private String highlighted() {
        return Objects.requireNonNull(page().selected()).label();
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
        assertThat(host.timeline().isPaused()).isTrue();
        press(Key.SPACE);
        assertThat(ui.pause.page()).isNull();
        assertThat(host.timeline().isPaused()).isFalse();
        assertThat(jumps()).isZero();
        press(Key.SPACE);
        assertThat(jumps()).isOne();
    }

    @Test
    void aGameThatWasPausedStaysPaused() {
        host.timeline().pause();
        press(Pad.START);
        assertThat(host.isInputCaptured()).isTrue();
        press(Pad.START);
        assertThat(host.isInputCaptured()).isFalse();
        assertThat(host.timeline().isPaused()).isTrue();
    }

    @Test
    void inANetworkedMatchItOnlyTakesTheInputAndCannotLoad() {
        restart(Jumper.game().with(PauseMenu.DEFAULT.withSaves()));
        host.setDriver(new Driver() {
            @Override
            public void advance(int ticksDue) {}

            @Override
            public boolean isNetworked() {
                return true;
            }
        });
        press(Key.ESCAPE, Key.DOWN, Key.DOWN);
        assertThat(host.isInputCaptured()).isTrue();
        assertThat(host.timeline().isPaused()).isFalse();
        assertThat(highlighted()).isEqualTo("Volume");
    }

    @Test
    void itLeavesEscToAnotherMenuThatHasTheDevices() {
        host.captureInput(true);
        press(Key.ESCAPE);
        host.captureInput(false);
        press(Key.ESCAPE);
        assertThat(ui.pause.page()).isNull();
        press(Key.ESCAPE);
        assertThat(ui.pause.page()).isNotNull();
    }

    @Test
    void aGameCanChooseOtherKeysForIt() {
        restart(Jumper.game().with(PauseMenu.DEFAULT.openedBy(Key.TAB)));
        press(Key.ESCAPE);
        assertThat(ui.pause.page()).isNull();
        press(Key.TAB);
        assertThat(ui.pause.page()).isNotNull();
    }

    @Test
    void laterSettingsReplaceEarlierOnes() {
        restart(Jumper.game().with(PauseMenu.DEFAULT).with(PauseMenu.DEFAULT.openedBy(Key.TAB)));
        press(Key.TAB);
        assertThat(ui.pause.page()).isNotNull();
    }

    @Test
    void saveAndLoadSendTheirEvents() {
        restart(Jumper.game().with(PauseMenu.DEFAULT.withSaves()));
        for (String row : new String[] {"Save", "Load"}) {
            press(Key.ESCAPE);
            goTo(row);
            host.devices().button(Key.ENTER, true, 0);
            ui.frame(0);
            ReplayEvent.Kind kind = row.equals("Save") ? ReplayEvent.Kind.QUICK_SAVE : ReplayEvent.Kind.QUICK_LOAD;
            assertThat(host.view()).extracting("events").asString().isEqualTo("[" + new ReplayEvent(kind) + "]");
            host.devices().button(Key.ENTER, false, 0);
            engine.frame();
        }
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
            assertThat(host.settings().musicVolume).isEqualTo(0.9f);
            assertThat(host.settings().masterVolume).isEqualTo(1);
            assertThat(host.settings().scaling).isEqualTo(Scaling.PIXEL);
            assertThat(host.settings().fullscreen).isTrue();
            assertThat(host.bindings().controls(0, Action.JUMP)).containsExactlyInAnyOrder(Key.K, Pad.A);
            restart(Jumper.game());
        }
        press(Key.K);
        assertThat(jumps()).isOne();
    }

    @Test
    void aHeadlessRunNeitherReadsNorWritesSettings() throws IOException {
        Path file = Files.createDirectories(DataFolder.of(host.definition())).resolve(Preferences.FILE_NAME);
        Files.writeString(file, "volume = 10");
        try (Engine headless = Jumper.game().start("--headless")) {
            assertThat(Host.of(headless).settings().masterVolume).isEqualTo(1);
            Host.of(headless).settings().musicVolume = 0;
        }
        assertThat(file).hasContent("volume = 10");
    }

    @Test
    void aKeyThatAnotherPlayerHasIsSwapped() {
        press(Key.ESCAPE);
        choose("Controls", "Move left", "A");
        press(Key.I);
        assertThat(host.bindings().controls(0, Action.MOVE_LEFT)).containsExactlyInAnyOrder(Key.LEFT, Key.I, Pad.LEFT);
        assertThat(host.bindings().controls(1, Action.JUMP)).containsExactlyInAnyOrder(Key.A, Pad.A);
        assertThat(page()).extracting("footer").isEqualTo("Jump (player 2) is now on A");
    }

    @Test
    void anAddedButtonIsTakenFromItsOldActionAndResetUndoesIt() {
        press(Key.ESCAPE);
        choose("Controls");
        press(Key.LEFT);
        choose("Confirm", "Add a button");
        press(Key.K, Pad.A);
        assertThat(host.bindings().controls(1, Action.CONFIRM)).containsExactly(Pad.A);
        assertThat(host.bindings().controls(0, Action.JUMP)).containsExactly(Key.SPACE);
        assertThat(page()).extracting("footer").isEqualTo("Jump lost A and has nothing");
        choose("Reset all to defaults");
        assertThat(host.bindings().controls(0, Action.JUMP)).containsExactly(Key.SPACE, Pad.A);
    }

    @Test
    void actionsThatShareAKeyByDefaultMayShareAnother() {
        press(Key.ESCAPE);
        choose("Controls", "Jump", "Add a key");
        press(Key.ENTER);
        assertThat(host.bindings().controls(0, Action.JUMP)).contains(Key.ENTER);
        assertThat(host.bindings().controls(0, Action.CONFIRM)).contains(Key.ENTER);
    }

    @Test
    void escOrWaitingCancelsARebinding() {
        press(Key.ESCAPE);
        choose("Controls", "Jump", "Space");
        press(Key.ESCAPE);
        choose("Space");
        ui.frame(10);
        press(Key.K);
        assertThat(highlighted()).isEqualTo("Space");
        assertThat(host.bindings().controls(0, Action.JUMP)).containsExactly(Key.SPACE, Pad.A);
    }

    @Test
    void anOpenMenuMakesNoGarbage() {
        PauseScreen screen = new PauseScreen(host, () -> {});
        host.devices().button(Key.ESCAPE, true, 0);
        screen.frame(0);
        assertThat(screen.page()).isNotNull();
        assertThat(Rig.garbageOf(() -> {
                    host.devices().endFrame();
                    host.devices().button(Key.DOWN, !host.devices().isDown(Key.DOWN), 0);
                    screen.frame(0.02f);
                }))
                .isZero();
    }
}

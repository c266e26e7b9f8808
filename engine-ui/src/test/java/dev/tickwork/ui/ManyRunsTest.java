package dev.tickwork.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Ending.Reason;
import dev.tickwork.core.Option;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Extension;
import dev.tickwork.core.spi.InputFocus;
import dev.tickwork.core.spi.Preparation;
import dev.tickwork.core.spi.Run;
import dev.tickwork.core.spi.Screen;
import dev.tickwork.core.spi.Wiring;
import dev.tickwork.input.Key;
import dev.tickwork.time.Timeline;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyRunsTest {
    private static final String DATA = "tickwork.data";
    private static final int SECTION = 0xFF00FF;
    private static final int SPARK = 0x20C040;
    private static final Particles DOT =
            Particles.burst(1).speed(0, 0).life(9, 9).size(4, 4).fade(0).colors(SPARK);
    private static final Option<Boolean> JOIN = Option.flag("--join", "Waits for a match, with a line in the overlay.");

    private final String usualData = System.getProperty(DATA, "target/data");
    private boolean connected;
    private Path folder;
    private Rig rig;

    private final class Joining implements Extension, Preparation {
        @Override
        public void openRun(Wiring wiring) {
            if (wiring.options().has(JOIN)) {
                wiring.add(this);
                wiring.add((DebugOverlay.Section)
                        lines -> lines.add("ping").append(42).color(SECTION));
            }
        }

        @Override
        public boolean prepare() {
            return connected;
        }

        @Override
        public String status() {
            return "Connecting";
        }
    }

    @BeforeEach
    void open(@TempDir Path temporary) {
        folder = temporary;
        System.setProperty(DATA, folder.toString());
        open();
    }

    private void open() {
        connected = false;
        Tickwork game = Rig.game(
                tick -> {
                    if (tick.number() == 3) tick.play(DOT).at(300, 170);
                },
                canvas -> {});
        rig = new Rig(game.with(new PretendWindow()).with(new Joining()), folder).run(1);
    }

    @AfterEach
    void close() {
        System.setProperty(DATA, usualData);
        if (rig != null) rig.close();
    }

    private void press(Key... controls) {
        new ScreenTester(rig.engine).press(controls);
    }

    private void join(boolean atOnce) {
        connected = atOnce;
        rig.engine.view().startRun(Options.NONE.with(JOIN));
        rig.run(1);
    }

    private <R> R role(Class<R> role) {
        return Rig.role(rig.engine, role);
    }

    private List<String> rows() {
        role(Screen.class).renderUnseen();
        return new ScreenTester(rig.engine).texts().stream().skip(1).toList();
    }

    private Reason lastReason() {
        return Objects.requireNonNull(rig.engine.view().lastEnding()).reason();
    }

    private boolean shows(int colour) {
        return !rig.shot().around(rgb -> rgb == colour).isEmpty();
    }

    @Test
    void onlyARunThatTheGameStartedCanBeLeft() {
        press(Key.ESCAPE);
        List<String> usual = rows();
        assertThat(usual).containsExactly("Resume", "Volume", "Music", "Effects", "Scaling", "Fullscreen", "Quit");
        join(true);
        press(Key.ESCAPE);
        assertThat(rows()).endsWith("Fullscreen", "Leave", "Quit");
        press(Key.UP, Key.UP, Key.ENTER);
        assertThat(lastReason()).isEqualTo(Reason.LEFT);
        assertThat(role(Run.class).hasSuccessor()).isFalse();
        assertThat(rig.engine.simulation().tick()).isEqualTo(2);
        press(Key.ESCAPE);
        assertThat(rows()).isEqualTo(usual);
    }

    @Test
    void theLeaveRowMakesThePictureOneRowTaller() {
        press(Key.ESCAPE);
        Rectangle usual = rig.shot().around(rgb -> rgb != 0 && (rgb & 0xFF) >= (rgb >> 8 & 0xFF));
        open();
        join(true);
        press(Key.ESCAPE);
        Rectangle later = rig.shot().around(rgb -> rgb != 0 && (rgb & 0xFF) >= (rgb >> 8 & 0xFF));
        assertThat(later.height).isEqualTo(usual.height + 13);
    }

    @Test
    void leaveCancelsTheWaitForAMatch() {
        join(false);
        Simulation before = rig.engine.simulation();
        press(Key.ESCAPE, Key.UP, Key.UP);
        assertThat(rig.engine.simulation()).isSameAs(before);
        press(Key.ENTER);
        assertThat(rig.engine.simulation()).isNotSameAs(before);
        assertThat(rows()).isEmpty();
        assertThat(role(InputFocus.class).isCaptured()).isFalse();
    }

    @Test
    void quitDuringTheWaitEndsTheProgram() {
        join(false);
        press(Key.ESCAPE, Key.UP, Key.ENTER);
        assertThat(rig.engine.frame()).isFalse();
        assertThat(lastReason()).isEqualTo(Reason.QUIT);
    }

    @Test
    void theMenuGivesBackTheClockAndTheDevicesWhenARunEndsOrStartsUnderIt() {
        press(Key.ESCAPE);
        join(false);
        assertThat(rows()).isEmpty();
        assertThat(role(Timeline.class).isPaused()).isFalse();
        press(Key.ESCAPE);
        assertThat(rows()).isNotEmpty();
        connected = true;
        rig.run(2);
        assertThat(rows()).isEmpty();
        assertThat(role(Timeline.class).isPaused()).isFalse();
        assertThat(role(InputFocus.class).isCaptured()).isFalse();
    }

    @Test
    void particlesGoWithTheirRun() {
        rig.run(5);
        assertThat(shows(SPARK)).isTrue();
        open();
        rig.run(5);
        join(true);
        assertThat(shows(SPARK)).isFalse();
    }

    @Test
    void theDebugOverlayStaysOnButARunsSectionGoesWithIt() {
        role(DebugOverlay.class).setShown(true);
        join(true);
        assertThat(shows(SECTION)).isTrue();
        open();
        role(DebugOverlay.class).setShown(true);
        join(true);
        rig.engine.view().endRun();
        rig.run(1);
        assertThat(role(DebugOverlay.class).isShown()).isTrue();
        assertThat(shows(SECTION)).isFalse();
    }

    @Test
    void duringTheWaitTheDebugOverlayOpensWithoutTheRunsSection() {
        join(false);
        press(Key.F3);
        Rig.Shot shot = rig.shot();
        assertThat(shot.ink().x).as("the left edge of the panel").isEqualTo(2);
        assertThat(shot.around(rgb -> rgb == SECTION).isEmpty()).isTrue();
    }
}

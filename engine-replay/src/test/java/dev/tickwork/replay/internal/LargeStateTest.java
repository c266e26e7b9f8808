package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.input.Key;
import dev.tickwork.memory.StateException;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.Saves;
import dev.tickwork.replay.internal.disk.DiskLocation;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.recording.Recorder;
import dev.tickwork.replay.internal.storage.SaveFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class LargeStateTest extends WithFiles {
    private static final int PAST_THE_LIMIT = 250_001;

    /** Holds too many values from one tick until another, and throws on a third. */
    static final class Hoard implements Game {
        final long from;
        final long until;
        final long crashAt;
        Long[] history = {};

        Hoard(long from, long until, long crashAt) {
            this.from = from;
            this.until = until;
            this.crashAt = crashAt;
        }

        @Override
        public void enter(Tick tick) {
            step(tick);
        }

        @Override
        public void step(Tick tick) {
            if (tick.number() == from) {
                history = new Long[PAST_THE_LIMIT];
                for (int i = 0; i < history.length; i++) history[i] = (long) i;
            }
            if (tick.number() == until) history = new Long[0];
            if (tick.number() == crashAt) throw new IllegalStateException("fell");
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private static Tickwork game(long from, long until, long crashAt) {
        return Tickwork.game("Hopper", () -> new Hoard(from, until, crashAt)).with(Rewind.whileHeld(Key.R));
    }

    @Test
    void aRecordingEndsWholeAtItsKeyframeAndTheGameGoesOn() {
        Tickwork game = game(119, 122, -1);
        try (Rig rig = new Rig(game, "--headless", "--ticks", 200, "--record", replay)) {
            assertThat(rig.toEnd()).startsWith("ticks=200 ").endsWith("recording=incomplete");
        }
        assertThat(Replay.assertPlays(game, replay).tick()).isEqualTo(120);
    }

    @Test
    void theRecorderGivesTheStatesOwnReason() {
        Simulation run = game(1, -1, -1).simulate(1);
        Recorder recorder = new Recorder(
                new DiskLocation(replay).openSpool(), Header.of(run, Fingerprints.ofAssets(run)), run, true);
        run.step();
        recorder.stepped(run);
        recorder.keyframe(run);
        recorder.spool().await();
        assertThatThrownBy(run::toBytes)
                .satisfies(
                        refusal -> assertThat(recorder.failure()).isEqualTo("after tick 1, " + refusal.getMessage()));
    }

    @Test
    void whatCannotStartLeavesOlderFilesAlone() throws IOException {
        Tickwork game = game(0, 6, -1);
        Files.writeString(replay, "older");
        Path quick = Saves.of(game.simulate(1)).file(Saves.QUICK);
        Files.createDirectories(quick.getParent());
        Files.writeString(quick, "older");
        try (Rig rig = new Rig(game, "--ticks", 10, "--record", replay)) {
            assertThat(rig.tap(Key.F5).tap(Key.F8).toEnd())
                    .startsWith("ticks=10 ")
                    .endsWith("recording=incomplete");
        }
        assertThat(List.of(replay, quick)).allSatisfy(file -> assertThat(file).hasContent("older"));
        assertThat(replaysInDataFolder()).isEmpty();
        assertThatThrownBy(() -> SaveFile.write(new DiskLocation(quick), game.simulate(1)))
                .isInstanceOf(StateException.class)
                .hasMessageContaining(quick + " is not written");
    }

    @Test
    void aClipKeepsWhatItHad() {
        Tickwork game = game(10, 16, -1);
        try (Rig rig = new Rig(game, "--ticks", 20)) {
            assertThat(rig.tap(Key.F8).frames(10).tap(Key.F8).toEnd()).startsWith("ticks=20 ");
        }
        assertThat(Replay.assertPlays(game, replaysInDataFolder().get(0)).tick())
                .isBetween(10L, 13L);
    }

    @Test
    void rewindGoesOnAndTheCrashLogKeepsWhatCameBeforeIt() {
        Tickwork game = game(3, 12, 30);
        try (Rig rig = new Rig(game, "--record", replay)) {
            long reached = rig.frames(10).tick();
            assertThat(rig.key(Key.R, true).frames(3).tick()).isBetween(4L, reached - 1);
            assertThatThrownBy(() -> rig.key(Key.R, false).toEnd())
                    .hasMessage("fell")
                    .hasNoSuppressedExceptions();
            for (Path kept : List.of(replay, replaysInDataFolder().get(0))) {
                assertThat(Replay.assertPlays(game, kept).tick()).isEqualTo(reached);
            }
        }
    }

    @Test
    void aCrashAfterTheRecordingStoppedIsReplayedFromTheInputs() {
        Tickwork game = game(59, 62, 70);
        try (Rig rig = new Rig(game, "--headless", "--record", replay)) {
            assertThatThrownBy(rig::toEnd).hasMessage("fell");
        }
        assertThatThrownBy(() -> Replay.assertPlays(game, replaysInDataFolder().get(0)))
                .hasMessage("fell");
    }
}

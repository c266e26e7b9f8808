package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Ending.Reason;
import dev.tickwork.core.Game;
import dev.tickwork.core.Options;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Run;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.ReplayOptions;
import dev.tickwork.replay.Saves;
import dev.tickwork.replay.internal.disk.DiskLocation;
import dev.tickwork.replay.internal.disk.FileSpool;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.game.Hopper;
import dev.tickwork.replay.internal.recording.EndedRecordings;
import dev.tickwork.replay.internal.recording.Recorders;
import dev.tickwork.replay.internal.storage.Location;
import dev.tickwork.replay.internal.storage.Spool;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** A game starts playbacks, recordings and saves in its own window. */
class ManyRunsTest extends WithFiles {
    /** Asks for a run from its step, on command 1. */
    static final class Menu implements Game {
        static Options wanted = Options.NONE;

        int sum;

        @Override
        public void step(Tick tick) {
            sum += String.valueOf(tick.config().option("--level")).length();
            if (tick.seat(0).command() == 1) tick.startRun(wanted);
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private final Tickwork menu = Tickwork.game("Menu", Menu::new).option("--level", "");

    private static boolean isPlayback(Rig rig) {
        return rig.wiring.get(Run.class).driver().isPlayback();
    }

    @Test
    void aPlaybackFromAFileOrFromBytesEndsInLocalPlay() throws IOException {
        record(90);
        long end = Replay.assertPlays(Hopper.game(), replay).hash();
        try (Rig rig = new Rig(Hopper.game())) {
            for (Options options : List.of(Replay.playing(replay), Replay.playing(Files.readAllBytes(replay)))) {
                Simulation played = rig.frames(5).start(options).engine.simulation();
                assertThat(isPlayback(rig)).isTrue();
                assertThat(rig.toNextRun().reason()).isEqualTo(Reason.FINISHED);
                assertThat(played.hash()).isEqualTo(end);
                assertThat(isPlayback(rig)).isFalse();
                assertThat(rig.key(Key.RIGHT, true)
                                .frames(3)
                                .key(Key.RIGHT, false)
                                .hopper()
                                .hero
                                .x)
                        .isEqualTo(6);
            }
        }
    }

    @Test
    void aPlaybackFromTheCommandLineStaysOpenAtItsEnd() {
        record(20);
        try (Rig rig = new Rig(Hopper.game(), "--replay", replay)) {
            assertThat(rig.frames(40).frame()).isTrue();
            assertThat(rig.tick()).isEqualTo(20);
        }
    }

    @Test
    void aRunCanPlayWhatTheRunBeforeItRecordedWithoutRepeatingItsRequest() {
        try (Rig rig = new Rig(menu, "--sync-test")) {
            Simulation recorded =
                    rig.start(Replay.recordingTo(replay)).frames(30).engine.simulation();
            Menu.wanted = Replay.playing(replay);
            rig.engine.view().command(1);
            assertThat(rig.toNextRun().reason()).isEqualTo(Reason.LEFT);
            Simulation played = rig.engine.simulation();
            assertThat(rig.toNextRun().reason()).isEqualTo(Reason.FINISHED);
            assertThat(played.hash()).isEqualTo(recorded.hash());
            assertThat(isPlayback(rig)).isFalse();
        }
    }

    @Test
    void aStalledDiskHoldsUpNoFrameOfTheNextRun() {
        CompletableFuture<Boolean> stall = new CompletableFuture<>();
        OutputStream disk = new OutputStream() {
            @Override
            public void write(int next) {
                stall.join();
            }
        };
        DiskLocation file = new DiskLocation(replay);
        Spool spool = new FileSpool(file, disk);
        Location slow = new Location() {
            @Override
            public String name() {
                return file.name();
            }

            @Override
            public Recording read() {
                return file.read();
            }

            @Override
            public void write(FileKind kind, List<Chunk> chunks) {
                file.write(kind, chunks);
            }

            @Override
            public Spool openSpool() {
                return spool;
            }
        };
        try (Rig rig = new Rig(Hopper.game())) {
            Run run = rig.wiring.get(Run.class);
            Recorders recorders = new Recorders(run, message -> {}, null, rig.wiring.get(EndedRecordings.class));
            recorders.startRecording(slow, true);
            rig.engine.view().startRun(Options.NONE);
            recorders.endWithRun();
            rig.toNextRun();
            rig.engine.view().startRun(Replay.playing(replay));
            rig.frames(20);
            assertThat(spool.failure()).as("nothing gave up waiting").isNull();
            assertThat(isPlayback(rig)).as("the playback waits for its file").isFalse();
            stall.complete(true);
            rig.toNextRun();
            assertThat(rig.toNextRun().reason()).isEqualTo(Reason.FINISHED);
        }
    }

    @Test
    void aFileThatWillNotOpenIsNotStartedAndSaysWhy() throws IOException {
        record(90);
        byte[] damaged = Files.readAllBytes(replay);
        damaged[damaged.length / 2] ^= 1;
        Path damagedFile = Files.write(folder.resolve("bad.replay"), damaged);
        Simulation other = Tickwork.game("Hopper", Menu::new).simulate(1);
        Saves.of(other).write("other", other);
        Map<Options, String> messages = Map.of(
                Replay.playing(damagedFile), "bad.replay: is damaged",
                Replay.playing(damaged), "The replay: is damaged",
                Replay.playing(folder.resolve("none")), "none: cannot be read",
                Replay.playing(replay).with(ReplayOptions.SEEK, 91L), "has no tick 91",
                Replay.playing(replay).with(Replay.playing(damaged)), "only one replay or save",
                Saves.loading(replay), "is a replay, not a save",
                Saves.loading("none"), "slot-none.save: cannot be read",
                Saves.loading("other"), "cannot be loaded");
        try (Rig rig = new Rig(Hopper.game())) {
            messages.forEach((options, message) -> {
                rig.engine.view().startRun(options);
                rig.frames(5);
                assertThat(rig.engine.view().lastEnding().reason()).as(message).isEqualTo(Reason.NOT_STARTED);
                assertThat(rig.engine.view().lastEnding().message()).contains(message);
                assertThat(rig.tick()).isPositive();
                assertThat(isPlayback(rig)).isFalse();
            });
        }
    }

    @Test
    void aPlaybackThatDiffersOrWouldCrashLeavesTheGameRunning() {
        Hopper.Rules.crashAt = 150;
        assertThat(catchThrowable(() -> record(200))).isInstanceOf(RuntimeException.class);
        try (Rig rig = new Rig(Hopper.game())) {
            Simulation played = rig.start(Replay.playing(replay)).engine.simulation();
            assertThat(rig.toNextRun().reason()).isEqualTo(Reason.FINISHED);
            assertThat(played.tick()).isEqualTo(149);
            Hopper.Rules.jumpSpeed++;
            assertThat(rig.start(Replay.playing(replay)).toNextRun().reason()).isEqualTo(Reason.DESYNC);
        }
    }

    @Test
    void aRunStartsFromASlotAFileOrBytes() throws IOException {
        try (Rig rig = new Rig(Hopper.game(), "--autopilot")) {
            Saves saves = Saves.of(rig.frames(50).engine.view());
            Simulation expected = rig.engine.simulation().copy();
            saves.write("castle", expected);
            Path file = saves.file("castle");
            for (Options options :
                    List.of(Saves.loading("castle"), Saves.loading(file), Saves.loading(Files.readAllBytes(file)))) {
                rig.start(options).frames(5);
                expected.autoplay(rig.tick() - expected.tick());
                assertThat(rig.hash()).isEqualTo(expected.hash());
                assertThat(rig.engine.simulation().config()).isEqualTo(expected.config());
                saves.read("castle", expected);
            }
        }
    }

    @Test
    void aPlaybackKeepsItsOwnOptionsOverThoseThatTheWindowOpenedWith() {
        try (Rig rig = new Rig(menu, "--level", "cave")) {
            rig.start(Replay.recordingTo(replay).with("--level", "mountain")).frames(20);
            assertThat(rig.start(Replay.playing(replay)).toNextRun().reason()).isEqualTo(Reason.FINISHED);
            assertThat(rig.start(Replay.playing(replay).with("--level", "sea"))
                            .toNextRun()
                            .reason())
                    .isEqualTo(Reason.DESYNC);
        }
    }
}

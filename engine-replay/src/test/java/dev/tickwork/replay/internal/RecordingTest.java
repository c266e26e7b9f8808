package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.TickworkException;
import dev.tickwork.core.spi.Driver;
import dev.tickwork.core.spi.RunLog;
import dev.tickwork.core.spi.Steering;
import dev.tickwork.core.spi.Stepper;
import dev.tickwork.input.Key;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.Rewind;
import dev.tickwork.replay.internal.disk.DiskLocation;
import dev.tickwork.replay.internal.disk.FileSpool;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.game.Hopper;
import dev.tickwork.replay.internal.recording.InputLog;
import dev.tickwork.replay.internal.recording.Recorder;
import dev.tickwork.replay.internal.storage.Spool;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RecordingTest extends WithFiles {
    @Test
    void aCrashLeavesAReplayThatEndsInTheSameException() {
        Hopper.Rules.crashAt = 5000;
        Throwable crash = catchThrowable(() -> Rig.run("--autopilot"));
        Path file = replaysInDataFolder().get(0);
        assertThat(crash.getSuppressed()[0]).hasMessageEndingWith("at tick 5000 is in " + file);
        assertThat(Replay.read(file).crash()).isEqualTo(crash.toString());
        assertThatThrownBy(() -> Rig.run("--replay", file)).hasMessage(crash.getMessage());
        try (Rig rig = new Rig(Hopper.game(), "--replay", file, "--seek", 4990)) {
            assertThat(rig.frames(30).tick()).isEqualTo(4999);
            assertThat(rig.tap(Key.HOME).tick()).isZero();
            assertThat(rig.tap(Key.END).tap(Key.COMMA).tap(Key.PERIOD).tick()).isEqualTo(4999);
            assertThatThrownBy(() -> rig.tap(Key.PERIOD)).hasMessage(crash.getMessage());
        }
        assertThat(replaysInDataFolder()).hasSize(1);
        Hopper.Rules.crashAt = -1;
        assertThat(Rig.run("--replay", file)).startsWith("ticks=5000 ");
    }

    @Test
    void aRecordedRunsCrashIsInItsOwnReplayAndBadInputLeavesNone() {
        Hopper.Rules.crashAt = 90;
        Throwable crash = catchThrowable(() -> record(100));
        assertThat(crash.getSuppressed()[0]).hasMessageEndingWith(replay.toString());
        assertThatThrownBy(() -> Rig.run("--replay", replay)).hasMessage(crash.getMessage());
        Hopper.Rules.badInputAt = 10;
        assertThatThrownBy(() -> Rig.run("--autopilot")).isInstanceOf(TickworkException.class);
        assertThat(replaysInDataFolder()).isEmpty();
    }

    @Test
    void theCrashLogForgetsItsOldestHalfAndStillPlays() {
        Simulation game = Hopper.game().simulate(1);
        InputLog log = new InputLog(game, true, 100_000);
        for (int i = 0; i < 40_000; i++) {
            game.autoplay(1);
            log.stepped(game);
        }
        log.writeTo(new DiskLocation(replay), Header.of(game, Map.of()));
        assertThat(Replay.read(replay).firstTick()).isBetween(20_000L, 36_000L);
        Recording held = log.toRecording(Header.of(game, Map.of()));
        assertThat(new int[] {log.start(), log.end()}).containsExactly(held.start(), held.end());
        assertThat(Replay.assertPlays(Hopper.game(), replay).hash()).isEqualTo(game.hash());
    }

    @Test
    void aKilledRunLosesLessThanASecond() throws Exception {
        Path left = folder.resolve("left.replay");
        try (Rig rig = new Rig(Hopper.game(), "--headless", "--autopilot", "--record", replay)) {
            rig.frames(1000);
            for (int tries = 0; tries < 500 && lastTickOnDisk() <= 1000 - 60; tries++) Thread.sleep(10);
            Files.copy(replay, left);
        }
        assertThat(Replay.read(left).endsEarly()).isTrue();
        assertThat(Rig.run("--replay", left)).matches("ticks=(9[4-9]\\d|1000) .*");
    }

    private long lastTickOnDisk() {
        try {
            return Replay.read(replay).lastTick();
        } catch (TickworkException notYetWritten) {
            return 0;
        }
    }

    @Test
    void aStalledDiskHoldsUpNoTickAndAFullOneLeavesWhatFitted() throws Exception {
        CompletableFuture<Boolean> stall = new CompletableFuture<>();
        OutputStream disk = new FilterOutputStream(Files.newOutputStream(replay)) {
            private int room = 9000;

            @Override
            public void write(int next) throws IOException {
                stall.join();
                if (room-- <= 0) throw new IOException("No space left on device");
                super.write(next);
            }
        };
        Simulation game = Hopper.game().simulate(1);
        Spool spool = new FileSpool(new DiskLocation(replay), disk);
        Recorder recorder = new Recorder(spool, Header.of(game, Map.of()), game, true);
        for (int i = 0; i < 3000; i++) {
            game.autoplay(1);
            recorder.stepped(game);
        }
        stall.complete(true);
        recorder.end();
        spool.await();
        assertThat(spool.failure()).isEqualTo("No space left on device");
        assertThat(Rig.run("--replay", replay)).matches("ticks=[1-9]\\d\\d .*");
    }

    @Test
    void aNetworkedMachineRecordsItsConfirmedTicksFromALateJoin() {
        Tickwork game = Hopper.game().with(Rewind.whileHeld(Key.R));
        Simulation confirmed = game.simulate(1);
        confirmed.autoplay(500);
        Path dumped;
        try (Rig rig = new Rig(game, "--record", replay, "--seed", 1)) {
            rig.wiring.get(Steering.class).setDriver(new Driver() {
                @Override
                public void advance(int ticksDue) {
                    confirmed.autoplay(1);
                    rig.wiring.get(Stepper.class).settle(confirmed);
                    rig.wiring.get(Steering.class).jumped();
                }

                @Override
                public boolean isNetworked() {
                    return true;
                }

                @Override
                public Simulation confirmed() {
                    return confirmed;
                }
            });
            rig.wiring.get(Steering.class).jumped();
            rig.frames(100).tap(Key.F5).key(Key.R, true).frames(8).tap(Key.F9);
            dumped = Path.of(rig.wiring.get(RunLog.class).writeReplay("desync"));
        }
        assertThat(Rig.run("--replay", replay)).startsWith("ticks=610 ").endsWith("played=110");
        assertThat(Replay.assertPlays(game, replay).hash()).isEqualTo(confirmed.hash());
        assertThat(Replay.assertPlays(game, dumped).hash()).isEqualTo(confirmed.hash());
    }

    @Test
    void aRecordingAcrossARewindPlaysBack() {
        Tickwork game = Hopper.game().with(Rewind.whileHeld(Key.R).withSeconds(2));
        String line;
        try (Rig rig = new Rig(game, "--record", replay)) {
            rig.key(Key.RIGHT, true).frames(300).key(Key.RIGHT, false).key(Key.R, true);
            assertThat(rig.frames(50).hash()).isEqualTo(rig.screen.hashes.get(249));
            assertThat(rig.tap(Key.SPACE).frames(200).tick())
                    .as("two seconds back")
                    .isEqualTo(180);
            rig.key(Key.R, false).key(Key.LEFT, true).frames(40);
            assertThat(rig.hopper().hero.x).isEqualTo(280);
            assertThat(rig.hopper().hops).isZero();
            line = rig.engine.finish();
        }
        assertThat(Rig.run("--replay", replay)).isEqualTo(line + " played=340");
        assertThat(Replay.read(replay).open(game).seek(200).scene(Hopper.class).hero.x)
                .isEqualTo(400);
    }

    @Test
    void filesOfFormatOneStillOpen() {
        Path stored = Path.of("src/test/resources/format-1");
        assertThat(Replay.assertPlays(Hopper.game(), stored.resolve("hopper.replay"))
                        .tick())
                .isEqualTo(300);
        assertThat(Rig.run("--load", stored.resolve("hopper.save"), "--autopilot", "--ticks", 400))
                .isEqualTo(Rig.run("--autopilot", "--ticks", 400));
    }
}

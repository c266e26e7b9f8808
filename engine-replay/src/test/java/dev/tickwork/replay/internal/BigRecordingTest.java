package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.DesyncException;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.internal.disk.DiskLocation;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.Recording;
import dev.tickwork.replay.internal.format.Recording.Keyframe;
import dev.tickwork.replay.internal.format.StatePacker;
import dev.tickwork.replay.internal.playback.Playhead;
import dev.tickwork.replay.internal.recording.Recorder;
import dev.tickwork.replay.internal.storage.Location;
import dev.tickwork.replay.internal.storage.Spool;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class BigRecordingTest extends WithFiles {
    private static long slipAt = -1;

    /** Holds noise, some of which is new on each tick. */
    static final class Quarry implements Game {
        final int[] rock;
        final int digsPerTick;
        int dug;

        Quarry(int size, int digsPerTick) {
            rock = new Random(1).ints(size).toArray();
            this.digsPerTick = digsPerTick;
        }

        @Override
        public void step(Tick tick) {
            for (int i = 0; i < digsPerTick; i++)
                rock[dug++ % rock.length] = tick.random().nextInt(1 << 30);
            if (tick.number() == slipAt) rock[rock.length - 1]++;
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private static Tickwork quarry(int size, int digsPerTick) {
        return Tickwork.game("Quarry", () -> new Quarry(size, digsPerTick));
    }

    @AfterEach
    void mend() {
        slipAt = -1;
    }

    private static void record(Tickwork game, Spool spool, int ticks, int keyframeEvery) {
        Simulation run = game.simulate(1);
        Recorder recorder = new Recorder(spool, Header.of(run, Map.of()), run, true);
        for (int tick = 1; tick <= ticks; tick++) {
            run.step();
            recorder.stepped(run);
            if (tick % keyframeEvery == 0) recorder.keyframe(run);
        }
        recorder.end();
        spool.await();
        assertThat(recorder.failure()).isNull();
    }

    @Test
    void keyframesCostWhatChangedAndEachStillLoads() throws IOException {
        Tickwork game = quarry(50_000, 1);
        record(game, new DiskLocation(replay).openSpool(), 600, 60);
        Recording recording = new DiskLocation(replay).read();
        assertThat(recording.keyframes()).hasSize(11);
        assertThat(Files.size(replay)).isLessThan(game.simulate(1).toBytes().length * 6L / 5);
        for (Keyframe keyframe : recording.keyframes()) {
            Simulation straight = game.simulate(1);
            straight.step(keyframe.tick());
            assertThat(keyframe.state()).isEqualTo(straight.toBytes());
        }
    }

    @Test
    void aStateThatDriftsGetsANewWholeKeyframeNowAndThen() {
        Tickwork game = quarry(5000, 10);
        record(game, new DiskLocation(replay).openSpool(), 600, 20);
        List<Keyframe> keyframes = new DiskLocation(replay).read().keyframes();
        assertThat(keyframes.stream()
                        .filter(keyframe -> keyframe.base() == null)
                        .count())
                .isBetween(3L, 8L);
        assertThat(Replay.assertPlays(game, replay).tick()).isEqualTo(600);
        assertThat(Replay.read(replay).open(game).seek(333).tick()).isEqualTo(333);
    }

    @Test
    void aDesyncIsNamedByTickAndFieldFromADelta() {
        Tickwork game = quarry(5000, 1);
        record(game, new DiskLocation(replay).openSpool(), 200, 200);
        slipAt = 131;
        Recording recording = new DiskLocation(replay).read();
        assertThat(recording.keyframeFrom(131).base()).isNotNull();
        Playhead playhead = new Playhead(recording, recording.newSimulation(game.definition()), Simulation::step);
        assertThatThrownBy(() -> playhead.seek(170))
                .isInstanceOf(DesyncException.class)
                .hasMessageContainingAll("at tick 131", "game.rock[4999]");
    }

    @Test
    void keyframesThinOutSoThatLittleRoomIsNeverFilled() {
        int room = 200_000;
        List<Chunk> chunks = new ArrayList<>();
        Tickwork game = quarry(2000, 50);
        record(game, new ListSpool(room, chunks), 20_000, 20_000);
        new DiskLocation(replay).write(FileKind.REPLAY, chunks);
        assertThat(replay.toFile().length()).isLessThan(room);
        assertThat(new DiskLocation(replay).read().keyframes()).hasSizeGreaterThan(8);
        assertThat(Replay.assertPlays(game, replay).tick()).isEqualTo(20_000);
    }

    @Test
    @Tag("slow")
    void aRecordingGoesOnPastWhatMemoryHoldsAndIsReadFromTheDisk() throws IOException {
        Tickwork game = quarry(200_000, 200_000);
        record(game, new DiskLocation(replay).openSpool(), 40, 1);
        assertThat(Files.size(replay)).isGreaterThan(Format.MAX_HELD_BYTES);
        Recording recording = new DiskLocation(replay).read();
        assertThat(recording.endsEarly()).isFalse();
        assertThat(Replay.assertPlays(game, replay).tick()).isEqualTo(40);
        assertThat(Replay.read(replay).open(game).seek(37).tick()).isEqualTo(37);

        try (RandomAccessFile file = new RandomAccessFile(replay.toFile(), "rw")) {
            file.seek(100_000);
            file.writeLong(0);
        }
        assertThatThrownBy(() -> recording.load(recording.keyframes().get(0), game.simulate(1)))
                .hasMessageContaining("the file has changed since it was opened");
    }

    @Test
    void aLastHeaderReplacesTheFirstAndADeltaNeedsAWholeStateBeforeIt() {
        Simulation run = quarry(500, 1).simulate(1);
        Chunk first = Chunk.header(Header.of(run, Map.of()));
        Chunk last = Chunk.header(Header.of(run, Map.of("text:late.txt", 7L)));
        StatePacker states = new StatePacker();
        Chunk whole = states.state(Format.JUMP, run);
        Chunk delta = states.state(Format.JUMP, run);
        Location file = new DiskLocation(replay);
        file.write(FileKind.REPLAY, List.of(first, whole, delta, last));
        assertThat(file.read().header().assets()).containsEntry("text:late.txt", 7L);
        file.write(FileKind.REPLAY, List.of(first, last, whole));
        assertThatThrownBy(file::read).hasMessageContaining("goes on after its last header");
        file.write(FileKind.REPLAY, List.of(first, delta));
        assertThatThrownBy(file::read).hasMessageContaining("a delta follows no whole state");
    }

    @Test
    void theFrozenReplayOfFormatThreeHoldsDeltas() {
        Recording frozen = new DiskLocation(Path.of("../samples/src/test/frozen/3/whole.replay")).read();
        assertThat(frozen.format()).isEqualTo(3);
        assertThat(frozen.keyframes()).anyMatch(keyframe -> keyframe.base() != null);
    }

    private record ListSpool(long room, List<Chunk> chunks) implements Spool {
        @Override
        public Location location() {
            throw new UnsupportedOperationException();
        }

        @Override
        public void send(Chunk chunk, boolean journal, boolean archive) {
            chunk.body();
            if (archive) chunks.add(chunk);
        }

        @Override
        public void giveUp(String reason) {
            throw new AssertionError(reason);
        }

        @Override
        public void end(Chunk fullHeader) {}

        @Override
        public String failure() {
            return null;
        }

        @Override
        public boolean isDone() {
            return false;
        }

        @Override
        public void await() {}
    }
}

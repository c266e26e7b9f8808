package dev.tickwork.replay.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.core.spi.Fingerprints;
import dev.tickwork.memory.Correction;
import dev.tickwork.replay.Replay;
import dev.tickwork.replay.internal.disk.DiskLocation;
import dev.tickwork.replay.internal.format.Chunk;
import dev.tickwork.replay.internal.format.FileKind;
import dev.tickwork.replay.internal.format.Format;
import dev.tickwork.replay.internal.format.Header;
import dev.tickwork.replay.internal.format.Track;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

public class CorrectionsTest extends WithFiles {
    private static final Correction BOUNCE = new Correction("test-bounce", "A ball bounces.");
    private static final Correction SPIN = new Correction("test-spin", "A ball spins.");
    private static final int BOUNCE_TICK = 70;

    private static boolean bounces;
    private static boolean bounceEndsLevel;
    private static int speed;

    public static final class Known implements Correction.Source {
        @Override
        public List<Correction> corrections() {
            return List.of(SPIN, BOUNCE);
        }
    }

    static final class Ball implements Correction.Witness {
        int height;
        transient boolean bounced;

        @Override
        public List<Correction> correctionsMet() {
            return bounced ? List.of(BOUNCE) : List.of();
        }
    }

    static final class Court implements Game {
        Ball ball = new Ball();

        @Override
        public void step(Tick tick) {
            ball.height += speed;
            if (bounces && tick.number() == BOUNCE_TICK) {
                ball.height = -ball.height;
                ball.bounced = true;
                if (bounceEndsLevel) ball = new Ball();
            }
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    private final Tickwork game = Tickwork.game("Court", Court::new);

    @BeforeEach
    void useFirstRules() {
        bounces = false;
        bounceEndsLevel = false;
        speed = 1;
    }

    private void recordWith(Correction... corrections) {
        Simulation run = game.simulate(1);
        Header now = Header.of(run, Fingerprints.ofAssets(run));
        List<String> names = List.of(corrections).stream().map(Correction::name).toList();
        List<Chunk> chunks = new ArrayList<>();
        Track track = new Track(1, Format.MAX_BLOCK_STEPS, chunks::add);
        track.add(Chunk.header(new Header(
                now.game(), now.version(), now.scene(), 60, now.config(), now.actions(), now.assets(), names)));
        for (int tick = 1; tick <= 120; tick++) {
            run.step();
            track.step(run, run.check(), 2);
            if (tick % 60 == 0) track.add(Chunk.state(Format.KEYFRAME, run));
        }
        new DiskLocation(replay).write(FileKind.REPLAY, chunks);
    }

    @Test
    void anOlderReplayNamesTheCorrectionThatTheRunMetAndNoOther() {
        recordWith();
        bounces = true;
        for (boolean endsLevel : new boolean[] {false, true}) {
            bounceEndsLevel = endsLevel;
            assertThatThrownBy(() -> Replay.assertPlays(game, replay))
                    .hasMessageContainingAll("at tick 70.", "predates the correction test-bounce", "A ball bounces.")
                    .hasMessageNotContaining("test-spin");
            assertThatThrownBy(() -> Replay.read(replay).open(game).seek(100)).hasMessageContaining("test-bounce");
        }
    }

    @Test
    void aCorrectionIsNotBlamedForADifferenceThatCameBeforeIt() {
        recordWith();
        bounces = true;
        speed = 2;
        assertThatThrownBy(() -> Replay.assertPlays(game, replay))
                .hasMessageContaining("at tick 1.")
                .hasMessageNotContaining("correction");
    }

    @Test
    void aCorrectionIsNotBlamedForAFileThatWasRecordedWithIt() {
        recordWith(BOUNCE);
        bounces = true;
        assertThatThrownBy(() -> Replay.assertPlays(game, replay))
                .hasMessageContaining("at tick 70.")
                .hasMessageNotContaining("correction");
    }

    @Test
    void aNewFileListsEveryCorrectionAndAReleasedOneNone() {
        record(10);
        assertThat(new DiskLocation(replay).read().header().corrections()).containsExactly("test-bounce", "test-spin");
        Path released = Path.of("src/test/resources/format-1/hopper.replay");
        assertThat(new DiskLocation(released).read().header().corrections()).isEmpty();
    }
}

package dev.tickwork.benchmarks.sprites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.tickwork.benchmarks.Contest;
import dev.tickwork.benchmarks.Disagreement;
import dev.tickwork.core.TickworkException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SpritesBenchmarkTest {
    private static final int COUNT = 300;

    @BeforeAll
    static void needsOpenGl() {
        try {
            assertThat(SpritesBenchmark.driver()).contains("OpenGL");
        } catch (TickworkException e) {
            if (Boolean.getBoolean("tickwork.requireTools")) throw e;
            abort(e.getMessage());
        }
    }

    @Test
    void everyRendererDrawsTheSamePicture() {
        Contest sprites = new SpritesBenchmark();
        assertThatCode(() -> sprites.check(sprites.contestants(), COUNT, Contest.USUAL))
                .doesNotThrowAnyException();
    }

    @Test
    void aRendererThatIgnoresAnglesOrTintsOrTexturesIsCaught() {
        ByteBuffer right = SpritesBenchmark.picture(Contest.BASELINE, new Swarm(COUNT));
        List<Consumer<Swarm>> faults = List.of(
                swarm -> Arrays.fill(swarm.radians, 0),
                swarm -> Arrays.fill(swarm.tint, 0xFFFFFF),
                swarm -> Arrays.fill(swarm.texture, 0));
        for (Consumer<Swarm> fault : faults) {
            Swarm swarm = new Swarm(COUNT);
            fault.accept(swarm);
            ByteBuffer wrong = SpritesBenchmark.picture(Contest.BASELINE, swarm);
            assertThatThrownBy(() -> SpritesBenchmark.compare("both", wrong, right))
                    .isInstanceOf(Disagreement.class);
        }
    }

    @Test
    void submittingMakesTheDrawCallsAndChangesNoPixel() {
        for (String impl : List.of(Contest.OURS, "libgdx")) {
            Swarm swarm = new Swarm(COUNT);
            try (Frames frames = SpritesBenchmark.frames(impl, swarm, Frames.Extent.SUBMIT)) {
                ByteBuffer before = frames.pixels();
                swarm.turn = 1;
                assertThat(frames.run()).as(impl).isEqualTo(1);
                assertThat(frames.pixels().mismatch(before)).as(impl).isEqualTo(-1);
            }
        }
    }
}

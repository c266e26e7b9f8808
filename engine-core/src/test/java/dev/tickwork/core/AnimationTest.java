package dev.tickwork.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class AnimationTest {
    private static final Sprite FIRST = Image.of("sheet.png").region(0, 0, 1, 1);

    private static List<Integer> frames(Animation animation, int ticks) {
        return LongStream.range(0, ticks).mapToObj(age -> animation.at(age).x()).toList();
    }

    @Test
    void stripLoopsAndOnceStops() {
        assertThat(frames(Animation.strip(FIRST, 2, 2), 6)).containsExactly(0, 0, 1, 1, 0, 0);
        assertThat(frames(Animation.strip(FIRST, 2, 2).once(), 6)).containsExactly(0, 0, 1, 1, 1, 1);
    }

    @Test
    void pingPongDoublesNeitherEnd() {
        assertThat(frames(Animation.strip(FIRST, 3, 1).pingPong(), 8)).containsExactly(0, 1, 2, 1, 0, 1, 2, 1);
        assertThat(frames(Animation.strip(FIRST, 1, 1).pingPong(), 3)).containsExactly(0, 0, 0);
    }

    @Test
    void aWholeImageHasNoNeighbouringCells() {
        Sprite whole = Sprite.of("sheet.png");
        assertThat(whole.cell(0, 0)).isEqualTo(whole);
        assertThatIllegalArgumentException().isThrownBy(() -> whole.cell(0, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Animation.strip(whole, 4, 1))
                .withMessageContainingAll("sheet.png", "region(");
    }

    @Test
    void durationsNeedNotBeWholeTicks() {
        Animation uneven = Animation.of(List.of(FIRST, FIRST.cell(1, 0)), new double[] {1.5, 1.5});
        assertThat(frames(uneven, 6)).containsExactly(0, 0, 1, 0, 0, 1);
    }
}

package dev.tickwork.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class EaseTest {
    private static final int STEPS = 1000;

    @Test
    void everyCurveRunsFromZeroToOneWithoutAJump() {
        for (Ease ease : Ease.values()) {
            assertThat(ease.apply(-1)).isZero();
            assertThat(ease.apply(2)).isOne();
            float largestStep = 0;
            for (int i = 0; i < STEPS; i++) {
                largestStep = Math.max(largestStep, Math.abs(at(ease, i + 1) - at(ease, i)));
            }
            assertThat(largestStep).as(ease.name()).isLessThan(0.02f);
        }
    }

    @Test
    void onlyBackAndElasticOvershoot() {
        for (Ease ease : Ease.values()) {
            boolean overshoots = false;
            for (int i = 0; i <= STEPS; i++) {
                overshoots |= at(ease, i) < 0 || at(ease, i) > 1;
            }
            assertThat(overshoots).as(ease.name()).isEqualTo(ease.name().matches("(BACK|ELASTIC).*"));
        }
    }

    @Test
    void curvesHaveTheirUsualShapes() {
        assertThat(Ease.QUAD_IN.apply(0.5f)).isEqualTo(0.25f);
        assertThat(Ease.CUBIC_OUT.apply(0.5f)).isEqualTo(0.875f);
        assertThat(Ease.QUAD_IN_OUT.apply(0.75f)).isEqualTo(0.875f);
        assertThat(Ease.SINE_OUT.apply(1 / 3f)).isCloseTo(0.5f, within(1e-6f));
        assertThat(Ease.EXPO_IN.apply(0.9f)).isCloseTo(0.5f, within(1e-3f));
        assertThat(Ease.BACK_OUT.apply(0.58f)).isCloseTo(1.1f, within(1e-3f));
        assertThat(Ease.BOUNCE_OUT.apply(1 / 2.75f)).isCloseTo(1, within(1e-5f));
        assertThat(Ease.BOUNCE_OUT.apply(1.5f / 2.75f)).isCloseTo(0.75f, within(1e-5f));
    }

    // Stored replays depend on these bits: a change here breaks them.
    @Test
    void curvesKeepTheirBits() {
        long hash = 0;
        for (Ease ease : Ease.values()) {
            for (int i = 0; i <= STEPS; i++) {
                hash = 31 * hash + Float.floatToIntBits(at(ease, i));
            }
        }
        assertThat(hash).isEqualTo(-2240322080573691529L);
    }

    private static float at(Ease ease, int step) {
        return ease.apply((float) step / STEPS);
    }
}

package dev.tickwork.math;

import static dev.tickwork.math.Accuracy.checkAndHash;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

// Stored replays depend on the bits behind the hashes here: a change to one breaks them.
class MathsTest {
    @Test
    void exponentialIsAccurateAndKeepsItsBits() {
        assertThat(checkAndHash((x, y) -> Maths.exp(x), (x, y) -> StrictMath.exp(x)))
                .isEqualTo(-9136181775197901466L);
    }

    @Test
    void logarithmIsAccurateAndKeepsItsBits() {
        assertThat(checkAndHash((x, y) -> Maths.log(x), (x, y) -> StrictMath.log(x)))
                .isEqualTo(3933172104968294261L);
    }

    @Test
    void powerIsAccurateAndKeepsItsBits() {
        assertThat(checkAndHash(Maths::pow, StrictMath::pow)).isEqualTo(-3597567066356378819L);
    }

    @Test
    void wholePowersAreExact() {
        assertThat(Maths.pow(10, 6)).isEqualTo(1_000_000);
        assertThat(Maths.pow(-3, 5)).isEqualTo(-243);
        assertThat(Maths.pow(81, 0.5f)).isEqualTo(9);
    }

    @Test
    void clampHoldsBothEndsAndPrefersTheLowerWhenTheyCross() {
        assertThat(Maths.clamp(-1, 0, 5)).isZero();
        assertThat(Maths.clamp(9, 0, 5)).isEqualTo(5);
        assertThat(Maths.clamp(3, 5, 0)).isEqualTo(5);
        assertThat(Maths.clamp(2.5f, 0, 5)).isEqualTo(2.5f);
        assertThat(Maths.clamp(5.5f, 0, 5)).isEqualTo(5);
        assertThat(Maths.clamp(2.5f, 5, 0)).isEqualTo(5);
    }

    @Test
    void lerpLandsExactlyOnBothEnds() {
        assertThat(Maths.lerp(1e8f, 0.1f, 0)).isEqualTo(1e8f);
        assertThat(Maths.lerp(1e8f, 0.1f, 1)).isEqualTo(0.1f);
        assertThat(Maths.lerp(10, 20, 0.25f)).isEqualTo(12.5f);
    }

    @Test
    void approachNeverPassesItsTarget() {
        assertThat(Maths.approach(0, 5, 2)).isEqualTo(2);
        assertThat(Maths.approach(4, 5, 2)).isEqualTo(5);
        assertThat(Maths.approach(9, 5, 2)).isEqualTo(7);
        assertThat(Maths.approach(6, 5, 2)).isEqualTo(5);
    }

    @Test
    void lengthOfAHugeVectorDoesNotOverflow() {
        assertThat(Maths.length(3 * 0x1p100f, -4 * 0x1p100f)).isEqualTo(5 * 0x1p100f);
    }
}

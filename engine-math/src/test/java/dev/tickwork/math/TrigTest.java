package dev.tickwork.math;

import static dev.tickwork.math.Accuracy.checkAndHash;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

// Stored replays depend on the bits behind the hashes here: a change to one breaks them.
class TrigTest {
    @Test
    void sineIsAccurateAndKeepsItsBits() {
        assertThat(checkAndHash((x, y) -> Trig.sin(x), (x, y) -> StrictMath.sin(x)))
                .isEqualTo(-5963067798445477785L);
    }

    @Test
    void cosineIsAccurateAndKeepsItsBits() {
        assertThat(checkAndHash((x, y) -> Trig.cos(x), (x, y) -> StrictMath.cos(x)))
                .isEqualTo(4238960137812579756L);
    }

    @Test
    void tangentIsAccurateAndKeepsItsBits() {
        assertThat(checkAndHash((x, y) -> Trig.tan(x), (x, y) -> StrictMath.tan(x)))
                .isEqualTo(-4423462366100775060L);
    }

    @Test
    void arctangentIsAccurateAndKeepsItsBits() {
        assertThat(checkAndHash(Trig::atan2, StrictMath::atan2)).isEqualTo(2332696785710047138L);
    }

    @Test
    void quarterTurnTakesRightToDownInPlace() {
        Vector2f vector = new Vector2f(3, 0);
        assertThat(Trig.rotate(vector, Trig.TAU / 4)).isSameAs(vector);
        assertThat(vector.x).isCloseTo(0, within(1e-6f));
        assertThat(vector.y).isEqualTo(3);
    }

    @Test
    void rotationAddsToTheAngleAndKeepsTheLength() {
        Vector2f vector = new Vector2f(3, -4);
        float before = Trig.angle(vector);
        Trig.rotate(vector, 2);
        assertThat(Trig.angle(vector)).isCloseTo(before + 2, within(1e-6f));
        assertThat(Maths.length(vector.x, vector.y)).isCloseTo(5, within(1e-6f));
    }
}

package dev.tickwork.rigid;

import static dev.tickwork.rigid.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tickwork.math.Rng;
import dev.tickwork.math.Trig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapeTest {
    @Test
    void aConcaveOutlineIsCoveredExactly() {
        Rng random = new Rng(3);
        List<RigidBody> found = new ArrayList<>();
        for (int trial = 0; trial < 150; trial++) {
            int corners = random.nextInt(5, 60);
            float[] points = new float[2 * corners];
            for (int i = 0; i < corners; i++) {
                float angle = (trial % 2 == 0 ? 1 : -1) * Trig.TAU * i / corners;
                float radius = trial % 10 == 0 ? 10 : random.nextFloat(2, 10);
                points[2 * i] = radius * Trig.cos(angle);
                points[2 * i + 1] = radius * Trig.sin(angle);
            }
            double area = 0;
            for (int i = 0, j = points.length - 2; i < points.length; j = i, i += 2)
                area += (points[j] * points[i + 1] - points[i] * points[j + 1]) / 2;
            RigidWorld world = new RigidWorld();
            assertThat((double) world.add(RigidBody.dynamic(0, 0, Shape.polygon(points)))
                            .mass())
                    .isCloseTo(Math.abs(area), withinPercentage(0.01));
            for (int probe = 0; probe < 50; probe++) {
                float x = random.nextFloat(-10, 10);
                float y = random.nextFloat(-10, 10);
                assertThat(world.bodiesAt(x, y, -1, found).size()).isEqualTo(contains(points, x, y) ? 1 : 0);
            }
        }
    }

    private static boolean contains(float[] p, float x, float y) {
        boolean inside = false;
        for (int i = 0, j = p.length - 2; i < p.length; j = i, i += 2) {
            if ((p[i + 1] > y) != (p[j + 1] > y))
                inside ^= x < p[i] + (y - p[i + 1]) / (p[j + 1] - p[i + 1]) * (p[j] - p[i]);
        }
        return inside;
    }

    @Test
    void anOutlineOnAGridMayRepeatCornersAndRunStraightThroughThem() {
        Shape comb =
                Shape.polygon(0, 0, 1, 0, 1, 1, 2, 1, 2, 0, 3, 0, 3, 0, 3, 1, 4, 1, 4, 0, 5, 0, 5, 2, 2, 2, 0, 2, 0, 0);
        assertThat(RigidBody.dynamic(0, 0, comb).mass()).isCloseTo(8, within(1e-5f));
    }

    @Test
    void severalShapesShareOneCentreOfMass() {
        RigidBody hammer = RigidBody.dynamic(10, 0, Shape.box(4, 1))
                .addShape(BOX.at(3, 0).withDensity(8))
                .addShape(BALL.at(9, 9).asSensor());
        assertThat(hammer.mass()).isEqualTo(12);
        assertThat(hammer.x()).isEqualTo(10);
        assertThat(hammer.centerX()).isEqualTo(12);
        assertThat(hammer.inertia()).isCloseTo(4 * 17 / 12f + 4 * 4 + 8 / 6f + 8, within(1e-4f));
        assertThat(hammer.shapeCount()).isEqualTo(3);
    }

    @Test
    void aCapsuleWeighsWhatItsOutlineDoes() {
        float[] points = new float[400];
        for (int i = 0; i < 200; i++) {
            float angle = Trig.PI * (i % 100 / 99f + i / 100 - 0.5f);
            points[2 * i] = Trig.cos(angle) + (i < 100 ? 2 : -2);
            points[2 * i + 1] = Trig.sin(angle);
        }
        RigidBody outline = RigidBody.dynamic(0, 0, Shape.polygon(points));
        RigidBody capsule = RigidBody.dynamic(0, 0, Shape.capsule(6, 2));
        assertThat(capsule.mass()).isCloseTo(outline.mass(), withinPercentage(0.1));
        assertThat(capsule.inertia()).isCloseTo(outline.inertia(), withinPercentage(0.1));
    }

    @Test
    void badShapesAreRefusedWithTheCause() {
        assertThatThrownBy(() -> Shape.polygon(0, 0, 2, 2, 2, 0, 0, 2)).hasMessageContaining("crosses");
        assertThatThrownBy(() -> Shape.polygon(0, 0, 1, 1, 2, 2)).hasMessageContaining("no area");
        assertThatThrownBy(() -> Shape.polygon(0, 0, 0, 0, 0, 0)).hasMessageContaining("no area");
        assertThatThrownBy(() -> Shape.polygon(0, 0, 1, 1, 2)).hasMessageContaining("pairs");
        assertThatThrownBy(() -> Shape.polygon(new float[2000])).hasMessageContaining("512");
        assertThatThrownBy(() -> Shape.polygon(0, 0, 1, 0, Float.NaN, 1)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> Shape.chain(0, 0, 1, 1, 1, 1)).hasMessageContaining("both at 1.0, 1.0");
        assertThatThrownBy(() -> Shape.circle(0)).hasMessageContaining("radius");
        assertThatThrownBy(() -> Shape.box(1, -1)).hasMessageContaining("height");
        assertThatThrownBy(() -> RigidBody.dynamic(0, 0, Shape.chain(0, 0, 1, 1)))
                .hasMessageContaining("no mass");
        assertThatThrownBy(() -> RigidBody.dynamic(0, 0, BOX.asSensor())).hasMessageContaining("needs mass");
        assertThatThrownBy(() -> RigidBody.dynamic(0, 0, BOX).setMass(0)).hasMessageContaining("mass");
    }
}

package dev.tickwork.replay.checked;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.memory.Pool;
import dev.tickwork.replay.Determinism;
import dev.tickwork.replay.Determinism.Finding;
import dev.tickwork.replay.Determinism.Hazard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix3x2f;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class DeterminismTest {
    interface Brain {
        double think();
    }

    static final class Guesser implements Brain {
        @Override
        public double think() {
            return Math.random();
        }
    }

    static final class Spark {
        long born = System.currentTimeMillis();
    }

    static final class Careless implements Game {
        static final double[] WAVE = new double[4];
        static final int[] TALLY = new int[1];
        static final List<String> SEEN = new ArrayList<>();
        static final Set<String> NAMES = Set.of("a", "b");
        static int frames;

        static {
            WAVE[1] = Math.cos(1);
        }

        final Pool<Spark> sparks = Pool.of(1, Spark.class);
        Brain brain = new Guesser();
        double sum;

        @Override
        public void step(Tick tick) {
            DoubleUnaryOperator grow = Math::exp;
            sum += brain.think() + grow.applyAsDouble(WAVE[1]) + frames + new Random().nextInt();
            sum += new Matrix3x2f().rotate(1).m00 + System.identityHashCode(this) + Hazard.CLOCK.hashCode();
            new HashMap<String, String>().forEach((key, value) -> sum += Math.pow(sum, 2));
            TALLY[0]++;
            for (String name : NAMES) SEEN.add(name);
            tick.goTo(new Later());
        }

        @Override
        public void draw(Canvas canvas) {
            frames++;
        }
    }

    static final class Later implements Game {
        @Override
        public void step(Tick tick) {
            tick.shake(System.nanoTime());
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    static final class Careful implements Game {
        static final double GLOW = Math.sin(1);
        static final Map<String, Integer> PRICES = Map.of("a", 1, "b", 2);
        static final long STARTED = System.nanoTime();
        static int neverAssigned = 3;
        static int frames;

        final Map<String, Integer> bag = new LinkedHashMap<>();
        Brain brain = () -> StrictMath.sin(Math.sqrt(2));
        double sum;

        @Override
        public void step(Tick tick) {
            sum += brain.think() + PRICES.get("a") + neverAssigned + new Random(1).nextInt() + "a".hashCode();
            sum += new Vector2f(1, 2).normalize().x + bag.size();
        }

        @Override
        public void draw(Canvas canvas) {
            canvas.rect(wobble(), frames++, 1, 1);
        }

        private float wobble() {
            return (float) (GLOW * Math.sin(System.nanoTime() - STARTED) + new Guesser().think());
        }
    }

    @Test
    void everyKindOfHazardIsFoundWhereverAStepCanReachIt() {
        List<Finding> findings = Determinism.check(Tickwork.game("Careless", Careless::new));
        assertThat(findings)
                .map(finding -> finding.hazard() + " " + finding.what())
                .containsExactlyInAnyOrder(
                        "CLOCK System.currentTimeMillis",
                        "CLOCK System.nanoTime",
                        "RANDOMNESS Math.random",
                        "RANDOMNESS new Random",
                        "INEXACT_MATH Math.cos",
                        "INEXACT_MATH Math.exp",
                        "INEXACT_MATH Math.pow",
                        "INEXACT_MATH JOML's Matrix3x2f.rotate, through Math.sin,",
                        "IDENTITY_HASH System.identityHashCode",
                        "IDENTITY_HASH Determinism$Hazard.hashCode",
                        "HASH_ORDER new HashMap",
                        "HASH_ORDER Set.of",
                        "MUTABLE_STATIC DeterminismTest$Careless.frames",
                        "MUTABLE_STATIC DeterminismTest$Careless.TALLY",
                        "MUTABLE_STATIC DeterminismTest$Careless.SEEN");
    }

    @Test
    void theAssertionGivesClassMethodAndLine() {
        StackTraceElement place = catchThrowable(() -> new Later().step(null)).getStackTrace()[0];
        assertThatThrownBy(() -> Determinism.assertHolds(Tickwork.game("Later", Later::new)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(
                        "Later.step(DeterminismTest.java:" + place.getLineNumber() + "): System.nanoTime");
    }

    @Test
    void whatOnlyDrawReachesAndWhatIsHarmlessRaisesNoAlarm() {
        assertThat(Determinism.check(Tickwork.game("Careful", Careful::new))).isEmpty();
    }

    @Test
    void theFactoryIsChecked() {
        assertThat(Determinism.check(Tickwork.game("Dealt", () -> new Dealt(Math.random()))))
                .map(Finding::hazard)
                .containsExactly(Hazard.RANDOMNESS);
    }

    record Dealt(double luck) implements Game {
        @Override
        public void step(Tick tick) {}

        @Override
        public void draw(Canvas canvas) {}
    }
}

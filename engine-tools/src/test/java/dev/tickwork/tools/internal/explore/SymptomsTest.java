package dev.tickwork.tools.internal.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Game;
import dev.tickwork.core.Tick;
import dev.tickwork.core.Tickwork;
import dev.tickwork.ecs.Entities;
import dev.tickwork.replay.Replay;
import dev.tickwork.tools.internal.explore.bench.Mishap;
import dev.tickwork.tools.internal.explore.bench.Symptom.Kind;
import dev.tickwork.tools.internal.explore.report.Findings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The less usual ways to go wrong, each of which must be reported, and only once. */
class SymptomsTest {
    @TempDir
    Path folder;

    private static Findings explore(Supplier<? extends Game> scene) {
        return Explored.findings(Explored.plan(Cellar.of(scene), 1, 4000, 1));
    }

    static final class Thrower extends Cellar {
        @Override
        public void step(Tick tick) {
            super.step(tick);
            if (hero.x() > 5) throw new Error("unreachable\033[2J");
            if (hero.x() < -5) Thrower.<RuntimeException>undeclared(new IOException("no file"));
        }

        @SuppressWarnings("unchecked")
        static <T extends Throwable> void undeclared(Throwable checked) throws T {
            throw (T) checked;
        }
    }

    @Test
    void anyThrowableIsAFault() {
        assertThat(explore(Thrower::new).faults().toString()).contains("Error: unreachable [2J", "no file");
    }

    static final class Recursive extends Cellar {
        @Override
        public void step(Tick tick) {
            super.step(tick);
            if (hero.x() > 20) age = east(age);
            if (hero.x() < -20) age = west(age);
        }

        int east(int depth) {
            return depth < 0 ? 0 : further(depth + 1) + 1;
        }

        int further(int depth) {
            return east(Math.abs(depth)) + 1;
        }

        int west(int depth) {
            return depth < 0 ? 0 : west(depth + 1) + 1;
        }
    }

    @Test
    @Tag("slow")
    void eachRecursionWithoutEndIsOneFault() {
        Plan plan = Explored.plan(Cellar.of(Recursive::new), 1, 3000, 1);
        assertThat(Explored.findings(plan).faults()).hasSize(2);
    }

    static final class Stillborn extends Cellar {
        @Override
        public void step(Tick tick) {
            throw new IllegalStateException("at once");
        }
    }

    @Test
    void aGameThatCannotRunATickEndsTheSearchEarlyWithNoLead() {
        Findings findings = Explored.findings(Explored.plan(Cellar.of(Stillborn::new), 1, 2000, 1));
        assertThat(findings.faults()).singleElement().matches(fault -> fault.trail.length() == 1);
        assertThat(findings.ticks()).isLessThan(1000);
        assertThat(findings.leads()).isEmpty();
    }

    static final class Numbered extends Cellar {
        static int made;
        final int id = made++;
    }

    @Test
    void aFirstSceneThatIsNeverBuiltTheSameIsAFault() {
        assertThat(explore(Numbered::new).faults()).singleElement().satisfies(fault -> {
            assertThat(fault.symptom.toString()).startsWith("Nondeterminism").endsWith("game.id");
            assertThat(fault.trail.length()).isZero();
        });
    }

    static final class Gauged extends Cellar {
        enum Gauge {
            OIL;

            int used;
        }

        @Override
        public void step(Tick tick) {
            Gauge.OIL.used++;
        }
    }

    @Test
    void theShortestSearchStillRunsTheSyncTest() {
        assertThat(Explored.findings(Explored.plan(Cellar.of(Gauged::new), 1, 1, 1))
                        .faults()
                        .toString())
                .contains("Nondeterminism", "OIL");
    }

    static final class Timed extends Cellar {
        long stamp;

        @Override
        public void step(Tick tick) {
            super.step(tick);
            if (tick.every(50)) LockSupport.parkNanos(1_000_000); // So that the search outlasts a step of the clock.
            if (hero.x() > 3) stamp = System.nanoTime() / 15_000_000;
        }
    }

    @Test
    @Tag("slow")
    void aClockThatIsTooCoarseForTheSyncTestIsAFault() {
        assertThat(explore(Timed::new).faults())
                .singleElement()
                .matches(fault -> fault.symptom.summary().endsWith("game.stamp"));
    }

    static final class Fickle extends Cellar {
        static int calls;
        final int[] tallies = new int[2];
        int alms;

        @Override
        public void step(Tick tick) {
            super.step(tick);
            if (hero.x() <= 3) return;
            if (calls++ % 5 < 2) alms = calls;
            else tallies[calls % 2] = calls;
        }
    }

    @Test
    void oneCauseOfNondeterminismThatShowsInSeveralFieldsIsOneFault() {
        assertThat(explore(Fickle::new).faults()).hasSize(1);
    }

    /** Its marks mean "none", and must not excuse the constant that it writes by mistake. */
    static final class Marked implements Game {
        final float[] marks = new float[3];
        final Map<Long, Float> speeds = new TreeMap<>();

        Marked() {
            Arrays.fill(marks, Float.NaN);
        }

        @Override
        public void step(Tick tick) {
            if (tick.anyPressed(Cellar.Act.USE)) speeds.put(tick.number() % 8, 0f / 0f);
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    void aConstantNanThatNothingTestsForIsOneFaultUnderAnyKey() {
        assertThat(explore(Marked::new).faults())
                .singleElement()
                .matches(fault -> fault.symptom.summary().startsWith("game.speeds["));
    }

    @Test
    void aNanThatMeansNoneIsNoFaultHoweverItGetsThere() {
        assertThat(explore(Archery::new).faults()).isEmpty();
    }

    static final class Unrecordable extends Cellar {
        Object bag = "";

        @Override
        public void step(Tick tick) {
            super.step(tick);
            if (hero.x() > 3) bag = new HashSet<String>();
        }
    }

    @Test
    void theReplayOfAStateThatCannotBeSavedHasTheTickThatMadeIt() {
        Mishap fault = Explored.firstFault(Cellar.of(Unrecordable::new), folder);
        assertThat(Replay.read(folder.resolve("fault-1.replay")).lastTick()).isEqualTo(fault.trail.length());
    }

    static final class Diary extends Cellar {
        final StringBuilder log = new StringBuilder();
        final Entities litter = new Entities();

        @Override
        public void step(Tick tick) {
            log.append("..");
            if (tick.every(2)) litter.spawn();
        }
    }

    @Test
    @Tag("slow")
    void textsAndEntitiesThatKeepGrowingAreLeads() {
        assertThat(Explored.findings(Explored.plan(Cellar.of(Diary::new), 1, 15_000, 1))
                        .leads()
                        .toString())
                .contains("game.log.text.length in Cellar rose", "game.litter.size in Cellar rose");
    }

    /** Any cut but that of a whole circle leaves the dials at other numbers. */
    static final class Dials implements Game {
        final int[] dials = new int[3];
        int chosen;

        @Override
        public void step(Tick tick) {
            if (tick.anyPressed(Cellar.Act.RIGHT)) chosen = (chosen + 1) % dials.length;
            if (tick.anyPressed(Cellar.Act.USE)) dials[chosen] = (dials[chosen] + 1) % 7;
            if (Arrays.equals(dials, new int[] {5, 2, 6})) throw new IllegalStateException("open");
        }

        @Override
        public void draw(Canvas canvas) {}
    }

    @Test
    @Tag("slow")
    void theWayToAFaultInAGameOfTurnsLosesItsWaitsAndDetours() {
        Tickwork game = Cellar.of(Dials::new);
        Mishap fault = Explored.firstFault(game, folder);
        assertThat(fault.symptom.kind()).isEqualTo(Kind.STEP_THREW);
        assertThat(fault.trail.length()).isLessThan(120);
    }
}

package dev.tickwork.ecs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.tickwork.memory.Difference;
import dev.tickwork.memory.Snapshot;
import dev.tickwork.memory.StateTypes;
import dev.tickwork.memory.States;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FlatColumnsTest {
    private final States states = new States(StateTypes.of(FlatColumnsTest.class));
    private final Colony colony = new Colony();
    private final Entities entities = colony.entities;

    static final class Colony {
        static final int MOST = 10_000;

        static final class Motion {
            final float[] x = new float[MOST];
            final float[] speed = new float[MOST];
        }

        static final class Asleep {}

        static final Query WALKERS = Query.of(Motion.class).without(Asleep.class);

        final Motion motion = new Motion();
        final Entities entities = new Entities().withColumns(motion);

        long hatch(float speed) {
            long ant = entities.spawn();
            motion.speed[entities.addRow(ant, Motion.class)] = speed;
            return ant;
        }

        void step() {
            entities.forEachRun(WALKERS, this, Colony::walk);
        }

        private void walk(int from, int to) {
            for (int i = from; i < to; i++) motion.x[i] += motion.speed[i];
        }

        float xOf(long ant) {
            return motion.x[entities.row(ant, Motion.class)];
        }
    }

    static final class EveryKind {
        final boolean[] flag = new boolean[2];
        final byte[] tiny = new byte[2];
        final char[] letter = new char[2];
        final short[] small = new short[2];
        final int[] whole = new int[2];
        final long[] big = new long[2];
        final float[] single = new float[2];
        final double[] precise = new double[2];
    }

    static final class Uneven {
        final int[] first = new int[2];
        final int[] second = new int[3];
    }

    static final class Replaceable {
        int[] values = new int[2];
    }

    private static void churn(Colony colony, Random random) {
        Entities entities = colony.entities;
        for (int i = random.nextInt(90); i >= 0; i--) colony.hatch(random.nextFloat());
        for (int i = 0; i < 12; i++) {
            long any = entities.inRow(random.nextInt(entities.size() + 5));
            switch (any == Entities.NONE ? -1 : random.nextInt(4)) {
                case 0 -> entities.destroy(any);
                case 1 -> entities.getOrAdd(any, Colony.Asleep.class);
                case 2 -> entities.remove(any, Colony.Motion.class);
                case 3 -> entities.remove(any, Colony.Asleep.class);
                default -> entities.spawn();
            }
        }
        colony.step();
    }

    @Test
    void runsAreTheLongestStretchesOfExactlyTheMatches() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            churn(colony, random);
            List<Long> visited = new ArrayList<>();
            int[] lastEnd = {-1};
            entities.forEachRun(Colony.WALKERS, visited, (into, from, to) -> {
                assertThat(from).isGreaterThan(lastEnd[0]).isLessThan(to);
                lastEnd[0] = to;
                for (int row = from; row < to; row++) into.add(entities.inRow(row));
            });
            assertThat(visited).isEqualTo(Parts.all(entities, Colony.WALKERS)).isNotEmpty();
        }
    }

    @Test
    void aRunLeavesOutWhatWasSpawnedOrDestroyedBeforeItBegan() {
        List<Long> ants = List.of(colony.hatch(1), colony.hatch(1), colony.hatch(1), colony.hatch(1));
        entities.add(ants.get(1), Colony.Asleep.class);
        List<String> runs = new ArrayList<>();
        entities.forEachRun(Colony.WALKERS, runs, (into, from, to) -> {
            into.add(from + "-" + to);
            entities.destroy(ants.get(2));
            colony.hatch(1);
            colony.hatch(1);
        });
        assertThat(runs).containsExactly("0-1", "3-4");
    }

    @Test
    void aStaleIdOrAMissingComponentIsCaught() {
        long old = colony.hatch(2);
        colony.step();
        assertThat(colony.xOf(old)).isEqualTo(2);
        entities.destroy(old);
        long young = colony.hatch(1);
        assertThat(colony.xOf(young)).isZero();
        assertThatThrownBy(() -> colony.xOf(old)).hasMessageContaining("is dead, so it has no Motion");
        assertThatThrownBy(() -> entities.addRow(old, Colony.Motion.class)).hasMessageContaining("is dead");
        assertThatThrownBy(() -> entities.addRow(young, Colony.Motion.class)).hasMessageContaining("already has");
        assertThatThrownBy(() -> colony.xOf(entities.spawn())).hasMessageContaining("has no Motion");
    }

    @Test
    void aNewRowIsZeroInEveryKindOfArrayAndOnePastTheEndIsRefused() {
        EveryKind kinds = new EveryKind();
        kinds.flag[0] = true;
        kinds.precise[0] = kinds.single[0] = (float) (kinds.big[0] = kinds.whole[0] = kinds.letter[0] = 1);
        kinds.small[0] = kinds.tiny[0] = 1;
        entities.withColumns(kinds).addRow(entities.spawn(), EveryKind.class);
        assertThat(states.diff(new EveryKind(), kinds, 9)).isEmpty();
        entities.spawn();
        long third = entities.spawn();
        assertThatThrownBy(() -> entities.addRow(third, EveryKind.class)).hasMessageContaining("has 2 rows");
        assertThat(entities.has(third, EveryKind.class)).isFalse();
    }

    @Test
    void mixingUpTheTwoKindsOfComponentSaysWhatToCall() {
        long ant = colony.hatch(1);
        entities.add(ant, Colony.Asleep.class);
        Query query = Query.of(Colony.Motion.class, Colony.Asleep.class);
        List<Runnable> asObjects = List.of(
                () -> entities.add(entities.spawn(), Colony.Motion.class),
                () -> entities.put(ant, new Colony.Motion()),
                () -> entities.get(ant, Colony.Motion.class),
                () -> entities.get(entities.first(query), Colony.Motion.class),
                () -> entities.forEach(Colony.Motion.class, motion -> {}),
                () -> entities.forEach(query, Colony.Asleep.class, Colony.Motion.class, (asleep, motion) -> {}));
        for (Runnable call : asObjects) assertThatThrownBy(call::run).hasMessageContaining("use addRow, row");
        assertThatThrownBy(() -> entities.row(ant, Colony.Asleep.class)).hasMessageContaining("withColumns");
        assertThatThrownBy(() -> entities.addRow(ant, Uneven.class)).hasMessageContaining("withColumns");
    }

    @Test
    void aTableOfTheWrongFormIsRefusedByField() {
        assertThatThrownBy(() -> entities.withColumns(new Uneven())).hasMessageContaining("Uneven.second has 3 rows");
        assertThatThrownBy(() -> entities.withColumns(new Replaceable()))
                .hasMessageContaining("Replaceable.values must be a final array");
        assertThatThrownBy(() -> entities.withColumns(new Colony.Asleep())).hasMessageContaining("no arrays");
        assertThatThrownBy(() -> entities.withColumns(new Colony.Motion())).hasMessageContaining("already");
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aColonyThatIsRolledBackAndLoadedEndsAsAnUnbrokenOne(long seed) {
        Colony broken = new Colony();
        Snapshot snapshot = new Snapshot();
        for (int tick = 0; tick < 30; tick++) {
            states.save(broken, snapshot);
            broken.entities.withColumns(new EveryKind());
            churn(broken, new Random(-tick));
            states.restore(snapshot);
            if (tick % 7 == seed) broken = states.fromBytes(states.toBytes(broken), Colony.class);
            churn(broken, new Random(seed * 100 + tick));
            churn(colony, new Random(seed * 100 + tick));
        }
        assertThat(states.toBytes(broken)).isEqualTo(states.toBytes(colony));
        assertThat(broken.entities.count(Colony.Motion.class)).isEqualTo(entities.count(Query.of(Colony.Motion.class)));
    }

    @Test
    void aDifferenceNamesItsColumnAndRow() {
        Colony other = new Colony();
        for (int i = 0; i < 20; i++) {
            colony.hatch(1);
            other.hatch(i == 17 ? 2 : 1);
        }
        assertThat(states.diff(colony, other, 5))
                .extracting(Difference::path)
                .singleElement()
                .asString()
                .endsWithIgnoringCase("motion.speed[17]");
    }

    @Test
    void playAndRollbackMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Snapshot snapshot = new Snapshot();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 12 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            states.save(colony, snapshot);
            for (int i = 0; i < 5000; i++) colony.hatch(1);
            colony.step();
            states.restore(snapshot);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }
}

package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.memory.Colony.Event;
import dev.tickwork.memory.Colony.Unit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CheckTest {
    private final States states = Zoo.states();

    /** Replays store these, so they must never change. */
    @Test
    void hasTheValuesThatReplaysStore() {
        assertThat(List.of(
                        states.check(new Box(null)),
                        states.check(new Box(new int[] {1, -2})),
                        states.check(Zoo.played(3, 300)),
                        states.check(Colony.of(1, 400))))
                .containsExactly(
                        11600526612898539L, -8998645452896076014L, -6588786617490008604L, 6120857779024223043L);
    }

    @Test
    void tellsTheSameStatesApartAsTheHashWhateverCameBefore() {
        for (int seed = 0; seed < Integer.getInteger("colonies", 4); seed++) {
            Random random = new Random(seed);
            States plain = Zoo.states();
            Colony colony = Colony.of(seed, 50);
            Box root = new Box(colony);
            Map<Long, Long> checksByHash = new HashMap<>();
            Map<Long, Long> hashesByCheck = new HashMap<>();
            Snapshot[] snapshots = new Snapshot[5];
            byte[][] saved = new byte[snapshots.length][];
            for (int turn = 0; turn < 400; turn++) {
                String when = "seed " + seed + ", turn " + turn;
                for (int i = random.nextInt(4); i > 0; i--) ((Colony) root.value).change(random);
                int slot = random.nextInt(snapshots.length);
                int action = random.nextInt(40);
                if (action < 16) {
                    if (snapshots[slot] == null) snapshots[slot] = new Snapshot();
                    if (action == 0) snapshots[slot].clear();
                    states.save(root, snapshots[slot]);
                    saved[slot] = plain.toBytes(root);
                } else if (action < 21 && saved[slot] != null) {
                    states.restore(snapshots[slot]);
                    assertThat(plain.toBytes(root)).as(when).isEqualTo(saved[slot]);
                } else if (action == 21) {
                    States loader = random.nextBoolean() ? states : plain;
                    root.value = loader.fromBytes(plain.toBytes(root), Box.class).value;
                }
                if (random.nextInt(3) == 0) continue;
                long check = states.check(root);
                long hash = plain.hash(root);
                plain.check(new Box(null));
                assertThat(check).as(when).isEqualTo(plain.check(root));
                assertThat(checksByHash.computeIfAbsent(hash, key -> check))
                        .as(when)
                        .isEqualTo(check);
                assertThat(hashesByCheck.computeIfAbsent(check, key -> hash))
                        .as(when)
                        .isEqualTo(hash);
            }
        }
    }

    @Test
    void everyWayToLinkThreeLikeObjectsHasItsOwnCheck() {
        Box[] boxes = {new Box(null), new Box(null), new Box(null)};
        Object[] targets = {null, boxes[0], boxes[1], boxes[2], boxes};
        Set<Long> checks = new HashSet<>();
        for (int way = 0; way < 125; way++) {
            boxes[0].value = targets[way % 5];
            boxes[1].value = targets[way / 5 % 5];
            boxes[2].value = targets[way / 25];
            checks.add(states.check(boxes));
        }
        assertThat(checks).hasSize(125);
    }

    @Test
    void anyOneBitOrAnySwapInALongArrayChangesTheLowBitsToo() {
        int[] cells = new Random(1).ints(3000).toArray();
        Box root = new Box(cells);
        long before = states.check(root);
        int sameLowByte = 0;
        for (int i = 0; i < cells.length; i++) {
            cells[i] ^= 1 << (i % 32);
            long flipped = states.check(root);
            cells[i] ^= 1 << (i % 32);
            swap(cells, i, (i + 512) % cells.length);
            long swapped = states.check(root);
            swap(cells, i, (i + 512) % cells.length);
            assertThat(List.of(flipped, swapped)).doesNotContain(before);
            if ((byte) flipped == (byte) before) sameLowByte++;
        }
        assertThat(sameLowByte).isLessThan(30);
        assertThat(states.check(root)).isEqualTo(before);
    }

    private static void swap(int[] cells, int a, int b) {
        int first = cells[a];
        cells[a] = cells[b];
        cells[b] = first;
    }

    @Test
    void ignoresWhetherEqualValuesAreShared() {
        Unit unit = new Unit();
        Event event = new Event(unit, 1);
        long shared = states.check(new Object[] {List.of(event), event, event, "a", Float.NaN});
        float otherNaN = Float.intBitsToFloat(0x7FC0_0001);
        assertThat(states.check(new Object[] {
                    List.of(new Event(unit, 1)), new Event(unit, 1), new Event(unit, 1), new String("a"), otherNaN
                }))
                .isEqualTo(shared);
    }

    @Test
    void anObjectThatLeftTheStateIsNeitherRefusedNorRolledBack() {
        Box gone = new Box(1);
        Box root = new Box(new ArrayList<>(List.of(gone, Colony.of(1, 0))));
        Snapshot snapshot = new Snapshot();
        states.save(root, snapshot);
        ((List<?>) root.value).remove(0);
        states.save(root, snapshot);
        gone.value = 2;
        states.restore(snapshot);
        assertThat(gone.value).isEqualTo(2);

        Box spoiled = new Box(1);
        root.value = spoiled;
        states.save(root, snapshot);
        root.value = null;
        spoiled.value = new HashMap<>();
        assertThat(states.check(root)).isEqualTo(Zoo.states().check(root));
    }

    @Test
    void aContainerWhoseRevisionStaysIsNeitherReadNorWritten() {
        Colony colony = Colony.of(1, 0);
        Colony.Column idle = colony.columns[0];
        Colony.Column busy = colony.columns[1];
        idle.resize(1000);
        busy.resize(1000);
        Snapshot first = new Snapshot();
        Snapshot later = new Snapshot();
        long check = states.saveAndCheck(colony, first);
        for (int tick = 0; tick < 5; tick++) {
            busy.set(tick, 1, colony.spawn());
            assertThat(states.saveAndCheck(colony, later)).isNotEqualTo(check);
        }
        states.restore(first);
        assertThat(states.check(colony)).isEqualTo(check);
        assertThat(List.of(idle.writes, idle.reads, busy.writes, busy.reads)).containsExactly(1, 0, 6, 1);
    }

    @Test
    void aSpawnLeavesTheRestOfASnapshotShared() {
        Colony colony = Colony.of(1, 0);
        for (int i = 0; i < 20_000; i++) colony.units.add(colony.spawn());
        Snapshot before = new Snapshot();
        Snapshot after = new Snapshot();
        states.saveAndCheck(colony, before);
        colony.units.set(3, colony.spawn());
        states.saveAndCheck(colony, after);
        assertThat(after.sizeBeyond(before)).isLessThan(after.sizeInBytes() / 20);
    }

    static final class Table implements Container {
        final int[][] columns = new int[12][50_000];

        @Override
        public void writeState(StateWriter out) {
            for (int[] column : columns) out.writeInts("column", column, column.length);
        }

        @Override
        public void readState(StateReader in, int version) {
            for (int[] column : columns) in.readInts(column, column.length);
        }
    }

    @Test
    void aContainerOfManyColumnsSharesAllButWhatChanged() {
        Table table = new Table();
        for (int[] column : table.columns) Arrays.fill(column, 1);
        Snapshot before = new Snapshot();
        Snapshot after = new Snapshot();
        states.save(table, before);
        table.columns[7][100]++;
        assertThat(states.saveAndCheck(table, after)).isEqualTo(Zoo.states().check(table));
        assertThat(after.sizeBeyond(before)).isLessThan(after.sizeInBytes() / 20);
    }

    @Test
    void aBigArrayThatIsReplacedOnEveryTickDoesNotPileUp() {
        Colony colony = Colony.of(1, 0);
        for (int i = 0; i < 1000; i++) colony.units.add(colony.spawn());
        Snapshot snapshot = new Snapshot();
        for (int tick = 0; tick < 30; tick++) {
            colony.stores[0] = new Random(tick).ints(100_000).toArray();
            states.save(colony, snapshot);
            assertThat(snapshot.sizeInBytes()).isLessThan(3 * 400_000);
        }
    }

    @Test
    void spawningFromAStockMakesNoGarbage() {
        Colony colony = Colony.of(1, 100);
        Unit[] stock = {colony.spawn(), colony.spawn(), colony.spawn()};
        Snapshot snapshot = new Snapshot();
        Box root = new Box(colony.units);
        assertThat(Garbage.of(() -> {
                    colony.units.set(0, stock[colony.nextId++ % 3]);
                    states.saveAndCheck(root, snapshot);
                }))
                .isZero();
    }
}

package dev.tickwork.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class GridTest {
    private final States states = Zoo.states();

    private static Map<List<Integer>, Integer> cells(Grid grid, int x, int y, int columns, int rows) {
        Map<List<Integer>, Integer> found = new HashMap<>();
        grid.forEach(
                x,
                y,
                columns,
                rows,
                (cx, cy, value) -> assertThat(found.put(List.of(cx, cy), value)).isNull());
        return found;
    }

    @Test
    void behavesAsAMapOfCellsThroughRollbacksAndLoads() {
        Random random = new Random(1);
        Box root = new Box(new Grid(Grid.MAX_SIDE, 500, -1));
        Map<List<Integer>, Integer> model = new HashMap<>();
        Map<List<Integer>, Integer> saved = Map.of();
        Snapshot snapshot = new Snapshot();
        states.save(root, snapshot);
        for (int turn = 0; turn < 3000; turn++) {
            Grid grid = (Grid) root.value;
            int x = random.nextBoolean() ? 29 * random.nextInt(8) : Grid.MAX_SIDE - 1 - 40 * random.nextInt(2);
            int y = 31 * random.nextInt(8);
            int value = random.nextInt(2) - 1;
            assertThat(grid.get(x, y)).isEqualTo(model.getOrDefault(List.of(x, y), -1));
            grid.set(x, y, value);
            model.compute(List.of(x, y), (key, old) -> value == -1 ? null : value);
            if (turn % 30 != 0) continue;
            Map<List<Integer>, Integer> window = new HashMap<>(model);
            window.keySet()
                    .removeIf(at ->
                            at.get(0) < x - 70 || at.get(0) >= x + 30 || at.get(1) < y - 40 || at.get(1) >= y + 50);
            assertThat(cells(grid, x - 70, y - 40, 100, 90)).isEqualTo(window);
            switch (random.nextInt(3)) {
                case 0 -> {
                    states.save(root, snapshot);
                    saved = Map.copyOf(model);
                }
                case 1 -> {
                    states.restore(snapshot);
                    model = new HashMap<>(saved);
                }
                default -> root.value = Zoo.states().fromBytes(states.toBytes(root), Box.class).value;
            }
            assertThat(cells((Grid) root.value, 0, 0, Grid.MAX_SIDE, 500)).isEqualTo(model);
            Grid direct = new Grid(Grid.MAX_SIDE, 500, -1);
            model.forEach((at, held) -> direct.set(at.get(0), at.get(1), held));
            assertThat(states.check(root)).isEqualTo(Zoo.states().check(new Box(direct)));
        }
    }

    @Test
    void blankStretchesTakeNoRoom() {
        Grid grid = new Grid(1_000_000, 1_000_000);
        grid.fill(500_000, 500_000, 10, 10, 3);
        assertThat(grid.add(500_009, 500_009, 2)).isEqualTo(5);
        assertThat(states.toBytes(grid).length).isLessThan(2000);
        grid.fill(500_000, 500_000, 10, 10, 0);
        assertThat(states.hash(grid)).isEqualTo(states.hash(new Grid(1_000_000, 1_000_000)));
    }

    @Test
    void aDifferenceNamesItsCell() {
        Grid a = new Grid(100, 100);
        Grid b = new Grid(100, 100);
        a.set(70, 3, 1);
        b.set(70, 3, 2);
        assertThat(states.diff(new Box(a), new Box(b), 5))
                .containsExactly(new Difference("value.chunks[2][70,3]", "1", "2"));
    }

    @Test
    void outsideIsBlankAndCannotBeWritten() {
        Grid grid = new Grid(10, 10, 4);
        assertThat(List.of(grid.get(-1, 0), grid.get(10, 0), grid.get(0, 1 << 30)))
                .containsOnly(4);
        assertThatThrownBy(() -> grid.set(10, 2, 1)).hasMessage("The cell 10, 2 is outside this grid of 10 by 10");
        assertThatThrownBy(() -> grid.fill(5, 5, 6, 1, 1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(grid.get(5, 5)).isEqualTo(4);
        assertThatThrownBy(() -> new Grid(0, 1)).hasMessageContaining("from 1 to");
    }

    @Test
    void aMarkThatRoamsAnEmptyWorldMakesNoGarbage() {
        Grid grid = new Grid(100_000, 100);
        Snapshot snapshot = new Snapshot();
        int[] x = {0};
        assertThat(Garbage.of(() -> {
                    grid.set(x[0], 0, 0);
                    x[0] += 20;
                    grid.set(x[0], 0, 1);
                    states.saveAndCheck(grid, snapshot);
                }))
                .isZero();
    }

    @Test
    void alteredBytesAreRefusedOrGiveAGridThatWorks() {
        Grid grid = new Grid(100, 100);
        grid.set(1, 1, 1);
        grid.set(90, 90, 1);
        byte[] good = states.toBytes(grid);
        int refused = 0;
        for (int at = 5; at < 80; at++) {
            for (int value : new int[] {0, 1, 3, 5, 6, 126}) {
                byte[] bytes = good.clone();
                bytes[at] = (byte) value;
                CRC32 checksum = new CRC32();
                checksum.update(bytes, 0, bytes.length - 4);
                ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) checksum.getValue());
                try {
                    Grid loaded = states.fromBytes(bytes, Grid.class);
                    loaded.forEach((x, y, held) -> loaded.set(x, y, loaded.blank()));
                    assertThat(cells(loaded, 0, 0, loaded.width(), loaded.height()))
                            .isEmpty();
                } catch (StateException e) {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(100);
    }
}

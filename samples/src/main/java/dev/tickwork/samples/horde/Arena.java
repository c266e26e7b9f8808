package dev.tickwork.samples.horde;

import dev.tickwork.math.Rng;
import dev.tickwork.physics.TileGrid;
import dev.tickwork.physics.TileShape;
import java.util.ArrayList;
import java.util.List;

/** The ruined garden, laid out afresh for each night. Each ruin keeps to its own plot, so no way is ever closed. */
final class Arena {
    static final int CELL = 16;
    static final int COLUMNS = 99;
    static final int ROWS = 77;
    static final float WIDTH = COLUMNS * CELL;
    static final float HEIGHT = ROWS * CELL;

    private static final int PLOT = 11; // In cells.

    final TileGrid walls = new TileGrid(COLUMNS, ROWS, CELL);
    final List<Brazier> braziers = new ArrayList<>();

    Arena(Rng random) {
        walls.fill(0, 0, COLUMNS, ROWS, TileShape.SOLID).fill(1, 1, COLUMNS - 2, ROWS - 2, null);
        for (int down = 0; down < ROWS / PLOT; down++) {
            for (int across = 0; across < COLUMNS / PLOT; across++) {
                int column = across * PLOT + random.nextInt(3, 5);
                int row = down * PLOT + random.nextInt(3, 5);
                boolean isStart = across == COLUMNS / PLOT / 2 && down == ROWS / PLOT / 2;
                if (across % 2 == 1 && down % 2 == 1) buildShrine(column, row);
                else if (!isStart) buildRuin(column, row, random);
            }
        }
    }

    boolean isOpen(float x, float y) {
        int column = walls.columnAt(x);
        int row = walls.rowAt(y);
        return walls.contains(column, row) && walls.isOpen(column, row);
    }

    private void buildShrine(int column, int row) {
        for (int corner = 0; corner < 4; corner++) build(column + corner % 2 * 4, row + corner / 2 * 4, 1, 1);
        braziers.add(new Brazier((column + 2.5f) * CELL, (row + 2.5f) * CELL));
    }

    private void buildRuin(int column, int row, Rng random) {
        switch (random.nextInt(5)) {
            case 0 -> build(column, row + 2, random.nextInt(3, 6), 1);
            case 1 -> build(column + 2, row, 1, random.nextInt(3, 5));
            case 2 -> build(column + 1, row + 1, 2, 2);
            case 3 -> {
                build(column, row, 1, 1);
                build(column + 3, row + 3, 1, 1);
            }
            default -> build(column + random.nextInt(4), row + random.nextInt(4), 1, 1);
        }
    }

    private void build(int column, int row, int width, int height) {
        walls.fill(column, row, width, height, TileShape.SOLID);
    }
}

package dev.tickwork.benchmarks.broadphase;

import dev.tickwork.benchmarks.Operation;
import java.util.Arrays;

/** The baseline: a counting sort into a grid. It assumes a small bounded world, and no box larger than a cell. */
final class SortedGrid implements Operation {
    private static final int CELL = 32;
    private static final int MAX_COLUMNS = 4096;

    private final Boxes boxes;
    private final int columns;
    private final int[] starts;
    private final int[] cellOf;
    private final int[] ids;
    private final float[] bounds;

    SortedGrid(Boxes boxes) {
        this.boxes = boxes;
        // A spare column on each side and a spare row below save checking for the edges.
        columns = (int) boxes.extent() / CELL + 3;
        boolean fits = columns <= MAX_COLUMNS;
        for (int i = 0; i < boxes.count; i++) fits &= boxes.width[i] <= CELL && boxes.height[i] <= CELL;
        if (!fits)
            throw new IllegalArgumentException("The baseline cannot do a scene with large boxes or a wide world");
        starts = new int[columns * columns + 1];
        cellOf = new int[boxes.count];
        ids = new int[boxes.count];
        bounds = new float[boxes.count * 4];
    }

    @Override
    public long run() {
        boxes.move();
        sort();
        long sum = 0;
        for (int at = 0; at < ids.length; at++) {
            int cell = cellOf[ids[at]];
            // The rest of this cell and the next one lie together, and so do the three cells below.
            sum += scan(at, at + 1, starts[cell + 2]);
            sum += scan(at, starts[cell + columns - 1], starts[cell + columns + 2]);
        }
        return sum;
    }

    private void sort() {
        Arrays.fill(starts, 0);
        for (int i = 0; i < ids.length; i++) {
            int cell = (int) boxes.y[i] / CELL * columns + (int) boxes.x[i] / CELL + 1;
            cellOf[i] = cell;
            starts[cell]++;
        }
        int total = 0;
        for (int cell = 0; cell < starts.length; cell++) {
            total += starts[cell];
            starts[cell] = total;
        }
        for (int i = 0; i < ids.length; i++) {
            int at = --starts[cellOf[i]];
            ids[at] = i;
            bounds[at * 4] = boxes.x[i];
            bounds[at * 4 + 1] = boxes.y[i];
            bounds[at * 4 + 2] = boxes.right(i);
            bounds[at * 4 + 3] = boxes.bottom(i);
        }
    }

    private long scan(int at, int from, int to) {
        float left = bounds[at * 4];
        float top = bounds[at * 4 + 1];
        float right = bounds[at * 4 + 2];
        float bottom = bounds[at * 4 + 3];
        long sum = 0;
        for (int other = from; other < to; other++) {
            // Four differences are all negative when the boxes overlap. Their signs give a mask with no branch to miss.
            int signs = Float.floatToRawIntBits(left - bounds[other * 4 + 2])
                    & Float.floatToRawIntBits(top - bounds[other * 4 + 3])
                    & Float.floatToRawIntBits(bounds[other * 4] - right)
                    & Float.floatToRawIntBits(bounds[other * 4 + 1] - bottom);
            sum += Boxes.mark(ids[at], ids[other]) & (signs >> 31);
        }
        return sum;
    }
}

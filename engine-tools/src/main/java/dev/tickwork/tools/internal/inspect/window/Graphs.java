package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.spi.Run;
import dev.tickwork.memory.StateTree;
import dev.tickwork.tools.internal.inspect.query.QueryException;
import dev.tickwork.tools.internal.inspect.search.Series;
import java.util.List;

/** The pinned fields' graphs and the timeline under them. A click or a drag on either goes to that tick. */
final class Graphs {
    // In units.
    private static final int GRAPH = 24;
    private static final int LOW_GRAPH = 13;
    private static final int TRACK = 10;
    private static final int GUTTER = 132;
    private static final int CROSS = 9;
    private static final int[] COLORS = {0x6FB7FF, 0x8FDB7A, 0xF59AC8, 0xFFA657, 0xB79CFF, 0x5FD7CF};

    private final Pins pins;
    private final Travel travel;
    private final Pointer pointer;
    private final Notes notes;
    private final Run run;
    private final double[] range = new double[2];
    private boolean isScrubbing;
    private float scrubbedAt;
    private float lastTop;

    Graphs(Pins pins, Travel travel, Pointer pointer, Notes notes, Run run) {
        this.pins = pins;
        this.travel = travel;
        this.pointer = pointer;
        this.notes = notes;
        this.run = run;
    }

    float height(Canvas canvas) {
        return pins.all.size() * graphHeight(canvas) + TRACK;
    }

    /** The graphs take at most a third of the window. */
    private int graphHeight(Canvas canvas) {
        return Math.max(LOW_GRAPH, Math.min(GRAPH, canvas.height() / 3 / Math.max(1, pins.all.size())));
    }

    void draw(Canvas canvas, float x, float y, float width, float height) {
        float left = x + GUTTER;
        int columns = Math.max(1, (int) (width - GUTTER));
        int pitch = graphHeight(canvas);
        List<Pins.Pin> shown = List.copyOf(pins.all);
        for (int i = 0; i < shown.size(); i++) {
            drawName(canvas, shown.get(i), x, y + i * pitch, pitch, COLORS[i]);
            drawGraph(canvas, shown.get(i).series, left, y + i * pitch, columns, pitch - 2, COLORS[i]);
        }
        float top = y + height - TRACK;
        String tick =
                "Tick " + run.simulation().tick() + "  " + run.simulation().sceneName();
        Pen.text(canvas, tick, x, top, GUTTER - 4, travel.isLookingBack() ? Pen.ACCENT : Pen.TEXT);
        float now = Math.round(shareOf(travel.history.position()) * (columns - 1));
        canvas.rect(left, top + 4, columns, 3).color(Pen.THEME.edge());
        canvas.rect(left, top + 4, now, 3).color(Pen.DIM);
        if (travel.history.isReplay() && travel.reel().crash() != null) {
            canvas.rect(left + columns - 1, top, 3, TRACK).color(Pen.FAULT);
        }
        canvas.rect(left + now, y, 1, height).color(Pen.ACCENT);
        canvas.rect(left + now - 1, top + 1, 3, TRACK - 1).color(Pen.ACCENT);
        scrub(left, y, columns, height);
    }

    float shareOf(int position) {
        return (float) (position - travel.history.start()) / Math.max(1, span());
    }

    private int span() {
        return travel.history.end() - travel.history.start();
    }

    private int positionAt(double column, int columns) {
        return travel.history.start() + (int) Math.round(column / Math.max(1, columns - 1) * span());
    }

    private void scrub(float left, float top, int columns, float height) {
        // A new graph rises under the pointer in the very frame of the click that pinned it.
        boolean clicked = top == lastTop && pointer.clicked(left - 2, top, columns + 6, height + 4);
        lastTop = top;
        isScrubbing |= clicked;
        if (clicked || (isScrubbing && pointer.x() != scrubbedAt)) travel.goTo(positionAt(pointer.x() - left, columns));
        scrubbedAt = pointer.x();
        isScrubbing &= pointer.screens().isDragging();
    }

    private void drawName(Canvas canvas, Pins.Pin pin, float x, float y, int pitch, int color) {
        String value;
        try {
            value = pin.field.textIn(run.simulation());
        } catch (QueryException e) {
            pins.refuse(pin, e);
            return;
        }
        boolean twoLines = pitch >= 2 * Pen.ROW;
        float room = GUTTER - CROSS - 4;
        float valueRoom = twoLines ? room : Math.min(room / 2, Pen.width(canvas, value));
        Pen.text(canvas, "×", x, y + 1, CROSS, pointer.isIn(x, y, CROSS, pitch) ? Pen.FAULT : Pen.DIM);
        Pen.text(canvas, pin.field.text(), x + CROSS, y + 1, twoLines ? room : room - valueRoom - 4, color);
        String shown = StateTree.show(value);
        shown = value.isEmpty() ? "-" : shown.substring(1, shown.length() - 1);
        Pen.textBefore(canvas, shown, x + GUTTER - 4, y + 1 + (twoLines ? Pen.ROW : 0), valueRoom, Pen.TEXT);
        if (pointer.clicked(x, y, CROSS, pitch)) pins.remove(pin.field.text());
        if (pointer.clicked(x + CROSS, y, room - 2, pitch)) notes.typed = pin.field.text();
    }

    private void drawGraph(Canvas canvas, Series series, float left, float top, int columns, int height, int color) {
        canvas.rect(left, top, columns, height).color(Pen.WELL);
        if (!series.rangeOf(travel.history.start(), travel.history.end(), range)) return;
        double least = range[0];
        double most = range[1];
        double scale = most > least ? (height - 3) / (most - least) : 0;
        int floor = most > least ? height - 2 : height / 2;
        for (int column = 0; column < columns; column++) {
            // Each column starts where the last one ended, which joins them into a line.
            if (!series.rangeOf(positionAt(column - 1, columns), positionAt(column, columns), range)) continue;
            int high = floor - (int) Math.round((range[1] - least) * scale);
            int low = floor - (int) Math.round((range[0] - least) * scale);
            canvas.rect(left + column, top + low, 1, height - low).color(color).alpha(0.15f);
            canvas.rect(left + column, top + high, 1, low - high + 1).color(color);
        }
        if (!pointer.isIn(left, top, columns, height)) return;
        String label = (float) least + " to " + (float) most;
        canvas.rect(left, top, Pen.width(canvas, label) + 4, Pen.ROW)
                .color(Pen.WELL)
                .alpha(0.85f);
        Pen.text(canvas, label, left + 2, top, columns, Pen.TEXT);
    }
}

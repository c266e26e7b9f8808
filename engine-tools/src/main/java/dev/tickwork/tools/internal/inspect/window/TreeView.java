package dev.tickwork.tools.internal.inspect.window;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Simulation;
import dev.tickwork.core.spi.Run;
import dev.tickwork.math.Position;
import dev.tickwork.tools.internal.inspect.state.Browser;
import dev.tickwork.tools.internal.inspect.state.Spot;
import dev.tickwork.tools.internal.inspect.state.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws the rows of the state that are in view, and answers the mouse on them. */
final class TreeView {
    // In units.
    private static final int ROW = 11;
    private static final int INDENT = 7;
    private static final int PIN = 10;
    private static final int BAR = 5;
    private static final int ROWS_PER_NOTCH = 3;

    private final Browser browser;
    private final Outline outline;
    private final Notes notes;
    private final Pins pins;
    private final Pointer pointer;
    private final Run run;
    private float scroll;
    private boolean dragsBar;
    private boolean seeksSelected;
    private boolean keepsSelectedInView;
    private String selected = "";
    private @Nullable Spot selectedSpot;

    // What the rows said on this tick and on the one shown before, so that a change can be marked.
    private Map<String, String> said = new HashMap<>();
    private Map<String, String> saidBefore = Map.of();
    private long saidAt = -1;

    TreeView(Browser browser, Notes notes, Pins pins, Pointer pointer, Run run) {
        this.browser = browser;
        this.notes = notes;
        this.pins = pins;
        this.pointer = pointer;
        this.run = run;
        outline = new Outline(browser, notes.expanded);
    }

    String selected() {
        return selected;
    }

    /** Returns where the selected row's object is in the world, if it has a place. */
    @Nullable
    Spot selectedSpot() {
        return selectedSpot;
    }

    void reveal(List<String> labels) {
        outline.reveal(run.simulation(), labels);
        select(String.join("", labels));
        seeksSelected = true;
    }

    private void select(String key) {
        selected = key;
        notes.typed = Outline.pathOf(key);
    }

    void deselect() {
        selected = "";
    }

    /** Selects the row so many further down, or the first if none is selected. */
    void move(int steps) {
        List<Outline.Row> rows = outline.rowsOf(run.simulation());
        int from = indexOfSelected(rows);
        goTo(rows.get(from < 0 ? 0 : Math.max(0, Math.min(rows.size() - 1, from + steps))));
    }

    void open() {
        List<Outline.Row> rows = outline.rowsOf(run.simulation());
        int index = indexOfSelected(rows);
        if (index >= 0 && rows.get(index).opens()) notes.expanded.add(selected);
    }

    void closeOrGoUp() {
        List<Outline.Row> rows = outline.rowsOf(run.simulation());
        int index = indexOfSelected(rows);
        if (index < 0 || notes.expanded.remove(selected)) return;
        int parent = index;
        while (parent >= 0 && rows.get(parent).depth() >= rows.get(index).depth()) parent--;
        if (parent >= 0) goTo(rows.get(parent));
    }

    private int indexOfSelected(List<Outline.Row> rows) {
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).key().equals(selected)) return i;
        }
        return -1;
    }

    /** A group can be selected, so that keys can open it, but it has no path to type. */
    private void goTo(Outline.Row row) {
        if (row.isGroup()) selected = row.key();
        else select(row.key());
        keepsSelectedInView = true;
    }

    void draw(Canvas canvas, float x, float y, float width, float height) {
        Simulation simulation = run.simulation();
        if (simulation.tick() != saidAt) {
            saidAt = simulation.tick();
            saidBefore = said;
            said = new HashMap<>();
        }
        List<Outline.Row> rows = outline.rowsOf(simulation);
        int fitting = Math.max(1, (int) (height / ROW));
        followSelected(rows, fitting);
        scroll(rows.size(), fitting, x, y, width, height);
        canvas.rect(x, y, width, height).color(Pen.WELL).alpha(0.7f);
        int first = (int) scroll;
        for (int i = first; i < Math.min(rows.size(), first + fitting); i++) {
            drawRow(canvas, rows.get(i), x, y + (i - first) * ROW, width - BAR);
        }
        if (rows.size() <= fitting) return;
        float thumb = Math.max(8, height * fitting / rows.size());
        canvas.rect(
                        x + width - 3,
                        y + Math.round((height - thumb) * first / (rows.size() - fitting)),
                        2,
                        Math.round(thumb))
                .color(Pen.DIM);
    }

    private void followSelected(List<Outline.Row> rows, int fitting) {
        int index = indexOfSelected(rows);
        selectedSpot = index < 0 ? null : Spot.of(browser, rows.get(index).value());
        if (index >= 0 && seeksSelected && (index < scroll || index > scroll + fitting / 2f)) scroll = index - 2;
        if (index >= 0 && keepsSelectedInView) scroll = Math.max(index - fitting + 1, Math.min(index, scroll));
        seeksSelected = false;
        keepsSelectedInView = false;
    }

    private void scroll(int count, int fitting, float x, float y, float width, float height) {
        if (pointer.isIn(x, y, width, height)) scroll += pointer.devices().wheelY() * ROWS_PER_NOTCH;
        dragsBar |= pointer.clicked(x + width - BAR, y, BAR + 4, height);
        if (dragsBar) scroll = (pointer.y() - y) / height * count - fitting / 2f;
        dragsBar &= pointer.screens().isDragging();
        scroll = Math.max(0, Math.min(count - fitting, scroll));
    }

    private void drawRow(Canvas canvas, Outline.Row row, float x, float y, float width) {
        boolean isHovered = pointer.isIn(x, y, width, ROW);
        boolean isSelected = row.key().equals(selected);
        if (isSelected || isHovered) {
            canvas.rect(x, y, width, ROW)
                    .color(isSelected ? Pen.ACCENT : Pen.TEXT)
                    .alpha(isSelected ? 0.22f : 0.08f);
        }
        float left = x + 2 + Math.min(row.depth() * INDENT, width / 2);
        if (row.opens()) drawArrow(canvas, left, y, notes.expanded.contains(row.key()));
        left += INDENT;
        float right = x + width - PIN;
        String value = row.isGroup() ? "" : Values.summary(browser, row.value());
        float nameRoom = Math.max((right - left) * 0.6f, right - left - Pen.width(canvas, value) - 6);
        String name = Pen.fit(canvas, row.name(), nameRoom);
        Pen.text(canvas, name, left, y + 1, nameRoom, row.isGroup() ? Pen.DIM : Pen.TEXT);
        said.put(row.key(), value);
        boolean changed = !saidBefore.getOrDefault(row.key(), value).equals(value);
        float room = right - left - Pen.width(canvas, name) - 6;
        Pen.textBefore(canvas, value, right, y + 1, room, changed ? Pen.ACCENT : colorOf(row.value()));
        boolean isPinned = !row.isGroup() && pins.has(Outline.pathOf(row.key()));
        if (isPinned || (isHovered && !row.isGroup())) {
            Drawing.OfShape dot =
                    canvas.circle(right + PIN / 2f + 1, y + ROW / 2f, 3).color(isPinned ? Pen.ACCENT : Pen.DIM);
            if (!isPinned) dot.outline(1);
        }
        if (pointer.clicked(x, y, width, ROW)) click(row, pointer.x() < left, pointer.x() >= right);
    }

    /** A click on an open row closes it only on its arrow or once it is selected, so that selecting it hides nothing. */
    private void click(Outline.Row row, boolean onArrow, boolean onPin) {
        if (onPin && !row.isGroup()) {
            pins.toggle(Outline.pathOf(row.key()), run.simulation());
            return;
        }
        boolean mayClose = onArrow || row.isGroup() || row.key().equals(selected);
        if (row.opens() && !notes.expanded.add(row.key()) && mayClose) notes.expanded.remove(row.key());
        if (!row.isGroup()) select(row.key());
    }

    private static void drawArrow(Canvas canvas, float x, float y, boolean isOpen) {
        Drawing.OfShape arrow = isOpen
                ? canvas.triangle(x - 0.5f, y + 4, x + 5.5f, y + 4, x + 2.5f, y + 8)
                : canvas.triangle(x + 1, y + 2.5f, x + 5, y + 5.5f, x + 1, y + 8.5f);
        arrow.color(Pen.DIM);
    }

    private static int colorOf(@Nullable Object value) {
        if (value instanceof Number || value instanceof Position) return Pen.NUMBER;
        return value != null && Browser.isLeaf(value) ? Pen.WORD : Pen.DIM;
    }
}

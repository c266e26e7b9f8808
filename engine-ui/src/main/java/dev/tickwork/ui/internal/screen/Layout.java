package dev.tickwork.ui.internal.screen;

import dev.tickwork.ui.internal.screen.Panel.Mode;

/** Places a panel's widgets: widths first, then heights, which depend on how text wraps. All edges are whole pixels. */
final class Layout {
    // In units.
    static final int INSET = 4;
    static final int SLOT = 20;
    static final int SCROLL_BAR = 4;
    static final int SWITCH = 17;
    private static final int GAP = 2;
    private static final int PADDING = 6;
    private static final int MARGIN = 4;
    private static final int MENU_WIDTH = 120;
    private static final int VALUE_WIDTH = 80;
    private static final int LIST_ROWS = 6;

    /** Text wraps rather than make a panel wider than this. */
    private static final int TEXT_WIDTH = 200;

    private final Lettering letters;
    private final int unit;

    Layout(Lettering letters, int unit) {
        this.letters = letters;
        this.unit = unit;
    }

    void arrange(Panel panel, int screenWidth, int screenHeight, boolean mirrored) {
        Traits traits = panel.traits;
        float margin = MARGIN * unit;
        panel.padding = panel.mode == Mode.HUD ? 0 : PADDING * unit;
        panel.header = panel.text.length() == 0 ? 0 : letters.lineHeight(panel, Lettering.LARGE) + 4f * unit;
        float natural = Math.max(measureChildren(panel), letters.width(panel, Lettering.LARGE) + 2f * INSET * unit);
        natural = Math.max(natural + 2 * panel.padding, panel.takesKeys() ? MENU_WIDTH * unit : 0);
        if (panel.hasNeighbours && anchor(traits.anchorX, 0.5f) != 0.5f) {
            natural = Math.min(natural, (screenWidth - 3 * margin) / 2);
        }
        panel.width = whole(Math.min(said(traits.width, natural), screenWidth - 2 * margin));
        panel.contentHeight = fillColumn(panel, panel.padding, panel.width - 2 * panel.padding);
        float frame = 2 * panel.padding + panel.header;
        panel.height = whole(Math.min(said(traits.height, panel.contentHeight + frame), screenHeight - 2 * margin));
        panel.x = whole(margin + (screenWidth - 2 * margin - panel.width) * anchor(traits.anchorX, 0.5f));
        panel.y = whole(margin + (screenHeight - 2 * margin - panel.height) * anchor(traits.anchorY, 0.5f));
        place(panel, mirrored);
    }

    /** Returns where the value of a slider, choice or field begins, measured from the side of its label. */
    static float valueStart(Widget row, int unit) {
        if (row.text.length() == 0) return 0;
        float afterLabel = row.textWidth + 2f * INSET * unit;
        return whole(Math.max(row.width * 0.25f, Math.min(Math.max(afterLabel, row.width * 0.42f), row.width * 0.6f)));
    }

    /** Returns where a slider's track begins, measured like {@link #valueStart}. */
    static float trackStart(Widget slider, int unit) {
        return valueStart(slider, unit) + INSET * unit;
    }

    static float trackLength(Widget slider, int unit) {
        return Math.max(unit, slider.width - trackStart(slider, unit) - (slider.amount * 6f + 2 * INSET) * unit);
    }

    private float measure(Widget widget) {
        float inset = 2f * INSET * unit;
        float label = letters.width(widget, widget.kind == Kind.HEADING ? Lettering.LARGE : 1);
        float detail = letters.detailWidth(widget);
        float natural = switch (widget.kind) {
            case LABEL, HEADING -> Math.min(label, TEXT_WIDTH * unit);
            case BUTTON, TAB -> label + inset + (detail > 0 ? detail + inset : 0);
            case TOGGLE -> label + inset + (SWITCH + INSET) * unit;
            case CHOICE, SLIDER, FIELD -> {
                float value = Math.max(VALUE_WIDTH * unit, widget.kind == Kind.CHOICE ? detail + 2.5f * inset : 0);
                yield label == 0 ? value : Math.max(label + inset + value, value / 0.58f);
            }
            case SLOT -> SLOT * unit;
            case BAR -> 40f * unit;
            case LIST -> measureChildren(widget) + SCROLL_BAR * unit;
            case CARD -> measureChildren(widget) + inset;
            default -> measureChildren(widget);
        };
        widget.naturalWidth = (float) Math.ceil(said(widget.traits.width, natural));
        return widget.naturalWidth;
    }

    private float measureChildren(Widget container) {
        float widest = 0;
        float sum = -gap(container);
        for (int i = 0; i < container.count; i++) {
            if (container.child(i) instanceof Panel) continue;
            float width = measure(container.child(i));
            widest = Math.max(widest, width);
            sum += width + gap(container);
        }
        return switch (container.kind) {
            case ROW, TAB_BAR ->
                isEven(container) ? container.count * (widest + gap(container)) - gap(container) : Math.max(0, sum);
            case GRID -> container.value * (widest + gap(container)) - gap(container);
            default -> widest;
        };
    }

    /** Gives a widget its width and its height, and its children their places within it. */
    private void fill(Widget widget, float width) {
        widget.width = width;
        float row = letters.rowHeight(widget);
        float inset = INSET * unit;
        float natural = switch (widget.kind) {
            case LABEL -> letters.height(widget, 1);
            case HEADING -> letters.height(widget, Lettering.LARGE);
            case SLOT -> width;
            case BAR -> 5f * unit;
            case SPACE -> INSET * unit;
            case ROW, TAB_BAR -> fillRow(widget) + (widget.kind == Kind.TAB_BAR ? unit : 0);
            case GRID -> fillGrid(widget);
            case COLUMN -> fillColumn(widget, 0, width);
            case CARD -> fillColumn(widget, inset, width - 2 * inset) + 2 * inset;
            case LIST -> {
                float limit = said(widget.traits.height, LIST_ROWS * (row + gap(widget)) - gap(widget));
                // The bar takes its room only while it shows. Last frame's height saves wrapping twice.
                float bar = widget.contentHeight > limit ? SCROLL_BAR * unit : 0;
                widget.contentHeight = fillColumn(widget, 0, width - bar);
                if ((widget.contentHeight > limit) != (bar > 0)) {
                    widget.contentHeight = fillColumn(widget, 0, width - (SCROLL_BAR * unit - bar));
                }
                yield Math.min(limit, widget.contentHeight);
            }
            default -> row;
        };
        widget.height = whole(said(widget.traits.height, natural));
    }

    private float fillColumn(Widget column, float left, float width) {
        float top = column.kind == Kind.CARD ? left : 0;
        float y = top;
        for (int i = 0; i < column.count; i++) {
            Widget child = column.child(i);
            if (child instanceof Panel) continue;
            fitAcross(child, left, width);
            child.y = y;
            y += child.height + gap(column);
        }
        return Math.max(0, y - top - gap(column));
    }

    private void fitAcross(Widget child, float left, float room) {
        boolean rigid = child.traits.width >= 0 || child.kind.isRigid() || isRigidGrid(child);
        fill(child, Math.max(0, rigid ? Math.min(room, child.naturalWidth) : room));
        child.x = left + whole((room - child.width) * anchor(child.traits.anchorX, 0.5f));
    }

    private static boolean isRigidGrid(Widget widget) {
        return widget.kind == Kind.GRID
                && widget.count > 0
                && widget.child(0).kind.isRigid();
    }

    /** Spare room goes to the spaces if there are any, and otherwise to whatever can stretch. */
    private float fillRow(Widget row) {
        if (isEven(row)) evenOut(row);
        float natural = 0;
        float yielding = 0;
        int spaces = 0;
        int stretchers = 0;
        for (int i = 0; i < row.count; i++) {
            Widget child = row.child(i);
            if (child instanceof Panel) continue;
            natural += child.naturalWidth + gap(row);
            if (child.traits.width >= 0 || child.kind.isRigid()) continue;
            yielding += child.naturalWidth;
            spaces += child.kind == Kind.SPACE ? 1 : 0;
            stretchers += stretches(child, false) ? 1 : 0;
        }
        float spare = row.width - natural + gap(row);
        float x = 0;
        float height = 0;
        for (int i = 0; i < row.count; i++) {
            Widget child = row.child(i);
            if (child instanceof Panel) continue;
            float width = child.naturalWidth;
            if (child.traits.width < 0 && !child.kind.isRigid()) {
                if (spare < 0) {
                    width = Math.max(0, width + spare * width / Math.max(1, yielding));
                } else if (stretches(child, spaces > 0)) {
                    width += spare / (spaces > 0 ? spaces : stretchers);
                }
            }
            fill(child, whole(x + width) - whole(x));
            child.x = whole(x);
            x += width + gap(row);
            height = Math.max(height, child.height);
        }
        alignLine(row, 0, row.count, 0, height);
        return height;
    }

    /** Returns whether a row is all buttons, all tabs or all cards, which look best equally wide. */
    private static boolean isEven(Widget row) {
        for (int i = 0; i < row.count; i++) {
            Widget child = row.child(i);
            boolean alike = child.kind == Kind.BUTTON || child.kind == Kind.TAB || child.kind == Kind.CARD;
            if (!alike || child.kind != row.child(0).kind || child.traits.width >= 0) return false;
        }
        return row.count > 0;
    }

    /** A card's text can wrap. Buttons keep their own widths if one would be cut short. */
    private void evenOut(Widget row) {
        float share = (row.width + gap(row)) / row.count - gap(row);
        for (int i = 0; i < row.count; i++) {
            if (row.child(i).kind != Kind.CARD && row.child(i).naturalWidth > share) return;
        }
        for (int i = 0; i < row.count; i++) row.child(i).naturalWidth = share;
    }

    private static boolean stretches(Widget child, boolean onlySpaces) {
        return onlySpaces ? child.kind == Kind.SPACE : child.kind != Kind.LABEL && child.kind != Kind.HEADING;
    }

    private float fillGrid(Widget grid) {
        float pitch = (grid.width + gap(grid)) / grid.value;
        float y = 0;
        for (int first = 0, i = 0; first < grid.count; first = i) {
            float height = 0;
            for (int column = 0; column < grid.value && i < grid.count; i++) {
                Widget child = grid.child(i);
                if (child instanceof Panel) continue;
                float left = whole(column++ * pitch);
                fitAcross(child, left, whole(column * pitch) - gap(grid) - left);
                height = Math.max(height, child.height);
            }
            alignLine(grid, first, i, y, height);
            y += height + gap(grid);
        }
        return Math.max(0, y - gap(grid));
    }

    /** Cards side by side are equally tall, columns hang from the top, and the rest is centred. */
    private static void alignLine(Widget line, int from, int to, float top, float height) {
        for (int i = from; i < to; i++) {
            Widget child = line.child(i);
            if (child instanceof Panel) continue;
            if (child.kind == Kind.CARD && child.traits.height < 0) child.height = height;
            float usual = child.kind == Kind.COLUMN || child.kind == Kind.LIST ? 0 : 0.5f;
            child.y = top + whole((height - child.height) * anchor(child.traits.anchorY, usual));
        }
    }

    /** Turns places within a container into places on the screen. */
    private void place(Widget container, boolean mirrored) {
        float top = container.y;
        if (container.kind.scrolls()) {
            boolean follows = container.followsEnd && container.scrolledToEnd;
            container.scroll = follows ? container.maxScroll() : Math.min(container.scroll, container.maxScroll());
            top = container.viewTop() - container.scroll;
            if (container.followsEnd) top += Math.max(0, container.viewHeight() - container.contentHeight);
        }
        for (int i = 0; i < container.count; i++) {
            Widget child = container.child(i);
            if (child instanceof Panel) continue;
            child.x = container.x + (mirrored ? container.width - child.x - child.width : child.x);
            child.y += top;
            place(child, mirrored);
        }
    }

    private float gap(Widget container) {
        return whole(said(container.traits.gap, GAP * unit));
    }

    private float said(float units, float otherwise) {
        return units >= 0 ? units * unit : otherwise;
    }

    private static float anchor(float said, float otherwise) {
        return said >= 0 ? said : otherwise;
    }

    private static float whole(float length) {
        return (float) Math.floor(length + 0.5f);
    }
}

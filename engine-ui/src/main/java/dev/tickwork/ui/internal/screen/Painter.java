package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Colors;
import dev.tickwork.core.Drawing;
import dev.tickwork.core.Sprite;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.Theme.Part;
import dev.tickwork.ui.internal.screen.Panel.Mode;

/** Draws a panel that has been laid out. */
final class Painter {
    private final Screens screens;
    private final Lettering letters;
    private final FieldPainter fields;
    private final int unit;
    private final StringBuilder number = new StringBuilder();

    // Only a list's top and bottom cut anything off.
    private float clipTop;
    private float clipBottom;

    Painter(Screens screens, Lettering letters) {
        this.screens = screens;
        this.letters = letters;
        unit = screens.unit;
        fields = new FieldPainter(screens, letters);
    }

    void paint(Canvas canvas, Panel panel) {
        canvas.flush();
        canvas.screen();
        clipTop = 0;
        clipBottom = canvas.height();
        if (panel.mode == Mode.DIALOG && panel.player == Panel.ANYONE) {
            canvas.rect(0, 0, canvas.width(), canvas.height())
                    .color(Colors.BLACK)
                    .alpha(panel.shade);
        }
        if (panel.mode != Mode.HUD) Skin.box(canvas, panel, Part.PANEL, unit);
        if (panel.header > 0) title(canvas, panel);
        contents(canvas, panel);
        canvas.flush();
        canvas.screen();
    }

    private void title(Canvas canvas, Panel panel) {
        Theme theme = panel.theme;
        float left = panel.x + panel.padding;
        float room = panel.width - 2 * panel.padding;
        float size = letters.size(panel) * (panel.textWidth <= room ? Lettering.LARGE : 1);
        float middle = panel.y + panel.padding + (panel.header - 6f * unit) / 2;
        letters.line(panel, size, panel.text, left, room, middle, 0.5f)
                .color(colorOf(panel, theme.accent()))
                .shadow(Skin.shade(theme));
        if (panel.mode != Mode.HUD) {
            canvas.rect(left, panel.viewTop() - 4f * unit, room, unit)
                    .color(theme.edge())
                    .alpha(theme.opacity());
        }
    }

    private void contents(Canvas canvas, Widget container) {
        float outerTop = clipTop;
        float outerBottom = clipBottom;
        boolean scrolls = container.maxScroll() > 0;
        if (scrolls) {
            clipTop = Math.max(clipTop, container.viewTop());
            clipBottom = Math.min(clipBottom, container.viewTop() + container.viewHeight());
            restoreClip(canvas);
        }
        for (int i = 0; i < container.count; i++) {
            Widget child = container.child(i);
            if (!(child instanceof Panel) && child.y < clipBottom && child.y + child.height > clipTop)
                draw(canvas, child);
        }
        if (!scrolls) return;
        clipTop = outerTop;
        clipBottom = outerBottom;
        restoreClip(canvas);
        float length = container.viewHeight();
        float thumb = Math.max(6f * unit, Math.round(length * length / container.contentHeight));
        float x = at(container, container.width - (container instanceof Panel ? 4f : 2f) * unit, 2f * unit);
        float y = container.viewTop() + Math.round((length - thumb) * container.scroll / container.maxScroll());
        boolean lit = container.kind == Kind.LIST && container.isFocusable() && isLit(container);
        canvas.rect(x, container.viewTop(), 2f * unit, length).rounded(unit).color(container.theme.edge());
        canvas.rect(x, y, 2f * unit, thumb).rounded(unit).color(lit ? container.theme.accent() : container.theme.dim());
    }

    private void restoreClip(Canvas canvas) {
        if (clipTop <= 0 && clipBottom >= canvas.height()) {
            canvas.unclip();
        } else {
            canvas.clip(0, clipTop, canvas.width(), Math.max(0, clipBottom - clipTop));
        }
    }

    private void draw(Canvas canvas, Widget widget) {
        Theme theme = widget.theme;
        switch (widget.kind) {
            case LABEL -> {
                Drawing.OfText text = letters.paragraph(widget, 1, 0)
                        .color(colorOf(widget, widget.enabled ? theme.text() : theme.dim()));
                if (widget.panel().mode == Mode.HUD) text.shadow(Skin.shade(theme));
            }
            case HEADING ->
                letters.paragraph(widget, Lettering.LARGE, 0.5f)
                        .color(colorOf(widget, theme.accent()))
                        .shadow(Skin.shade(theme));
            case IMAGE -> {
                if (widget.sprite == null) return;
                canvas.sprite(widget.sprite, widget.x, widget.y)
                        .size(widget.width, widget.height)
                        .color(colorOf(widget, Colors.WHITE))
                        .alpha(widget.enabled ? 1 : 0.4f);
            }
            case CUSTOM -> {
                if (widget.drawer != null) widget.drawer.draw(canvas, widget);
                restoreClip(canvas.screen().layer(0));
            }
            case BAR -> {
                float filled = Math.round(widget.width * widget.share);
                Skin.piece(
                        canvas, theme, Part.TRACK, unit, widget.x, widget.y, widget.width, widget.height, theme.edge());
                Skin.piece(
                        canvas,
                        theme,
                        Part.FILL,
                        unit,
                        at(widget, 0, filled),
                        widget.y,
                        filled,
                        widget.height,
                        colorOf(widget, theme.accent()));
            }
            case CARD -> {
                Skin.box(canvas, widget, Part.BUTTON, unit);
                if (isLit(widget)) ring(canvas, widget);
                contents(canvas, widget);
            }
            case TAB_BAR -> {
                canvas.rect(widget.x, widget.y + widget.height - 2f * unit, widget.width, unit)
                        .color(theme.edge());
                contents(canvas, widget);
            }
            case SLOT -> slot(canvas, widget);
            case FIELD -> field(canvas, widget);
            case BUTTON, TAB, TOGGLE, SLIDER, CHOICE -> row(canvas, widget);
            default -> contents(canvas, widget);
        }
    }

    private void row(Canvas canvas, Widget row) {
        Theme theme = row.theme;
        boolean lit = isLit(row);
        if (lit || row.kind == Kind.BUTTON || (row.kind != Kind.TAB && row.panel().mode == Mode.HUD)) {
            Skin.box(canvas, row, lit ? Part.FOCUS : Part.BUTTON, unit);
        }
        // The plain highlight swaps ink and paper.
        boolean swapped = lit && theme.art(Part.FOCUS) == null;
        int ink = swapped ? theme.panel() : row.enabled ? colorOf(row, theme.text()) : theme.dim();
        int bright = swapped || !row.enabled ? ink : theme.accent();
        int groove = swapped ? Colors.mix(theme.accent(), theme.panel(), 0.3f) : theme.edge();
        float inset = Layout.INSET * unit;
        float middle =
                row.y + row.height / 2 + (lit && screens.pointer.held == row && row.kind == Kind.BUTTON ? unit : 0);
        float labelEnd = Layout.valueStart(row, unit);
        switch (row.kind) {
            case TOGGLE -> {
                float width = Layout.SWITCH * unit;
                labelEnd = row.width - inset - width;
                Skin.piece(
                        canvas,
                        theme,
                        row.value == 1 ? Part.FILL : Part.TRACK,
                        unit,
                        at(row, labelEnd, width),
                        middle - 4f * unit,
                        width,
                        8f * unit,
                        row.value == 1 ? bright : groove);
                float knob = at(row, labelEnd + (row.value == 1 ? 10f : 1f) * unit, 6f * unit);
                Skin.piece(
                        canvas,
                        theme,
                        Part.KNOB,
                        unit,
                        knob,
                        middle - 3f * unit,
                        6f * unit,
                        6f * unit,
                        row.value == 0 ? ink : swapped ? theme.accent() : theme.panel());
            }
            case SLIDER -> {
                float start = Layout.trackStart(row, unit);
                float length = Layout.trackLength(row, unit);
                float filled = Math.round(length * row.share);
                Skin.piece(
                        canvas,
                        theme,
                        Part.TRACK,
                        unit,
                        at(row, start, length),
                        middle - 2f * unit,
                        length,
                        4f * unit,
                        groove);
                Skin.piece(
                        canvas,
                        theme,
                        Part.FILL,
                        unit,
                        at(row, start, filled),
                        middle - 2f * unit,
                        filled,
                        4f * unit,
                        bright);
                Skin.piece(
                        canvas,
                        theme,
                        Part.KNOB,
                        unit,
                        at(row, start + filled - 2f * unit, 4f * unit),
                        middle - 4f * unit,
                        4f * unit,
                        8f * unit,
                        bright);
                number.setLength(0);
                number.append(row.value);
                float room =
                        Math.max(letters.widthOf(row, letters.size(row), number), row.width - start - length - inset);
                text(row, number, row.width - inset - room, room, middle, 1).color(ink);
            }
            case CHOICE -> {
                float start = labelEnd + inset;
                float end = row.width - inset;
                arrow(canvas, at(row, start, 0), at(row, start + 3f * unit, 0), middle)
                        .color(bright);
                arrow(canvas, at(row, end, 0), at(row, end - 3f * unit, 0), middle)
                        .color(bright);
                text(row, row.traits.detail, start + 5f * unit, end - start - 10f * unit, middle, 0.5f)
                        .color(ink);
            }
            default -> {
                boolean open = row.kind == Kind.TAB && row.parent != null && row.parent.child(row.parent.value) == row;
                if (open && !lit)
                    canvas.rect(row.x, row.y + row.height - 2f * unit, row.width, 2f * unit)
                            .color(theme.accent());
                if (row.kind == Kind.TAB && !swapped) ink = open ? theme.accent() : theme.dim();
                if (row.traits.detail.length() == 0) {
                    text(row, row.text, unit, row.width - 2f * unit, middle, 0.5f)
                            .color(ink);
                    return;
                }
                float room = row.width - 3 * inset;
                room = Math.min(letters.detailWidth(row), room - Math.min(row.textWidth, room * 0.6f));
                labelEnd = row.width - inset - room;
                text(row, row.traits.detail, labelEnd, room, middle, 1).color(swapped ? ink : theme.dim());
            }
        }
        if (row.text.length() > 0)
            text(row, row.text, inset, labelEnd - inset - unit, middle, 0).color(ink);
    }

    private void field(Canvas canvas, Widget field) {
        TextEdit edit = field.edit;
        if (edit == null) return;
        Theme theme = field.theme;
        boolean lit = isLit(field) || field.open || screens.typist.field() == field;
        float inset = Layout.INSET * unit;
        float start = Layout.valueStart(field, unit);
        float width = field.width - start;
        float x = at(field, start, width);
        if (start > 0) {
            text(field, field.text, inset, start - inset - unit, field.y + field.height / 2, 0)
                    .color(lit ? theme.accent() : field.enabled ? theme.text() : theme.dim());
        }
        Skin.box(canvas, field, Part.WELL, unit, x, field.y, width, field.height);
        if (lit) Skin.ring(canvas, theme, unit, x, field.y, width, field.height);
        canvas.clip(x + 2f * unit, clipTop, Math.max(0, width - 4f * unit), Math.max(0, clipBottom - clipTop));
        fields.paint(canvas, field, edit, x + inset, width - 2 * inset);
        restoreClip(canvas);
    }

    private void slot(Canvas canvas, Widget slot) {
        Skin.box(canvas, slot, Part.WELL, unit);
        if (isLit(slot)) ring(canvas, slot);
        boolean lifted = screens.carried(slot.panel().player) == slot
                || (screens.pointer.held == slot && screens.pointer.isDraggingItem());
        item(canvas, slot, slot.x + slot.width / 2, slot.y + slot.height / 2, lifted || !slot.enabled ? 0.3f : 1);
    }

    /** Draws what a slot holds, centred on a point. Art is magnified by a whole number where it fits. */
    void item(Canvas canvas, Widget slot, float x, float y, float alpha) {
        Sprite sprite = slot.sprite;
        if (sprite == null) return;
        float room = slot.width - 4f * unit;
        float width = sprite.width() == Sprite.WHOLE ? room : sprite.width();
        float height = sprite.height() == Sprite.WHOLE ? room : sprite.height();
        float scale = room / Math.max(width, height);
        scale = scale >= 1 ? (int) scale : scale;
        canvas.sprite(sprite, Math.round(x - width * scale / 2), Math.round(y - height * scale / 2))
                .size(width * scale, height * scale)
                .color(colorOf(slot, Colors.WHITE))
                .alpha(alpha);
        if (slot.amount <= 1) return;
        canvas.text("", x + slot.width / 2 - unit, y + slot.height / 2)
                .append(slot.amount)
                .font(slot.theme.font())
                .size(letters.size(slot))
                .anchor(1, 1)
                .color(slot.theme.text())
                .shadow(Skin.shade(slot.theme))
                .alpha(alpha);
    }

    private void ring(Canvas canvas, Widget widget) {
        canvas.rect(widget.x, widget.y, widget.width, widget.height)
                .rounded(2f * unit)
                .color(widget.theme.accent())
                .alpha(0.12f);
        Skin.ring(canvas, widget.theme, unit, widget.x, widget.y, widget.width, widget.height);
    }

    private Drawing.OfShape arrow(Canvas canvas, float tipX, float baseX, float y) {
        return canvas.triangle(tipX, y, baseX, y - 3f * unit, baseX, y + 3f * unit);
    }

    private Drawing.OfText text(Widget row, CharSequence text, float start, float room, float middle, float anchor) {
        return letters.line(row, letters.size(row), text, at(row, start, room), room, middle, anchor);
    }

    /** Returns the left edge of a piece that begins so far from the side on which rows begin. */
    private float at(Widget widget, float start, float width) {
        return widget.x + (screens.mirrored ? widget.width - start - width : start);
    }

    private boolean isLit(Widget widget) {
        Panel panel = widget.panel();
        return widget.enabled
                && (panel.takesKeys() ? panel.active && panel.focus == widget : screens.pointer.hovered == widget);
    }

    private static int colorOf(Widget widget, int usual) {
        return widget.traits.color >= 0 ? widget.traits.color : usual;
    }
}

package dev.tickwork.ui.internal.screen;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Font;
import dev.tickwork.core.TextLayout;
import dev.tickwork.ui.Theme;

/** Draws the inside of a text field: its text, selection and caret, and what an input method is composing. */
final class FieldPainter implements TextLayout.Spans {
    private static final float BLINK_SECONDS = 0.53f;

    private final Screens screens;
    private final Lettering letters;
    private final StringBuilder shown = new StringBuilder();

    // The stretches that spans gave, as left and right edges. More than these few are joined.
    private final float[] edges = new float[32];
    private int edgeCount;

    FieldPainter(Screens screens, Lettering letters) {
        this.screens = screens;
        this.letters = letters;
    }

    void paint(Canvas canvas, Widget field, TextEdit edit, float left, float room) {
        int unit = screens.unit;
        Theme theme = field.theme;
        Font font = theme.font();
        float size = letters.size(field);
        float middle = field.y + field.height / 2;
        boolean typed = screens.typist.field() == field;
        boolean editing = typed || field.open;
        String composing = typed && !field.traits.secret ? screens.typist.composition() : "";
        CharSequence text = edit.shown(field.traits.secret);
        int from = edit.start();
        int to = edit.end();
        int caret = editing ? edit.caret : 0;
        shown.setLength(0);
        if (composing.isEmpty()) {
            shown.append(text);
        } else {
            shown.append(text, 0, from).append(composing).append(text, to, text.length());
            to = from + composing.length();
            caret = from + screens.typist.compositionCaret();
        }
        if (shown.length() == 0)
            letters.line(field, size, field.traits.detail, left, room, middle, 0)
                    .color(theme.dim());

        TextLayout layout = canvas.layout(font, size, shown, TextLayout.UNWRAPPED, TextLayout.Align.LEFT);
        float caretX = layout.caretX(caret);
        float overflow = layout.width() + unit - room;
        if (overflow <= 0) {
            edit.offset = screens.mirrored || layout.isRightToLeft(0) ? overflow : 0;
        } else {
            float offset = Math.max(caretX + unit - room, Math.min(edit.offset, caretX));
            edit.offset = Math.max(0, Math.min(overflow, offset));
        }
        float x = Math.round(left - edit.offset);
        edit.originX = x;
        edgeCount = 0;
        if (editing) layout.spans(from, to, this);

        float top = field.y + 2f * unit;
        float height = field.height - 4f * unit;
        for (int i = 0; i < edgeCount; i += 2) {
            float width = edges[i + 1] - edges[i];
            if (composing.isEmpty()) {
                canvas.rect(x + edges[i], top, width, height)
                        .color(theme.accent())
                        .alpha(0.4f);
            } else {
                canvas.rect(x + edges[i], top + height, width, unit).color(theme.text());
            }
        }
        canvas.text(shown, x, letters.top(font, size, middle))
                .font(font)
                .size(size)
                .color(field.enabled || editing ? theme.text() : theme.dim());
        if (edit.stirred || !editing) edit.stirredAt = screens.seconds;
        edit.stirred = false;
        if (editing && (int) ((screens.seconds - edit.stirredAt) / BLINK_SECONDS) % 2 == 0) {
            canvas.rect(x + Math.round(caretX) - (caret < shown.length() ? unit : 0), top, unit, height)
                    .color(theme.accent());
        }
    }

    @Override
    public void span(int line, float left, float right) {
        if (edgeCount < edges.length) {
            edges[edgeCount] = left;
            edgeCount += 2;
        }
        edges[edgeCount - 1] = right;
    }
}

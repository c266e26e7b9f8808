package dev.tickwork.ui.dialogue;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Texts;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.internal.dialogue.Panels;
import dev.tickwork.ui.internal.dialogue.TextBlock;

/**
 * Draws the choices above the box, as many as fit at a time, and tells the game which one the pointer moved onto. A step
 * cannot work that out, since it knows neither the camera nor the font, so it arrives as input: a seat's command.
 */
final class ChoicePainter {
    private static final float PADDING = 4;
    private static final float GUTTER = 9;
    private static final float GAP = 2;

    /** Past the end of any choice. */
    private static final int ALL = 1 << 20;

    private final TextBlock block;
    private float roomWidth;
    private float roomHeight;

    private float lastWorldX;
    private float lastWorldY;
    private float lastScreenX = Float.NaN;
    private float lastScreenY = Float.NaN;

    ChoicePainter(TextBlock block) {
        this.block = block;
    }

    /** Draws in the bottom right corner of a rectangle, or in the bottom left for a language that is read from the right. */
    void draw(Canvas canvas, DialogueBox box, Theme theme, float left, float right, float top, float bottom) {
        Conversation conversation = box.conversation();
        Texts texts = canvas.view().texts();
        boolean mirrored = texts.language().isRightToLeft();
        int count = conversation.choiceCount();
        roomWidth = right - left - 3 * PADDING - GUTTER;
        roomHeight = bottom - top - 2 * PADDING;

        int first = 0;
        int end = 0;
        float height = 0;
        float width = 0;
        for (; end < count; end++) {
            float rowHeight = fit(conversation.choice(end), texts);
            if (end > first && height + rowHeight > roomHeight) {
                if (end > box.selected()) break;
                first = end;
                height = 0;
                width = 0;
            }
            height += rowHeight;
            width = Math.max(width, (float) Math.ceil(block.width()));
        }
        width += 3 * PADDING + GUTTER;
        float x = mirrored ? left : right - width;
        float y = bottom - height - PADDING;
        Panels.draw(canvas, theme, x, y - PADDING, width, height + 2 * PADDING, theme.opacity());
        if (first > 0) Panels.verticalArrow(canvas, theme, x + width - 8, y - PADDING - 1, false);
        if (end < count) Panels.verticalArrow(canvas, theme, x + width - 8, bottom - 2, true);

        for (int index = first; index < end; index++) {
            float rowHeight = fit(conversation.choice(index), texts);
            boolean selected = index == box.selected();
            if (selected) {
                Panels.rect(canvas, x + 3, y, width - 6, rowHeight)
                        .color(theme.dim())
                        .alpha(0.2f);
                float arrowX = mirrored ? x + width - PADDING - 2 : x + PADDING + 2;
                Panels.sideArrow(canvas, theme, arrowX, y + (int) (rowHeight / 2), !mirrored);
            } else if (pointerMovedInto(canvas, box, x, y, width, rowHeight)) {
                canvas.view().command(DialogueBox.POINT_AT - index);
            }
            float textLeft = mirrored ? x + 2 * PADDING : x + PADDING + GUTTER;
            block.draw(
                    textLeft, y + GAP / 2, width - 3 * PADDING - GUTTER, ALL, selected ? theme.accent() : theme.text());
            y += rowHeight;
        }
    }

    private float fit(Dialogue.Choice choice, Texts texts) {
        String text = choice.text(texts);
        boolean rightToLeft = texts.language().isRightToLeft() && !text.equals(choice.text());
        block.fit(text, 0, text.length(), rightToLeft, roomWidth, roomHeight - GAP - 1);
        return (float) Math.ceil(block.height()) + GAP;
    }

    private boolean pointerMovedInto(Canvas canvas, DialogueBox box, float left, float top, float width, float height) {
        float x = canvas.camera().toScreenX(box.pointerX);
        float y = canvas.camera().toScreenY(box.pointerY);
        // A gliding camera moves a resting pointer in the world, and a shaking one moves it on the screen.
        boolean moved = (box.pointerX != lastWorldX || box.pointerY != lastWorldY)
                && Math.abs(x - lastScreenX) + Math.abs(y - lastScreenY) >= 1;
        int unit = Panels.unit(canvas);
        boolean inside = x / unit >= left && x / unit < left + width && y / unit >= top && y / unit < top + height;
        return moved && inside && canvas.view().isLocal(box.seatIndex);
    }

    /** Ends a frame. Movement adds up over frames, so that a slow pointer counts too. */
    void rememberPointer(Canvas canvas, DialogueBox box) {
        float x = canvas.camera().toScreenX(box.pointerX);
        float y = canvas.camera().toScreenY(box.pointerY);
        if (Math.abs(x - lastScreenX) + Math.abs(y - lastScreenY) < 1) return;
        lastWorldX = box.pointerX;
        lastWorldY = box.pointerY;
        lastScreenX = x;
        lastScreenY = y;
    }
}

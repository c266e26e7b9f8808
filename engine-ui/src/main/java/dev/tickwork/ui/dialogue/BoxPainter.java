package dev.tickwork.ui.dialogue;

import dev.tickwork.core.Canvas;
import dev.tickwork.core.Sprite;
import dev.tickwork.core.Texts;
import dev.tickwork.ui.Theme;
import dev.tickwork.ui.internal.dialogue.Panels;
import dev.tickwork.ui.internal.dialogue.TextBlock;
import org.jspecify.annotations.Nullable;

/** Lays out and draws a {@link DialogueBox}. Nothing that it works out can reach the state. */
final class BoxPainter {
    /** Ordinary prose, for the width of an average character. */
    private static final String SAMPLE = "The old keeper who lives by the harbour has no lamp oil. ";

    private static final float MARGIN = 5;
    private static final float LARGEST_PORTRAIT = 48;

    private final TextBlock block = new TextBlock();
    private final ShownPage page = new ShownPage();
    private final ChoicePainter choices = new ChoicePainter(block);

    void draw(Canvas canvas, DialogueBox box, Theme theme) {
        Conversation conversation = box.conversation();
        int screenWidth = canvas.width() / Panels.unit(canvas);
        int screenHeight = canvas.height() / Panels.unit(canvas);
        float rowHeight = block.use(canvas, theme.font(), theme.textSize());
        float padding = Math.round(Math.min(rowHeight * 0.6f, Math.min(screenWidth, screenHeight) / 16f));
        float rowWidth = box.columns() * block.naturalWidth(SAMPLE) / SAMPLE.length();
        // A page of capitals or Cyrillic is wider than the sample, and should still need no shrinking.
        float width = Math.round(Math.min(screenWidth - 2 * MARGIN, rowWidth * 1.35f + 2 * padding));
        Sprite portrait = conversation.portrait();
        Texts texts = canvas.view().texts();
        Dialogue.Line line = conversation.line();
        page.follow(box, line.text(texts));
        boolean translated = !page.text.equals(line.text());
        boolean mirrored = texts.language().isRightToLeft();
        float tallest = Math.round(screenHeight * 0.45f);
        float wanted = Math.max(portraitSide(portrait, Panels.unit(canvas)), box.rows() * rowHeight);
        float inner = Math.min(tallest, Math.round(wanted));
        float side = Math.min(inner, Math.round(width / 4));
        float besidePortrait = portrait == null ? 0 : side + padding;
        float textWidth = width - 2 * padding - 1 - besidePortrait;
        // The box grows for a translation that is longer than the page that it stands for.
        block.fit(page.text, page.start, page.end, mirrored && translated, textWidth, translated ? tallest : inner);
        inner = Math.max(inner, (float) Math.ceil(block.height()));
        float height = inner + 2 * padding;
        float left = Math.round((screenWidth - width) / 2);
        float top = screenHeight - MARGIN - height;
        Panels.draw(canvas, theme, left, top, width, height, theme.opacity());
        if (portrait != null) {
            drawPortrait(
                    canvas,
                    portrait,
                    theme,
                    mirrored ? left + width - padding - side : left + padding,
                    top + padding,
                    side);
        }
        block.draw(
                left + padding + (mirrored ? 0 : 1 + besidePortrait),
                top + padding,
                textWidth,
                page.typedEnd(box),
                theme.text());

        float nameHeight = Math.round(Math.min(rowHeight + 4, screenHeight / 8f));
        String speaker = line.speaker(texts);
        float besideName = padding;
        if (!speaker.isEmpty()) {
            block.fit(speaker, 0, speaker.length(), false, width * 0.4f - 2 * padding, nameHeight - 4);
            float nameWidth = Math.round(block.width() + 2 * padding);
            float nameLeft = mirrored ? left + width - padding - nameWidth : left + padding;
            float nameTop = top - nameHeight + 3;
            Panels.draw(canvas, theme, nameLeft, nameTop, nameWidth, nameHeight, 1);
            float textTop = nameTop + Math.round((nameHeight - block.height()) / 2);
            block.draw(nameLeft + padding, textTop, Math.round(block.width()), speaker.length(), theme.accent());
            besideName += nameWidth + padding;
        }
        if (box.isChoosing()) {
            float from = mirrored ? left : left + besideName;
            choices.draw(canvas, box, theme, from, from + width - besideName, MARGIN, top - 3);
        } else if (!box.isTyping()) {
            float bob = canvas.tick() / 20 % 2 == 0 ? 0 : 1;
            float x = mirrored ? left + padding + 4 : left + width - padding - 4;
            Panels.verticalArrow(canvas, theme, x, top + height - 3 + bob, true);
        }
        choices.rememberPointer(canvas, box);
    }

    /** The box grows a little where that spares a portrait from being shrunk. */
    private static float portraitSide(@Nullable Sprite portrait, int unit) {
        float side = portrait == null ? 0 : Math.max(portrait.width(), portrait.height()) / (float) unit;
        return Math.min(side, LARGEST_PORTRAIT);
    }

    private static void drawPortrait(Canvas canvas, Sprite portrait, Theme theme, float x, float y, float side) {
        Panels.rect(canvas, x - 1, y - 1, side + 2, side + 2).color(theme.dim()).alpha(0.25f);
        int unit = Panels.unit(canvas);
        float room = side * unit;
        if (portrait.width() == Sprite.WHOLE) {
            canvas.sprite(portrait, x * unit, y * unit).size(room, room);
            return;
        }
        // Whole multiples keep pixel art even.
        float fit = room / Math.max(portrait.width(), portrait.height());
        float scale = fit >= 1 ? (int) fit : fit;
        float width = portrait.width() * scale;
        float height = portrait.height() * scale;
        canvas.sprite(portrait, x * unit + (int) ((room - width) / 2), y * unit + (int) ((room - height) / 2))
                .size(width, height);
    }
}
